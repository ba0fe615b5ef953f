"""`rokoko review`: where a game was won and lost."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rokoko.cli.common import language
from rokoko.words import say

if TYPE_CHECKING:
    from rokoko import Game
    from rokoko.coach.review import Verdict

_TURNS_A_WORKER = 25  # Fewer would not repay starting its process.


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every turn's verdict, as JSON.")
    ] = False,
) -> None:
    """Review a saved game: winning chances, the costliest turns, and where the points came from."""
    from rokoko.cli.terminal.coaching import show_review
    from rokoko.cli.terminal.marks import Marks
    from rokoko.cli.terminal.screen import Screen
    from rokoko.cli.terminal.seats import names_of, recorded_seats
    from rokoko.coach.review import costliest
    from rokoko.game.records import read_record
    from rokoko.words.narrator import Narrator

    game, stored_seats = read_record(file)
    lang, verdicts = language(), _verdicts(game)
    if as_json:
        whole = {
            "turns": [asdict(verdict) for verdict in verdicts],
            "costliest": [costliest(verdicts, seat) for seat in range(game.players)],
            "scores": game.scores(),
            "winners": list(game.winners),
        }
        print(json.dumps(whole))
        return
    seats = recorded_seats(stored_seats, game.players)
    narrator = Narrator(game.components, game.players, lang, names_of(seats, lang))
    show_review(Screen(), Marks(narrator), game, verdicts)


def _verdicts(game: "Game") -> "list[Verdict]":
    from rokoko.cli.terminal.screen import Screen
    from rokoko.coach import kept
    from rokoko.coach.review import judge
    from rokoko.game.turns import turns_of
    from rokoko.lab.cluster import Cluster, cores

    if (verdicts := kept.recall(game)) is None:
        turns, verdicts, progress = turns_of(game), [], Screen(stderr=True)
        try:
            with Cluster(min(cores(), 1 + len(turns) // _TURNS_A_WORKER)) as cluster:
                judged = cluster.map(partial(judge, game), turns)
                for done in range(len(turns)):
                    progress.busy(say(language(), "coach.review.progress", done=done, n=len(turns)))
                    verdicts.append(next(judged))
        finally:
            progress.rest()
        kept.keep(game, verdicts)
    return verdicts
