"""Writing a file in one step."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """The file is either the old one or the new one, whenever the machine stops."""
    draft = path.with_name(f".rokoko-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
