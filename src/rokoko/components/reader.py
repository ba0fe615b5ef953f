"""From a TOML file to a checked component set."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rokoko.components.fields import fault
from rokoko.components.files import FilePath, decode, read_bytes, retype
from rokoko.components.schema import ComponentSet
from rokoko.components.validation import validate
from rokoko.errors import ComponentError, raising

MAX_BYTES = 2**20
SHIPPED = ("standard", "balanced")
# tomllib takes quadratic time and memory over a dotted key; a set needs three parts at most.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w\-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){40}""")


def shipped_text(name: str) -> str:
    return Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8")


@cache
def shipped(name: str) -> ComponentSet:
    """One of `SHIPPED`."""
    return validate(ComponentSet, tomllib.loads(shipped_text(name)))


def standard_text() -> str:
    return shipped_text("standard")


def standard() -> ComponentSet:
    return shipped("standard")


def read_components(path: FilePath) -> ComponentSet:
    """The set in a file, or else the shipped set of that name."""
    if name := shipped_name(path):
        return shipped(name)
    with raising(ComponentError, str(path)):
        return parse_components(read_bytes(path, MAX_BYTES))


def shipped_name(path: FilePath) -> str | None:
    name = str(path).strip().lower()
    return name if name in SHIPPED and not Path(path).is_file() else None


@lru_cache(maxsize=8)  # Many games in a row are often started from one file.
def parse_components(content: bytes) -> ComponentSet:
    with raising(ComponentError):
        return validate(ComponentSet, _parse_toml(decode(content, MAX_BYTES)))


def validate_components(data: object) -> ComponentSet:
    """A set from data shaped like its file, as `ComponentSet.data()` gives."""
    with raising(ComponentError):
        return validate(ComponentSet, data)


def _parse_toml(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise fault("file_too_deep")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(retype(text))
    except RecursionError:
        raise fault("file_too_deep") from None
    except tomllib.TOMLDecodeError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error), re.DOTALL)
        end = (str(error).partition(" (at end")[0], text.count("\n") + 1, 1)
        cause, line, column = found.groups() if found else end
        raise fault(
            "file_syntax", syntax="TOML", line=line, column=column, cause=str(cause)[:120]
        ) from None
    except ValueError:
        raise fault("file_endless_number") from None
