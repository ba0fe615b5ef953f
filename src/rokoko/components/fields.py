"""Fields that read what people type: any letter case, stray spaces, a number in quotes."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import Field, dataclass, fields
from typing import Annotated, Any, ClassVar, dataclass_transform

from rokoko.errors import InputError, reason

MAX_NUMBER = 999


def fault(key: str, *places: str, **args: Any) -> InputError:
    """The error for a check to raise, by its catalogue key. The caller adds where it happened."""
    return InputError(reason(key, **args), *places)


def quote(value: object) -> str:
    """A value as an error shows it: short, whatever was in the file."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    text = "null" if value is None else str(value)
    text = text if len(text) <= 40 else text[:40] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def tidy(word: str) -> str:
    """`" Master Guests"` is `"master_guests"`."""
    return "_".join(word.replace("-", " ").lower().split())


def unknown(what: str, found: object, known: Collection[str]) -> InputError:
    from difflib import get_close_matches

    close = get_close_matches(found[:40], known, 1) if isinstance(found, str) else []
    args = {"found": quote(found), "expected": ", ".join(known)}
    if close:
        return fault(f"file_misspelt_{what}", close=close[0], **args)
    return fault(f"file_unknown_{what}", **args)


def word_among(value: object, known: Collection[str]) -> str:
    word = tidy(value) if isinstance(value, str) else value
    if not isinstance(word, str) or word not in known:
        raise unknown("word", word, known)
    return word


def whole_number(value: object) -> int | None:
    if isinstance(value, str) and (typed := re.fullmatch(r"\s*(-?\d{1,99})([.,]00?)?\s*", value)):
        return int(typed[1])
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


@dataclass(frozen=True)
class Between:
    least: int
    most: int

    def __call__(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.least <= number <= self.most:
            raise fault("file_number", least=self.least, most=self.most, found=quote(value))
        return number


@dataclass(frozen=True)
class Entries:
    """A list's length. It is checked before its entries, so that a huge one is refused at once."""

    least: int
    most: int

    def __call__(self, value: object) -> object:
        if not isinstance(value, list | tuple):
            raise fault("file_list", found=quote(value))
        if not self.least <= len(value) <= self.most:
            key = "file_exact_length" if self.least == self.most else "file_length"
            raise fault(key, least=self.least, most=self.most, found=len(value))
        return value


@dataclass(frozen=True)
class Unique:
    """No two values of this group are alike in one file, whatever their letter case."""

    group: str
    complaint: str = "set_repeated_id"


def text(most: int) -> Callable[[object], str]:
    def check(value: object) -> str:
        if isinstance(value, str):
            line = " ".join(unicodedata.normalize("NFC", value).split())
            if len(line) <= most and not any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
                return line
        raise fault("file_text", most=most, found=quote(value))

    return check


def flag(value: object) -> bool:
    return value if isinstance(value, bool) else word_among(value, ("true", "false")) == "true"


def piece_id(value: object) -> str:
    name = unicodedata.normalize("NFC", value.strip()) if isinstance(value, str) else ""
    if not re.fullmatch(r"[\w.\-]{1,40}", name):
        raise fault("file_id", found=quote(value))
    return name


def format_version(newest: int) -> Callable[[object], int]:
    def check(value: object) -> int:
        version = whole_number(value)
        if version is not None and version > newest:
            raise fault("file_later_format", found=quote(version), newest=newest)
        if version is None or version < 1:
            raise fault("file_format", found=quote(value), newest=newest)
        return version

    return check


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


Number = Annotated[int, Between(0, MAX_NUMBER)]
Positive = Annotated[int, Between(1, MAX_NUMBER)]
Flag = Annotated[bool, flag]
Id = Annotated[str, piece_id]


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Model:
    """A part of a file, as a frozen dataclass. `validation.py` reads one by its annotations."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    def check(self) -> None:
        """Raises a fault if fields that are each valid do not go together."""

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((field.name, getattr(self, field.name)) for field in fields(self))

    def data(self) -> dict[str, Any]:
        """As JSON data, shaped like its file, with no key that may be left out."""
        return {
            field.name: _plain(value)
            for field in fields(self)
            if (value := getattr(self, field.name)) != field.default
        }


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(entry) for entry in value]
    return value.data() if isinstance(value, Model) else value
