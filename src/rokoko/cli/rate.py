"""`rokoko rate`: where bots stand on the levels' scale."""

import json
import sys
from typing import Annotated, Any

import typer

from rokoko.bots import ANCHORS
from rokoko.cli import matches
from rokoko.cli.common import Json, language
from rokoko.lab.arena import seed_or_any
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import entrant
from rokoko.lab.rating import Rating, play_for_rating, rating_match
from rokoko.lab.results import Results
from rokoko.words import say
from rokoko.words.typed import printable


def rate(
    bots: Annotated[list[str], typer.Argument(metavar="BOT")],
    games: matches.Games = 200,
    seed: matches.Seed = None,
    timeout: matches.Timeout = None,
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Rate bots on the levels' scale."""
    seed = seed_or_any(seed)
    rated = [(rating_match(entrant(typed), games, seed, timeout), Rating()) for typed in bots]
    forfeits: list[dict[str, Any]] = []
    with Cluster(jobs, scheduler) as cluster:
        played = (game for it in rated for game in play_for_rating(*it, cluster))
        try:
            for match, outcome in matches.with_progress(played, games * len(rated)):
                if outcome.forfeit:
                    forfeits.append(Results(match).forfeit(outcome))
        except KeyboardInterrupt:
            done = sum(rating.games for _, rating in rated)
            print(say(language(), "lab.interrupted", n=done), file=sys.stderr)
    rows = [{"name": it.entrants[0].name} | rating.data() for it, rating in rated if rating.games]
    if as_json:
        print(json.dumps({"seed": seed, "bots": rows, "forfeits": forfeits}))
    elif rows:
        _print_table(rows, seed)
    matches.print_forfeits(forfeits)
    if any(rating.games < games for _, rating in rated):
        raise typer.Exit(matches.INTERRUPTED)


def _print_table(rows: list[dict[str, Any]], seed: int) -> None:
    lang = language()
    cells = []
    for row in rows:
        rating, (low, high) = row["rating"], row["interval"]
        nearest = min(ANCHORS, key=lambda name: abs(ANCHORS[name].rating - rating))
        figures = [str(rating), f"{low} … {high}"]
        if not row["bounded"]:
            figures = [f"> {low}" if row["against"][0]["wins"] else f"< {high}", "–"]
        level = f"{nearest} ({ANCHORS[nearest].rating})"
        cells.append([printable(row["name"]), *figures, level, str(row["games"])])
    print(say(lang, "lab.rated", seed=seed), end="\n\n")
    columns = ("bot", "rating", "interval", "nearest", "games")
    matches.print_table([say(lang, f"lab.column.{name}") for name in columns], cells)
