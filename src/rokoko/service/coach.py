"""The lesson, hints, a second try at a turn, and the review."""

from collections.abc import Callable
from typing import TypeVar

from rokoko.coach.contract import JudgedTurn, Judgement, LessonStep, Plan
from rokoko.service.fields import Count
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.service.repositories import repository
from rokoko.table import coaching
from rokoko.table.study.table import Study
from rokoko.table.table import Table

T = TypeVar("T")


@use_case
async def lesson(context: Context, id: str) -> list[LessonStep]:
    return coaching.lesson_steps(await context.tables.read(id), context.lang)


@use_case
async def hints(context: Context, id: str, version: int) -> list[Plan]:
    table = await repository(context, id).read(id)
    seat = table.player(context.token)
    job = coaching.hint_job(table, seat, version, context.lang, context.seconds_to_think())
    return await _advise(context, table, seat, job)


@use_case
async def attempt(context: Context, id: str, at: Count) -> JudgedTurn | None:
    """Judges the caller's first turn from move `at`. There is no verdict until it has ended."""
    table = await context.tables.read(id)
    seat, turn = table.player(context.token), None
    if job := coaching.attempt_job(table, seat, at, context.lang):
        [(_, turn)] = await _advise(context, table, seat, job)
    return turn


async def _advise(context: Context, table: Table, seat: int, job: Callable[[], T]) -> T:
    advice = await context.think(job, is_hint=True)
    if not isinstance(table, Study):  # A study has no result that help could mark.
        await context.tables.change(table.id, lambda draft: coaching.count_hint(draft, seat))
    return advice


@use_case
async def review(context: Context, id: str, since: Count = 0) -> Judgement:
    """Returns the verdicts found so far, less the first `since` turns, which the page has.
    It asks again until `done` reaches `total`."""
    table = await context.tables.read(id)
    table.viewer(context.token)
    found = context.review(table)
    return {**found, "turns": found["turns"][since:]}
