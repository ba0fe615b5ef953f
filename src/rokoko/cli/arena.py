"""`rokoko arena`: a match between bots."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from rokoko.cli import matches
from rokoko.cli.common import Json, fail, language
from rokoko.lab.arena import new_match, play_match
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import entrant
from rokoko.lab.figures import decimal, percent, signed, span
from rokoko.lab.results import Results, write_csv
from rokoko.words import say
from rokoko.words.typed import printable


def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT")],
    games: Annotated[int | None, typer.Option(metavar="N")] = None,
    seed: matches.Seed = None,
    seconds: Annotated[float | None, typer.Option(metavar="S")] = None,
    nodes: Annotated[int | None, typer.Option(metavar="N")] = None,
    timeout: matches.Timeout = None,
    components: matches.Components = None,
    warehouse: matches.Warehouse = "refresh",
    sprt: Annotated[str | None, typer.Option(metavar="LOW,HIGH")] = None,
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER")] = None,
    games_csv: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    dataset: Annotated[Path | None, typer.Option(metavar="FILE.parquet")] = None,
    observations: Annotated[bool, typer.Option("--observations")] = False,
    as_json: Json = False,
    as_csv: Annotated[bool, typer.Option("--csv")] = False,
) -> None:
    """Play a match between bots, with the seats rotated."""
    if as_json and as_csv:
        fail(say(language(), "lab.json_and_csv"))
    entrants = [entrant(typed, seconds, nodes) for typed in bots]
    match = new_match(entrants, games, seed, components, warehouse, timeout, sprt)
    with matches.writing_files(), Cluster(jobs, scheduler) as cluster:
        results = Results(match, records, games_csv, dataset, observations)
        try:
            with closing(matches.with_progress(play_match(match, cluster), match.games)) as played:
                results.collect(played)
        except KeyboardInterrupt:
            print(say(language(), "lab.interrupted", n=results.games), file=sys.stderr)
            raise
        finally:
            # Hours of games are worth showing, whatever cut the match short.
            if results.games:
                if as_json:
                    print(json.dumps(results.data()))
                elif as_csv:
                    write_csv(sys.stdout, results.rows())
                else:
                    _print_table(results)
                matches.print_forfeits(results.forfeits)


def _print_table(results: Results) -> None:
    lang = language()
    columns = ("bot", "wins", "interval", "score", "thought", "forfeits")
    rows = [
        [
            printable(standing.name),
            percent(lang, standing.wins.value, 1),
            span(lang, standing.wins.interval, 1),
            decimal(lang, standing.mean_score) if standing.finished else "–",
            decimal(lang, standing.thought / results.games, 3),
            str(standing.forfeits),
        ]
        for standing in results.standings
    ]
    print(say(lang, "lab.match", n=results.games, seed=results.match.seed), end="\n\n")
    matches.print_table([say(lang, f"lab.column.{name}") for name in columns], rows)
    if sprt := results.match.sprt:
        name, low, high = rows[0][0], *(signed(lang, it, 0 if it == int(it) else 1) for it in sprt)
        key = f"lab.sprt.{results.verdict or 'open'}"
        print("", say(lang, key, name=name, low=low, high=high), sep="\n")
