"""`rokoko balance`: a report on a component set, from a bot's games against itself."""

import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rokoko.cli import matches
from rokoko.cli.arena import INTERRUPTED
from rokoko.cli.common import fail, language
from rokoko.variant import Variant
from rokoko.words import say
from rokoko.words.typed import printable

if TYPE_CHECKING:
    from rokoko.components import ComponentSet


def balance(
    components: matches.Components = None,
    players: Annotated[str | None, typer.Option(metavar="N,N")] = None,
    games: Annotated[int, typer.Option(metavar="N")] = 400,
    bot: Annotated[str, typer.Option("--bot", metavar="BOT")] = "journeyman",
    seed: matches.Seed = None,
    warehouse: matches.Warehouse = "refresh",
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("balance.html"),
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """Let a bot play itself, and write an HTML report on the set's balance."""
    from rokoko.bots import LEARNED
    from rokoko.components import read_components, standard
    from rokoko.lab.arena import Match, play_match
    from rokoko.lab.balance.report import report
    from rokoko.lab.balance.survey import Survey
    from rokoko.lab.cluster import Cluster
    from rokoko.lab.entrants import entrant
    from rokoko.lab.results import try_writing

    lang, seed, warehouse = language(), matches.seed_or_any(seed), warehouse.strip().lower()
    box = read_components(components) if components else standard()
    player = entrant(bot)
    tables = [
        Match((player,) * count, games, seed, box, Variant(warehouse), repeat_deals=False)
        for count in _player_counts(players, box)
    ]
    surveys = {match.players: Survey(box, match.players) for match in tables}
    if components and out.exists() and out.samefile(components):
        fail(say(lang, "balance.over_the_set"))
    with matches.writing_files():
        try_writing(out)

    fault, interrupted = "", False
    with Cluster(jobs, scheduler) as cluster:
        played = ((match, outcome) for match in tables for outcome in play_match(match, cluster))
        try:
            for match, outcome in matches.with_progress(played, games * len(tables)):
                if outcome.forfeit:
                    surveys[match.players].forfeited += 1
                    fault = outcome.forfeit.detail
                else:
                    surveys[match.players].add(outcome.game(match))
        except KeyboardInterrupt:
            interrupted = True

    if finished := [survey.data() for survey in surveys.values() if survey.games]:
        name = box.name or (components.name if components else "")
        data = {"set": name, "bot": player.name, "seed": seed, "warehouse": warehouse}
        data |= {"weights": player.weights, "tables": finished}
        untaught = player.bot in LEARNED and not player.weights and box.data() != standard().data()
        with matches.writing_files():
            page = report(data, box, lang, untaught)
            out.write_text(page, encoding="utf-8", errors="replace")
        if as_json:
            print(json.dumps(data))
        told = say(lang, "balance.written", n=sum(it["games"] for it in finished), path=out)
        print(printable(told), file=sys.stderr if as_json else sys.stdout)
    elif not interrupted:
        fail(say(lang, "balance.no_games", cause=fault))
    if interrupted:
        raise typer.Exit(INTERRUPTED)


def _player_counts(typed: str | None, box: "ComponentSet") -> list[int]:
    if typed is None:
        return sorted(count for board in box.boards for count in board.players)
    if not re.fullmatch(r"[\s,]*([2-5]\b[\s,]*)+", typed):
        fail(say(language(), "balance.bad_players", found=typed[:40]))
    return sorted({int(count) for count in re.findall(r"\d", typed)})
