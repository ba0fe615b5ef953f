"""Looking up a message in English or Spanish. It lies below all else, as errors word themselves.

Each file in `words/catalogue/` is an area, with both languages side by side. Keys are unique over
all the files; tables may nest, and their keys are then joined with dots.
"""

import os
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "es")

Message = str | dict[str, str]
"""A text with `{placeholders}`, or its forms `one` and `other`."""

_FOLDER = Path(__file__).parent / "words" / "catalogue"


def say(lang: str, key: str, /, **args: object) -> str:
    """The message `key` in `lang`. The argument `n` chooses between singular and plural.

    Any message may hold `{program}`.
    """
    message = _entry(key)[lang]
    if not isinstance(message, str):
        message = message["one" if args["n"] == 1 else "other"]
    return message.format_map(args | {"program": program()} if "{program}" in message else args)


def program() -> str:
    """What to type to run this again. run.py sets it, as its users have no `rokoko` command."""
    return os.environ.get("ROKOKO_COMMAND", "rokoko")


def catalogue(lang: str, *areas: str) -> dict[str, Message]:
    """The messages of these areas, or of all of them, as JSON data."""
    return {
        key: text if isinstance(text := entry[lang], str) else dict(text)
        for area in areas or _areas()
        for key, entry in _area(area).items()
    }


@cache
def _entry(key: str) -> dict[str, Message]:
    """Parses only the likely areas: all of them would take a phone half a second."""
    for area in _likeliest_first(key.partition(".")[0]):
        if key in _area(area):
            return _area(area)[key]
    raise KeyError(key)


@cache
def _likeliest_first(word: str) -> list[str]:
    return sorted(_areas(), key=lambda area: f"\n[{word}" not in _text(area))


def _areas() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def _text(area: str) -> str:
    return (_FOLDER / f"{area}.toml").read_text(encoding="utf-8")


@cache
def _area(area: str) -> dict[str, dict[str, Message]]:
    return dict(_entries(tomllib.loads(_text(area))))


def _entries(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, Message]]]:
    for key, value in table.items():
        if any(lang in value for lang in LANGUAGES):
            yield prefix + key, value
        else:
            yield from _entries(value, f"{prefix}{key}.")
