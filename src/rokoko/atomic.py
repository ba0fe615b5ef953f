"""Writing a file in one step."""

import os
import secrets
from pathlib import Path


def write_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """The file is either the old one or the new one, whenever the machine stops."""
    target = Path(path).resolve()
    draft = target.parent / f".rokoko-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # A device or a pipe is written to. A folder raises.
            return
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
