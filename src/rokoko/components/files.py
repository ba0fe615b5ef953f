"""Reading users' files however they were saved."""

import codecs
import os
import re
from pathlib import Path

from rokoko.components.fields import fault

FilePath = str | os.PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: FilePath, limit: int) -> bytes:
    """At most one byte past the limit, which is enough for `decode` to refuse the file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise fault("file_not_found") from None
    except (OSError, ValueError) as error:
        raise fault("file_unreadable", cause=getattr(error, "strerror", None) or error) from None


def decode(content: bytes, limit: int) -> str:
    if len(content) > limit:
        raise fault("file_too_large", megabytes=limit // 2**20)
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" in text:
            break
        # Old DOS editors end a file with Ctrl-Z.
        text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
        if not text.strip():
            raise fault("file_empty")
        return text
    raise fault("file_not_text")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    # Both formats begin with an ASCII character, so a zero there is UTF-16 with no mark.
    if b"\0" in content[:2]:
        return ("utf-16-be" if content[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")


def retype(text: str) -> str:
    """Undoes what word processors do to quotes and spaces, and lowers `True` and `FALSE`."""
    text = text.translate(str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b\ufeff"))
    return re.sub(
        r'("[^"\n]*")|\b(?:true|false)\b',
        lambda found: found[1] or found[0].lower(),
        text,
        flags=re.IGNORECASE,
    )
