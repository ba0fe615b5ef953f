"""TOML and JSON text into data and back, with syntax errors in the player's words."""

import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rokoko.components.fields import fault, quote
from rokoko.components.files import retype
from rokoko.errors import InputError

# tomllib takes quadratic time and memory over a dotted key; a set needs three parts at most.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w\-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){40}""")

# The parsers' errors have no codes, so they are recognised by how their English text begins.
_MESSAGES = {
    "list": "Unclosed array",
    "table": "Unclosed inline table",
    "comma": "Expecting ','",
    "extra_comma": "Illegal trailing comma",
    "equals": "Expected '='",
    "colon": "Expecting ':'",
    "key": "Invalid statement|Invalid initial character|Expecting property name",
    "value": "Invalid value|Invalid date|Expecting value",
    "quote": r"""Unterminated|[\w ]+ character '\\n'|Expected "'|Invalid control""",
    "character": "Illegal character|Found invalid character",
    "backslash": r"Unescaped|Invalid hex|Escaped character|Invalid \\",
    "heading": r"Expected '\]",
    "twice": "Cannot |Duplicate ",
    "leftover": "Expected newline|Extra data",
}


def parse_toml(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise fault("file_too_deep")
    return dict(parsed(tomllib.loads, text))


def parsed(loads: Callable[[str], Any], text: str) -> Any:
    """`loads` is that of `tomllib` or of `json`."""
    try:
        with suppress(tomllib.TOMLDecodeError, json.JSONDecodeError):
            return loads(text)
        return loads(retype(text))
    except json.JSONDecodeError as error:
        raise _syntax_fault(error.msg, error.doc, error.lineno, error.colno) from None
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
        lines = text.rstrip().split("\n")
        line, column = map(int, found.groups()) if found else (len(lines), len(lines[-1]) + 1)
        raise _syntax_fault(str(error), text, line, column) from None
    except RecursionError:
        raise fault("file_too_deep") from None
    except ValueError:
        raise fault("file_endless_number") from None


def _syntax_fault(complaint: str, text: str, line: int, column: int) -> InputError:
    kind = next((it for it, begins in _MESSAGES.items() if re.match(begins, complaint)), "other")
    near = text.split("\n")[line - 1][max(column - 21, 0) : column + 19].strip()
    return fault(f"file_syntax.{kind}", line=line, column=column, near=quote(near)[1:-1])


def toml_text(table: dict[str, Any], path: str = "") -> str:
    """A set's data laid out as the shipped sets are, with a piece on each line."""
    sections = {key: table[key] for key in ("boards", "halls") if key in table}
    text = ""
    for key, value in table.items():
        if key in sections:
            continue
        line = f"{key} = {_inline(value)}\n"
        if len(line) > 100 and isinstance(value, list):
            line = f"{key} = [\n" + "".join(f"  {_inline(it)},\n" for it in value) + "]\n"
            line = line if path else "\n" + line
        text += line
    for key, entries in sections.items():
        text += "".join(f"\n[[{path}{key}]]\n" + toml_text(it, f"{key}.") for it in entries)
    return text


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(entry)}" for key, entry in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
