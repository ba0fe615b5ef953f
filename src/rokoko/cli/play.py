"""`rokoko play`: a game in the terminal."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from rokoko import Game
from rokoko.bots import LEVELS
from rokoko.cli.common import Json, fail, language
from rokoko.components import shipped
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.game.records import read_record
from rokoko.table.names import NAME_LENGTH
from rokoko.table.table import Seat
from rokoko.terminal.seats import read_seat, seated
from rokoko.terminal.session import Session
from rokoko.variant import CHOICES, PUBLISHED
from rokoko.words import say
from rokoko.words.phrases import listed
from rokoko.words.typed import printable


def play(
    seats: Annotated[list[str] | None, typer.Argument(metavar="SEAT")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N")] = None,
    components: Annotated[Path | None, typer.Option(metavar="SET")] = None,
    warehouse: Annotated[str | None, typer.Option(metavar="refresh|keep")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    as_json: Json = False,
) -> None:
    """Play a game in the terminal."""
    lang = language()
    if resume is None:
        players = _parse_seats(seats, 3)
        option = PUBLISHED.warehouse if warehouse is None else warehouse.strip().lower()
        if option not in CHOICES["warehouse"]:
            fail(say(lang, "cli.unknown_warehouse", given=printable(option)))
        # People get the balanced set. Bots alone get `Game`'s default, as a program would.
        usual = shipped("balanced") if any(seat.is_person for seat in players) else None
        game = Game(len(players), seed, components or usual, option)
    else:
        options = {"--seed": seed, "--components": components, "--warehouse": warehouse}
        if given := [name for name, value in options.items() if value is not None]:
            fail(say(lang, "cli.not_with_resume", option=given[0]))
        game, noted = read_record(resume)
        if (words := seats or noted) and len(words) != game.players:
            fail(say(lang, "cli.resume_seat_count", players=game.players))
        players = _parse_seats(words, game.players)
    if save is not None and not (resume and os.path.realpath(save) == os.path.realpath(resume)):
        _refuse_to_overwrite(save)
    Session(seated(game, players), save or resume, lang, as_json=as_json).run()


def _parse_seats(typed: Sequence[str] | None, usual: int) -> list[Seat]:
    words = typed or ["human", *["apprentice"] * (usual - 1)]
    seats, lang = [read_seat(word) for word in words], language()
    for word, seat in zip(words, seats, strict=True):
        if seat.bot is not None and seat.bot not in LEVELS:
            known = listed(lang, ["human", say(lang, "cli.human_with_name"), *LEVELS], "or")
            fail(say(lang, "cli.unknown_seat", given=printable(word), known=known))
        if len(seat.name or "") > NAME_LENGTH:
            fail(say(lang, "cli.long_name", limit=NAME_LENGTH))
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        fail(say(lang, "cli.seat_count", n=len(seats)))
    return seats


def _refuse_to_overwrite(path: Path) -> None:
    try:
        # An empty file holds no game: it is how a script reserves a name.
        is_taken = path.exists() and not (path.is_file() and path.stat().st_size == 0)
    except OSError:
        return  # The first save will say what is wrong with the place.
    if is_taken:
        key = "cli.file_exists" if path.is_file() else "cli.not_a_file"
        fail(say(language(), key, path=printable(str(path))))
