"""Records: a game as its options, seed, component set and moves, in JSON."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from rokoko.atomic import write_whole
from rokoko.components import ComponentSet
from rokoko.components.fields import (
    Entries,
    Table,
    fault,
    format_version,
    quote,
    text,
    tidy_keys,
    whole_number,
)
from rokoko.components.files import FilePath, decode, read_bytes, retype
from rokoko.components.schema import MAX_PLAYERS, PlayerCount
from rokoko.components.syntax import syntax_fault
from rokoko.components.validation import validate
from rokoko.errors import InputError, RecordError, raising, reason
from rokoko.game.game import SEED_DIGITS, Game, notation_of, position_of
from rokoko.game.positions import from_view
from rokoko.variant import Variant

FORMAT = 2  # For a game that starts from a position. Any other is still written as format 1.
MAX_BYTES = 32 * 2**20
MAX_MOVES = 1_000_000

Warehouse = Literal["refresh", "keep"]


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


class _Options(Table):
    players: PlayerCount
    warehouse: Warehouse = "refresh"


class _Record(Table):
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


def record(game: Game, seats: Sequence[str] | None = None) -> dict[str, Any]:
    position = position_of(game)
    if game.seed is None and position is None:
        raise RecordError(reason("record_of_sample"))
    data = {
        "format": FORMAT if position else 1,
        "options": {"players": game.players, **game.variant._asdict()},
        "seed": position.seed if position else game.seed,
        **({} if seats is None else {"seats": list(seats)}),
        "components": game.components.data(),
        **({"position": json.loads(position.view)} if position else {}),
        "moves": [list(entry) for entry in game.moves],
    }
    with raising(RecordError):
        _checked(data | {"components": game.components})  # Never write what cannot be read.
    return data


def record_text(game: Game, seats: Sequence[str] | None = None) -> str:
    """One move a line, so that a record can be read, compared and cut short by hand."""
    data = record(game, seats)
    moves = ",\n".join(f"  {_json(entry)}" for entry in data.pop("moves"))
    head = "".join(f" {_json(key)}: {_json(value)},\n" for key, value in data.items())
    return f'{{\n{head} "moves": [\n{moves}\n ]\n}}\n'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def write_record(game: Game, path: FilePath, seats: Sequence[str] | None = None) -> None:
    write_whole(path, record_text(game, seats).encode())


def load(path: FilePath) -> Game:
    """The game in a record that `Game.save` wrote."""
    return read_record(path)[0]


def read_record(path: FilePath) -> tuple[Game, list[str] | None]:
    """The game, and who sat where if the record says."""
    with raising(RecordError, str(path)):
        return _open(_parse_json(read_bytes(path, MAX_BYTES)))


def parse_record(content: bytes) -> Game:
    return parse_seated_record(content)[0]


def parse_seated_record(content: bytes) -> tuple[Game, list[str] | None]:
    with raising(RecordError):
        return _open(_parse_json(content))


def from_record(data: object) -> Game:
    with raising(RecordError):
        return _open(data)[0]


def replay(
    players: int,
    seed: int,
    variant: Variant,
    components: ComponentSet | None,
    moves: Iterable[tuple[int, str]],
    position: object = None,
) -> Game:
    """`position` is the view that the game starts from, if it does not start from a deal."""
    game = Game(players, seed, components, *variant)
    if position is not None:
        with raising(RecordError, "position"):
            game = from_view(position, seed, components, *variant)
            if game.players != players:
                raise fault("record_seats", "players", players=players)
    notation = notation_of(game)
    for number, (seat, move) in enumerate(moves, 1):
        try:
            game.play(move if move in notation.codes else notation.tidy(move), seat)
        except InputError as error:
            place = f"move {number} [{quote(seat)}, {quote(move)}]"
            raise RecordError(error.reason, place) from None
    return game


def _checked(data: object) -> _Record:
    if not isinstance(data, dict) or not {"format", "moves"} & tidy_keys(data).keys():
        raise fault("record_not_one")
    found = validate(_Record, data)
    if found.seats is not None and len(found.seats) != found.options.players:
        raise fault("record_seats", "seats", players=found.options.players)
    return found


def _open(data: object) -> tuple[Game, list[str] | None]:
    found = _checked(data)
    options = found.options
    variant = Variant(*(getattr(options, name) for name in Variant._fields))
    game = replay(
        options.players, found.seed, variant, found.components, found.moves, found.position
    )
    return game, None if found.seats is None else list(found.seats)


def _parse_json(content: bytes) -> object:
    source = decode(content, MAX_BYTES)
    try:
        try:
            return json.loads(source)
        except json.JSONDecodeError:
            return json.loads(retype(source))
    except json.JSONDecodeError as error:
        raise syntax_fault(error.msg, error.doc, error.lineno, error.colno) from None
    except RecursionError:
        raise fault("file_too_deep") from None
    except ValueError:
        raise fault("file_endless_number") from None
