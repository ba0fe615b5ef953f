"""Reading a view that anyone may have written, by the types that `contract.View` declares."""

from collections.abc import Callable, Collection
from types import UnionType
from typing import Any, Literal, cast, get_args, get_origin, is_typeddict

from rokoko.components import fields
from rokoko.components.fields import Between, Entries, fault, quote
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS, Silk
from rokoko.components.validation import validate
from rokoko.engine.rounds import EMPLOYEES_ON_OFFER, ROUNDS
from rokoko.engine.state import SEGMENTS
from rokoko.errors import InputError, raising
from rokoko.game.contract import View

_MAX_PIECES = 1000
# By a value's place in the view, and by its type.
_CHECKS: dict[object, Callable[[object], object]] = {
    "round": Between(1, ROUNDS),
    "departed": Between(0, _MAX_PIECES),
    "hire": Entries(0, EMPLOYEES_ON_OFFER),
    "warehouse": Entries(SEGMENTS, SEGMENTS),
    "players": Entries(MIN_PLAYERS, MAX_PLAYERS),
    "owed": lambda value: validate(Silk, value).data(),
    int: Between(0, 10**9),
    bool: fields.flag,
    str: fields.piece_id,
    list: Entries(0, _MAX_PIECES),
    dict: lambda value: {fields.piece_id(key): it for key, it in fields.tidy_keys(value).items()},
}


def read_view(view: object) -> View:
    return cast(View, _read(View, view, ""))


def _read(kind: Any, value: Any, place: str) -> object:
    """The indexes in a place count from 0, as seats do."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:  # Of one type and None.
        return None if value is None else _read(parts[0], value, place)
    with raising(InputError, *filter(None, [place])):
        if origin is Literal:
            return fields.word_among(value, parts)
        if is_typeddict(kind):
            value = _with_keys(fields.tidy_keys(value), kind.__annotations__)
        else:
            value = (_CHECKS.get(place) or _CHECKS[origin or kind])(value)
    if origin is list:
        return [_read(parts[0], it, f"{place}[{n}]") for n, it in enumerate(value)]
    if not isinstance(value, dict):
        return value
    kinds = dict.fromkeys(value, parts[1]) if parts else kind.__annotations__
    return {key: _read(it, value[key], f"{place}.{key}".lstrip(".")) for key, it in kinds.items()}


def _with_keys(table: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    for key in (*table, *keys):
        if key not in keys:
            raise fields.unknown("key", key, keys)
        if key not in table:
            raise fault("file_missing_key", found=quote(key))
    return table
