"""The record's format: a game as its options, seed, component set and moves, in JSON."""

import json
from functools import partial
from typing import Annotated, Any, Literal

from rokoko.components import ComponentSet
from rokoko.components.fields import (
    Entries,
    Model,
    fault,
    format_version,
    quote,
    text,
    tidy_keys,
    whole_number,
)
from rokoko.components.schema import MAX_PLAYERS, PlayerCount
from rokoko.components.validation import validate
from rokoko.errors import RecordError, raising

FORMAT = 2  # For a game that starts from a position. Any other is still written as format 1.
MAX_MOVES = 1_000_000
SEED_DIGITS = 78  # Room for 256 bits.

Warehouse = Literal["refresh", "keep"]
_json = partial(json.dumps, ensure_ascii=False)


def _seed(value: object) -> int:
    # A seed that some tool rounded to 1.8e+19 is lost, and would replay as another game.
    seed = whole_number(value)
    if seed is None:
        raise fault("record_seed", found=quote(value), digits=SEED_DIGITS)
    return seed


def _moves(value: list[object]) -> list[tuple[int, str]]:
    found = []
    for number, entry in enumerate(value, 1):
        pair = entry if isinstance(entry, list | tuple) and len(entry) == 2 else (None, None)
        seat = whole_number(pair[0])
        if seat is None or not isinstance(pair[1], str):
            raise fault("record_move", f"move {number}", found=quote(entry))
        found.append((seat, pair[1]))
    return found


class _Options(Model):
    players: PlayerCount
    warehouse: Warehouse = "refresh"


class Record(Model):
    format: Annotated[int, format_version(FORMAT)]
    options: _Options
    seed: Annotated[int, _seed]
    seats: Annotated[tuple[Annotated[str, text(200)], ...] | None, Entries(0, MAX_PLAYERS)] = None
    components: ComponentSet
    position: Any = None
    moves: Annotated[list[tuple[int, str]], Entries(0, MAX_MOVES), _moves]

    def check(self) -> None:
        if (self.position is None) != (self.format == 1):
            raise fault("view.position_format")


def check_record(data: object) -> Record:
    with raising(RecordError):
        if not isinstance(data, dict) or not {"format", "moves"} & tidy_keys(data).keys():
            raise fault("record_not_one")
        found = validate(Record, data)
        if found.seats is not None and len(found.seats) != found.options.players:
            raise fault("record_seats", "seats", players=found.options.players)
    return found


def as_text(record: dict[str, Any]) -> str:
    """One move a line, so that a record can be read, compared and cut short by hand."""
    moves = ",\n".join(f"  {_json(entry)}" for entry in record["moves"])
    head = "".join(f" {_json(key)}: {_json(it)},\n" for key, it in record.items() if key != "moves")
    return f'{{\n{head} "moves": [\n{moves}\n ]\n}}\n'
