"""`rokoko replay`: check a record, and tell its game."""

from pathlib import Path
from typing import Annotated

import typer

from rokoko.cli.common import language


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the scores and the winners, as JSON.")
    ] = False,
) -> None:
    """Check a saved game, and tell it with its scores."""
    from rokoko.cli.terminal.log import story
    from rokoko.cli.terminal.marks import Marks
    from rokoko.cli.terminal.players import show_company
    from rokoko.cli.terminal.scores import scores_as_json, show_scores
    from rokoko.cli.terminal.screen import Screen
    from rokoko.cli.terminal.seats import names_of, recorded_seats
    from rokoko.game.records import read_record
    from rokoko.words.narrator import Narrator

    game, stored_seats = read_record(file)
    if as_json:
        print(scores_as_json(game))
        return
    lang, screen = language(), Screen()
    seats = recorded_seats(stored_seats, game.players)
    marks = Marks(Narrator(game.components, game.players, lang, names_of(seats, lang)))
    show_company(screen, marks, seats)
    screen.show(*story(marks, game.events(None)))
    show_scores(screen, marks, game)
    if not game.is_over:
        screen.show("", marks.say("unfinished", n=game.move_count))
