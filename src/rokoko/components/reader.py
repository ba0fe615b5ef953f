"""From a TOML file to a checked component set."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from rokoko.components.fields import fault
from rokoko.components.files import FilePath, decode, read_bytes, retype, validate
from rokoko.components.schema import ComponentSet
from rokoko.errors import ComponentError, raising

MAX_BYTES = 2**20
# tomllib takes quadratic time and memory over a dotted key; a set needs three parts at most.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w\-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){40}""")


def standard_text() -> str:
    return files(__package__).joinpath("standard.toml").read_text(encoding="utf-8")


@cache
def standard() -> ComponentSet:
    return parse_components(standard_text().encode())


def read_components(path: FilePath) -> ComponentSet:
    with raising(ComponentError, str(path)):
        return parse_components(read_bytes(path, MAX_BYTES))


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
