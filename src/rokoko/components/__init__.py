"""What is in the box: from a name, a file or data to a checked set, or to all its mistakes."""

import re
import tomllib
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from rokoko.components.fields import tidy, unknown
from rokoko.components.files import FilePath, decode, read_bytes, within
from rokoko.components.fresh import fresh_data
from rokoko.components.schema import ComponentSet as ComponentSet
from rokoko.components.syntax import parse_toml
from rokoko.components.validation import Finding, examine, placed, validate
from rokoko.components.warnings import warnings_for
from rokoko.errors import ComponentError, InputError, raising

MAX_BYTES = 2**20
SHIPPED = ("standard", "balanced")

# How an .xlsx file begins; and an old .xls, whose owner is then told to save it as .xlsx.
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def shipped_text(name: str) -> str:
    return Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8")


@cache
def shipped(name: str) -> ComponentSet:
    """One of `SHIPPED`."""
    return validate(ComponentSet, tomllib.loads(shipped_text(name)))


@lru_cache(maxsize=16)
def _fresh(number: int) -> ComponentSet:
    return validate(ComponentSet, fresh_data(number, shipped("balanced")))


def named(name: str) -> ComponentSet | None:
    """The shipped set or the fresh box of that name, if there is one."""
    word = tidy(name)
    if found := re.fullmatch(r"fresh_?([0-9]{1,9})", word):
        return _fresh(int(found[1]))
    return shipped(word) if word in SHIPPED else None


def is_named(box: ComponentSet) -> bool:
    """Whether its name alone gives this very set. An edited copy may still carry the name."""
    return named(box.name) == box


def shown_name(box: ComponentSet) -> str:
    """With an asterisk if it has the name of a shipped set or a fresh box, and is not that one."""
    return f"{box.name}*" if named(box.name) and not is_named(box) else box.name


def _named_unless_file(path: FilePath) -> ComponentSet | None:
    box = named(str(path))
    return box if box and not Path(path).is_file() else None


def standard() -> ComponentSet:
    return shipped("standard")


def read_components(path: FilePath) -> ComponentSet:
    """The set in a TOML file or a workbook, or the shipped set or fresh box of that name."""
    if box := _named_unless_file(path):
        return box
    with raising(ComponentError, str(path)):
        return parse_components(read_bytes(path, MAX_BYTES))


@lru_cache(maxsize=8)  # Many games in a row are often started from one file.
def parse_components(content: bytes) -> ComponentSet:
    report = report_on_file(content)
    if report.components is None:
        with raising(ComponentError):
            raise report.mistakes[0].error
    return report.components


def validate_components(data: object) -> ComponentSet:
    """A set from data shaped like its file, as `ComponentSet.data()` gives."""
    with raising(ComponentError):
        return validate(ComponentSet, data)


def requested_set(wanted: object) -> ComponentSet:
    """Returns the set that a request names or holds. Unlike `Game`, it never opens a file."""
    if isinstance(wanted, str):
        if box := named(wanted):
            return box
        raise ComponentError(unknown("word", wanted, [*SHIPPED, "fresh-1234"]).reason, "components")
    return standard() if wanted is None else validate_components(wanted)


class Report(NamedTuple):
    """A set and its warnings, or no set and its mistakes. Each error names its place."""

    components: ComponentSet | None
    mistakes: list[Finding]
    warnings: list[Finding]
    data: object = None
    """What was examined. None if the file could not be read as data."""


def report_on(path: FilePath) -> Report:
    if box := _named_unless_file(path):
        return report_on_data(box.data())
    with raising(ComponentError, str(path)):
        return report_on_file(read_bytes(path, MAX_BYTES))


def report_on_file(content: bytes) -> Report:
    try:
        if not content.startswith(_SPREADSHEETS):
            return report_on_data(parse_toml(decode(content, MAX_BYTES)))
        from rokoko.components.workbook.reading import Book  # openpyxl is slow to import.

        book = Book(within(content, MAX_BYTES))
    except InputError as error:
        return Report(None, [Finding((), error)], [])
    report = report_on_data(book.data, book.placed)
    # A second mistake at a cell only follows from the first.
    noted = {it.error.places for it in book.mistakes}
    others = [it for it in report.mistakes if it.error.places not in noted]
    return Report(None, book.mistakes + others, []) if noted else report


def report_on_data(data: object, place: Callable[[Finding], InputError] | None = None) -> Report:
    """`place` says where a finding is, if not by the keys that lead to it."""
    place = place or partial(placed, data=data)
    box, mistakes = examine(ComponentSet, data)
    warnings = [it._replace(error=place(it)) for it in warnings_for(box, standard())] if box else []
    return Report(box, [it._replace(error=place(it)) for it in mistakes], warnings, data)
