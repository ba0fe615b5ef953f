"""`rokoko review`: where a game was won and lost."""

import json
from dataclasses import asdict
from functools import partial

from rokoko import Game
from rokoko.cli.common import FileArgument, Json, language
from rokoko.cli.matches import with_progress
from rokoko.coach import cache
from rokoko.coach.review import Verdict, costliest, judge
from rokoko.game.turns import turns_of
from rokoko.lab.cluster import Cluster, cores
from rokoko.table.names import narrator
from rokoko.terminal.coaching import show_review
from rokoko.terminal.formatter import Formatter
from rokoko.terminal.scores import scores_as_data
from rokoko.terminal.screen import Screen
from rokoko.terminal.seats import recorded

_TURNS_A_WORKER = 25  # Fewer would not repay starting its process.


def review(file: FileArgument, as_json: Json = False) -> None:
    """Review a saved game: winning chances, the costliest turns, and where the points came from."""
    table = recorded(file)
    verdicts = _verdicts(table.game)
    if as_json:
        worst = [costliest(verdicts, seat) for seat in range(len(table.seats))]
        turns = [asdict(verdict) for verdict in verdicts]
        print(json.dumps({"turns": turns, "costliest": worst, **scores_as_data(table)}))
    else:
        show_review(Screen(), Formatter(narrator(table, language())), table, verdicts)


def _verdicts(game: Game) -> list[Verdict]:
    if (verdicts := cache.read(game)) is None:
        turns = turns_of(game)
        with Cluster(min(cores(), 1 + len(turns) // _TURNS_A_WORKER)) as cluster:
            judged = cluster.map(partial(judge, game), turns)
            verdicts = list(with_progress(judged, len(turns), "coach.hint.thinking"))
        cache.write(game, verdicts)
    return verdicts
