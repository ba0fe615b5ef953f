"""Writes the client's types from Python's: `python -m tests.contract`."""

from inspect import cleandoc
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from rokoko.club import contract as club
from rokoko.coach import contract as coach
from rokoko.game.contract import Amounts
from rokoko.table import contract

FILE = Path(__file__).parents[1] / "src" / "rokoko" / "web" / "contract.d.ts"
ROOTS = (contract.State, contract.Lobby, contract.Summary, contract.Created, Amounts)
ROOTS += (club.Account, club.PastGame, club.Profile, club.OpenTable, club.LeaguePage)
ROOTS += (coach.Judgement, coach.LessonStep)
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


def written(kind, found):
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        found.setdefault(kind.__name__, kind)
        return kind.__name__
    if origin is Literal:
        return " | ".join(f'"{word}"' for word in parts)
    if origin in (Union, UnionType):
        return " | ".join(written(part, found) for part in parts)
    if origin is list:
        entry = written(parts[0], found)
        return f"({entry})[]" if "|" in entry else f"{entry}[]"
    if origin is dict:
        return f"Record<string, {written(parts[1], found)}>"
    return "unknown" if kind is Any else PLAIN[kind]


def typescript():
    found, declared = {root.__name__: root for root in ROOTS}, {}
    while name := next((name for name in found if name not in declared), None):
        kind = found[name]
        fields = "".join(
            f"  {key}{'?' * (key in kind.__optional_keys__)}: {written(value, found)};\n"
            for key, value in get_type_hints(kind).items()
        )
        note = f"/** {cleandoc(kind.__doc__)} */\n" if kind.__doc__ else ""
        declared[name] = f"{note}type {name} = {{\n{fields}}};\n"
    head = "// Generated from the contract.py files by `python -m tests.contract`. Do not edit.\n"
    return "\n".join([head, *declared.values()])


if __name__ == "__main__":
    FILE.write_text(typescript(), encoding="utf-8")
