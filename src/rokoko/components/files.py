"""Reading users' files however they were saved, and naming the place of a mistake."""

import codecs
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from rokoko.components.fields import Table, fault, quote, tidy
from rokoko.errors import InputError

FilePath = str | os.PathLike[str]
T = TypeVar("T", bound=Table)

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


def validate(model: type[T], data: object) -> T:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        first = invalid.errors(include_url=False)[0]
    path = first["loc"]
    cause = first.get("ctx", {}).get("error")
    if first["type"] == "missing":
        path, cause = path[:-1], fault("file_missing_key", found=quote(path[-1]))
    elif not isinstance(cause, InputError):
        cause = fault("file_invalid", cause=first["msg"])
    place = _place(data, path)
    raise InputError(cause.reason, *([place] if place else []), *cause.places)


def _place(data: object, path: Sequence[int | str]) -> str:
    """Such as `dresses[5] (d05).silk.red`, counting from 1 as people do."""
    place = ""
    for step in path:
        if isinstance(step, int) and isinstance(data, list | tuple):
            data = data[step]
            name = _lookup(data, "id")
            place += f"[{step + 1}]"
            place += f" ({name.strip()[:40]})" if isinstance(name, str) and name.strip() else ""
        # Under `bonus`, pydantic names its kind as one more step, which no file has.
        elif step != tidy(str(_lookup(data, "kind"))):
            data = _lookup(data, str(step))
            place += f".{step}"
    return place.lstrip(".")


def _lookup(table: object, key: str) -> object:
    if isinstance(table, dict):
        for typed, value in table.items():
            if tidy(str(typed)) == key:
                return value
    return None
