"""Who sits where, as it is typed on the command line and noted in a record."""

from collections.abc import Sequence
from pathlib import Path

from rokoko.game.game import Game
from rokoko.game.records import read_record
from rokoko.table.names import NAME_LENGTH
from rokoko.table.table import Options, Seat, Table
from rokoko.words.typed import printable

_IN_SPANISH = {
    "azar": "random",
    "aprendiz": "apprentice",
    "sastre": "journeyman",
    "maestro": "master",
}


def read_seat(word: str) -> Seat:
    kind, _, name = word.partition(":")
    if kind.strip().lower() in ("human", "humano", "humana"):
        return Seat(name=" ".join(printable(name).split()), key="")
    level = word.strip().lower().replace("nivel", "level")
    return Seat(bot=_IN_SPANISH.get(level, level))


def seated(game: Game, seats: Sequence[Seat]) -> Table:
    for seat in seats:
        seat.name, seat.choices_only = seat.name and seat.name[:NAME_LENGTH], seat.is_person
    return Table("", Options(), list(seats), game, started=True)


def recorded(path: Path) -> Table:
    """Who played a saved game; nameless people if its record does not say."""
    game, notes = read_record(path)
    return seated(game, [read_seat(word) for word in notes or ["human"] * game.players])
