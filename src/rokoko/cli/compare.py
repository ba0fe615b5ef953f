"""`rokoko compare`: two component sets on the same deals."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from rokoko.cli import matches
from rokoko.cli.common import Json, fail, language
from rokoko.components import read_components
from rokoko.lab.balance.comparison import Comparison, changes, play_pairs
from rokoko.lab.balance.findings import Findings
from rokoko.lab.balance.report import comparison_report
from rokoko.lab.cluster import Cluster
from rokoko.words import say
from rokoko.words.typed import printable


def compare(
    a: Annotated[Path, typer.Argument(metavar="A")],
    b: Annotated[Path, typer.Argument(metavar="B")],
    players: matches.Players = None,
    games: matches.Games = 400,
    bot: matches.Bot = "journeyman",
    seed: matches.Seed = None,
    warehouse: matches.Warehouse = "refresh",
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("compare.html"),
    as_json: Json = False,
) -> None:
    """Play two component sets on the same deals, and say what changed."""
    lang, before, after = language(), read_components(a), read_components(b)
    tables = matches.self_play(bot, games, seed, warehouse, players, before, after)
    matches.check_report_file(out, a, b)
    sums = {first.players: Comparison(before, after, first.players) for first, _ in tables}
    try:
        with Cluster(jobs, scheduler) as cluster:
            played = ((x, y, *pair) for x, y in tables for pair in play_pairs(x, y, cluster))
            for first, second, one, other in matches.with_progress(played, games * len(tables)):
                if forfeit := one.forfeit or other.forfeit:
                    sums[first.players].forfeited += 1
                else:
                    sums[first.players].add(one.game(first), other.game(second))
        if forfeit and not any(it.games for it in sums.values()):
            fail(say(lang, "balance.no_games", cause=forfeit.detail))
    finally:  # What was played is reported, whatever cut it short.
        if finished := [it.data() for it in sums.values() if it.games]:
            data = {"a": str(a), "b": str(b), **matches.described(tables[0][0])}
            data |= {"changes": changes(before, after), "tables": finished}
            if as_json:
                print(json.dumps(data))
            else:
                _print_findings(data, Findings(before, after, lang))
            is_new = any(map(tables[0][0].entrants[0].is_new_to, (before, after)))
            page = comparison_report(data, before, after, lang, is_new)
            matches.write_report(out, page, say(lang, "compare.written", path=out), as_json)


def _print_findings(data: dict[str, Any], words: Findings) -> None:
    about = words("about", a=data["a"], b=data["b"], bot=data["bot"], seed=data["seed"])
    count = len(data["changes"])
    print(printable(about), words("changes", n=count) if count else words("same"), end="\n\n")
    for table in data["tables"]:
        print(words("heading", players=table["players"], n=table["games"]))
        print(words.verdict(table), end="\n\n")
        rows = [row for row in words.rows(table) if row["significant"] or row["group"] != "pieces"]
        headings = ["", "A", "B", "B − A", say(words.lang, "lab.column.interval"), ""]
        cells = [[row["name"], *row["text"].values(), "*" * row["significant"]] for row in rows]
        matches.print_table(headings, cells)
        print()
    print("*", words("starred"))
