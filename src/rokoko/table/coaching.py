"""Who may ask the coach, and the thinking for a door to run. Each job can be pickled."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rokoko.coach import jobs
from rokoko.game.turns import turns_of
from rokoko.table.errors import Conflict, Forbidden
from rokoko.table.names import names
from rokoko.table.table import Table

Json = dict[str, Any]

# A review is many small jobs, so that a hint or a move never waits for a whole one.
_TURNS_A_JOB = 4


def check_hint(table: Table, seat: int | None) -> int:
    if table.options.rated:
        raise Forbidden("rated_no_help")
    if not table.options.hints and (len(table.people) > 1 or table.options.counts):
        raise Forbidden("hints_off")
    if seat is None or seat not in table.to_move or table.seats[seat].hold:
        raise Conflict("nothing_to_hint")
    return seat


def hint_job(
    table: Table, seat: int, version: int, lang: str, seconds: float
) -> Callable[[], list[Json]]:
    """Its answer is shown only once `count_hint` is stored, so that the whole table is told."""
    table.check_version(seat, version)
    check_hint(table, seat)
    # The job is given a world dealt anew: it holds no secret that it could let slip.
    return partial(jobs.hints, table.game.sample(seat, 0), seat, lang, names(table, lang), seconds)


def count_hint(table: Table, seat: int) -> None:
    table.seats[seat].hints += 1


def review_jobs(
    table: Table, turns_a_job: int = _TURNS_A_JOB
) -> tuple[int, list[Callable[[], list[Json]]]]:
    """How many turns there are, and the jobs whose answers, in order, are `table.review`."""
    table.check_over()
    turns = turns_of(table.game)
    return len(turns), [
        partial(jobs.judge, table.game, turns[first : first + turns_a_job])
        for first in range(0, len(turns), turns_a_job)
    ]


def telling_job(table: Table, lang: str) -> Callable[[], Json]:
    """Puts `table.review` into words."""
    return partial(jobs.tell, table.game, table.review or [], lang, names(table, lang))
