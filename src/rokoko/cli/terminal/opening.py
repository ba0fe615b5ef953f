"""From the command line to a game, its seats and its file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rokoko import Game
from rokoko.cli.common import fail, language
from rokoko.cli.terminal.seats import Seat, parse_seats, usual_seats
from rokoko.game.records import read_record
from rokoko.words import say
from rokoko.words.typed import printable


@dataclass(frozen=True)
class Opening:
    game: Game
    seats: list[Seat]
    path: Path | None


def new_game(
    typed_seats: Sequence[str],
    seed: int | None,
    components: Path | None,
    warehouse: str | None,
    save: Path | None,
) -> Opening:
    seats = parse_seats(typed_seats) if typed_seats else usual_seats()
    option = "refresh" if warehouse is None else warehouse.strip().lower()
    if option not in ("refresh", "keep"):
        fail(say(language(), "cli.unknown_warehouse", given=printable(option)))
    game = Game(players=len(seats), seed=seed, components=components, warehouse=option)
    if save is not None:
        _refuse_to_overwrite(save)
    return Opening(game, seats, save)


def resumed_game(
    path: Path, typed_seats: Sequence[str], new_game_options: Sequence[str], save: Path | None
) -> Opening:
    lang = language()
    if new_game_options:
        fail(say(lang, "cli.not_with_resume", option=new_game_options[0]))
    game, stored_seats = read_record(path)
    words = typed_seats or stored_seats
    if words and len(words) != game.players:
        fail(say(lang, "cli.resume_seat_count", players=game.players))
    seats = parse_seats(words) if words else usual_seats(game.players)
    if save is not None and os.path.realpath(save) != os.path.realpath(path):
        _refuse_to_overwrite(save)
    return Opening(game, seats, save or path)


def _refuse_to_overwrite(path: Path) -> None:
    try:
        # An empty file holds no game: it is how a script reserves a name.
        is_taken = path.exists() and not (path.is_file() and path.stat().st_size == 0)
    except OSError:
        return  # The first save will say what is wrong with the place.
    if is_taken:
        key = "cli.file_exists" if path.is_file() else "cli.not_a_file"
        fail(say(language(), key, path=printable(str(path))))
