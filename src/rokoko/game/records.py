"""Games to and from records. `record_format.py` has the format."""

import json
from collections.abc import Iterable, Sequence

from rokoko.components import ComponentSet
from rokoko.components.fields import fault, quote
from rokoko.components.files import FilePath, decode, read_bytes
from rokoko.components.syntax import parsed
from rokoko.errors import InputError, RecordError, raising
from rokoko.game.game import Game, notation_of
from rokoko.game.positions import from_view
from rokoko.game.record_format import as_text, check_record
from rokoko.variant import Variant

MAX_BYTES = 32 * 2**20


def record_text(game: Game, seats: Sequence[str] | None = None) -> str:
    return as_text(game.record(seats))


def load(path: FilePath) -> Game:
    """The game in a record that `Game.save` wrote."""
    return read_record(path)[0]


def read_record(path: FilePath) -> tuple[Game, list[str] | None]:
    """The game, and who sat where if the record says."""
    with raising(RecordError, str(path)):
        return parse_seated_record(read_bytes(path, MAX_BYTES))


def parse_seated_record(content: bytes) -> tuple[Game, list[str] | None]:
    with raising(RecordError):
        return _open(parsed(json.loads, decode(content, MAX_BYTES)))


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


def _open(data: object) -> tuple[Game, list[str] | None]:
    found = check_record(data)
    options = found.options
    variant = Variant(*(getattr(options, name) for name in Variant._fields))
    game = replay(
        options.players, found.seed, variant, found.components, found.moves, found.position
    )
    return game, None if found.seats is None else list(found.seats)
