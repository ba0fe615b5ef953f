"""Fields that read what people type: any letter case, stray spaces, a number in quotes."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from rokoko.errors import InputError, reason

MAX_NUMBER = 999


def fault(key: str, *places: str, **args: Any) -> InputError:
    """What a validator raises; pydantic adds where it happened."""
    return InputError(reason(key, **args), *places)


def quote(value: object) -> str:
    """A value as an error shows it: short, whatever was in the file."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    text = "null" if value is None else str(value)
    text = text if len(text) <= 40 else text[:40] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def tidy(word: str) -> str:
    """`" Master Guests"` is `"master_guests"`."""
    return "_".join(word.replace("-", " ").lower().split())


def unknown(what: str, found: object, known: Collection[str]) -> InputError:
    close = difflib.get_close_matches(found[:40], known, 1) if isinstance(found, str) else []
    args = {"found": quote(found), "expected": ", ".join(known)}
    if close:
        return fault(f"file_misspelt_{what}", close=close[0], **args)
    return fault(f"file_unknown_{what}", **args)


def word_among(value: object, known: Collection[str]) -> str:
    word = tidy(value) if isinstance(value, str) else value
    if not isinstance(word, str) or word not in known:
        raise unknown("word", word, known)
    return word


def one_of(words: Any) -> BeforeValidator:
    """Reads one word of a `Literal`."""
    return BeforeValidator(lambda value: word_among(value, get_args(words)))


def whole_number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,99}\s*", value):
        return int(value.strip())
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def between(least: int, most: int) -> BeforeValidator:
    def check(value: object) -> int:
        number = whole_number(value)
        if number is None or not least <= number <= most:
            raise fault("file_number", least=least, most=most, found=quote(value))
        return number

    return BeforeValidator(check)


def entries(least: int, most: int) -> BeforeValidator:
    """Checks a list's length before its entries, so that a huge one is refused at once."""

    def check(value: object) -> object:
        if not isinstance(value, list | tuple):
            raise fault("file_list", found=quote(value))
        if not least <= len(value) <= most:
            key = "file_exact_length" if least == most else "file_length"
            raise fault(key, least=least, most=most, found=len(value))
        return value

    return BeforeValidator(check)


def text(most: int) -> BeforeValidator:
    def check(value: object) -> str:
        line = " ".join(value.split()) if isinstance(value, str) else None
        if line is None or len(line) > most or _has_control_codes(line):
            raise fault("file_text", most=most, found=quote(value))
        return line

    return BeforeValidator(check)


def _has_control_codes(line: str) -> bool:
    return any(unicodedata.category(c) in ("Cc", "Cs") for c in line)


def _flag(value: object) -> bool:
    return value if isinstance(value, bool) else word_among(value, ("true", "false")) == "true"


def _id(value: object) -> str:
    name = unicodedata.normalize("NFC", value.strip()) if isinstance(value, str) else ""
    if not re.fullmatch(r"[\w.\-]{1,40}", name):
        raise fault("file_id", found=quote(value))
    return name


def format_version(newest: int) -> BeforeValidator:
    def check(value: object) -> int:
        version = whole_number(value)
        if version is not None and version > newest:
            raise fault("file_later_format", found=quote(version), newest=newest)
        if version is None or version < 1:
            raise fault("file_format", found=quote(value), newest=newest)
        return version

    return BeforeValidator(check)


def tidy_keys(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise fault("file_table", found=quote(value))
    table: dict[str, Any] = {}
    for key, entry in value.items():
        word = tidy(str(key))
        if word in table:
            raise fault("file_repeated_key", found=quote(word))
        table[word] = entry
    return table


Number = Annotated[int, between(0, MAX_NUMBER)]
Positive = Annotated[int, between(1, MAX_NUMBER)]
Flag = Annotated[bool, BeforeValidator(_flag)]
Id = Annotated[str, BeforeValidator(_id)]


class Table(BaseModel):
    """A table of a file, in which a key that is not known is a mistake."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: object) -> object:
        if isinstance(value, cls):
            return value
        table = tidy_keys(value)
        fields = cls.model_fields
        # A later format may have keys of its own: its version is then the fault to report.
        if "format" in fields and (whole_number(table.get("format")) or 0) > 1:
            return table
        for key in table:
            if key not in fields:
                raise unknown("key", key, list(fields))
        return table
