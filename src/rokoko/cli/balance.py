"""`rokoko balance`: a report on a component set, from a bot's games against itself."""

import json
from pathlib import Path
from typing import Annotated

import typer

from rokoko.cli import matches
from rokoko.cli.common import Json, fail, language
from rokoko.components import read_components, standard
from rokoko.components.fields import Between
from rokoko.engine.rounds import ROUNDS
from rokoko.errors import InputError, raising
from rokoko.lab.arena import MAX_GAMES, play_match
from rokoko.lab.balance.report import report
from rokoko.lab.balance.survey import Survey
from rokoko.lab.balance.worth import play_trials
from rokoko.lab.cluster import Cluster
from rokoko.words import say


def balance(
    components: matches.Components = None,
    players: matches.Players = None,
    games: matches.Games = 400,
    pairs: Annotated[int | None, typer.Option(metavar="N")] = None,
    bot: matches.Bot = "journeyman",
    seed: matches.Seed = None,
    warehouse: matches.Warehouse = "refresh",
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("balance.html"),
    as_json: Json = False,
) -> None:
    """Let a bot play itself, and write an HTML report on the set's balance."""
    lang, pieces = language(), read_components(components) if components else standard()
    tables = [match for (match,) in matches.self_play(bot, games, seed, warehouse, players, pieces)]
    surveys = {match.players: Survey(pieces, match.players) for match in tables}
    with raising(InputError, "--pairs"):
        pairs = max(2, games // 8) if pairs is None else Between(0, MAX_GAMES)(pairs)
    matches.check_report_file(out, components)
    try:
        with Cluster(jobs, scheduler) as cluster:
            played = ((it, outcome) for it in tables for outcome in play_match(it, cluster))
            for match, outcome in matches.with_progress(played, games * len(tables)):
                if forfeit := outcome.forfeit:
                    surveys[match.players].forfeited += 1
                else:
                    surveys[match.players].add(outcome.game(match))
            tables = [match for match in tables if surveys[match.players].games]
            if forfeit and not tables:
                fail(say(lang, "balance.no_games", cause=forfeit.detail))
            tried = ((it, found) for it in tables for found in play_trials(it, pairs, cluster))
            total = pairs * ROUNDS * len(tables)
            for match, trials in matches.with_progress(tried, total, "balance.weighing"):
                surveys[match.players].add_trials(trials)
    finally:  # What was played is reported, whatever cut it short.
        if finished := [survey.data() for survey in surveys.values() if survey.games]:
            name = pieces.name or (components.name if components else "")
            data = {"set": name, **matches.described(tables[0]), "tables": finished}
            if as_json:
                print(json.dumps(data))
            page = report(data, pieces, lang, tables[0].entrants[0].is_new_to(pieces))
            written = say(lang, "balance.written", n=sum(it["games"] for it in finished), path=out)
            matches.write_report(out, page, written, as_json)
