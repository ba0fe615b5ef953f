"""The season at court: its map, and starting a commission. It is played as any other game is."""

from typing import TypedDict

from rokoko.career import commission as commissions
from rokoko.career.commission import CHAPTERS, Brief, medals_lacking
from rokoko.club.memory.entries import Award, CommissionTries
from rokoko.service.fields import RequestKey, Token
from rokoko.service.games import change_as_player
from rokoko.service.new_games import store_new
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.table import factory, play
from rokoko.table.contract import Created, Lobby, State
from rokoko.table.errors import Forbidden, Missing


class SeasonEntry(Brief):
    """`game` is the id of a try that is under way."""

    best: Award | None
    game: str | None


class Chapter(TypedDict):
    """It is open once it lacks no medal of the chapter before."""

    commissions: list[SeasonEntry]
    lacks: int


class Season(TypedDict):
    """`next` is the first open commission with no medal. `medals` counts each colour's."""

    chapters: list[Chapter]
    next: str | None
    medals: list[int]


async def _tries(context: Context) -> tuple[dict[str, Award], dict[str, str]]:
    """By commission, the best award, and the game of a try that is under way."""
    found = [it async for it in (await context.memory()).each(CommissionTries)]
    tables = await context.tables.read_all([it.table for it in found if it.table])
    running = {it.commission.id: it.id for it in tables if it.commission and it.status != "over"}
    return {it.id: it.best for it in found if it.best and it.id in commissions.ids()}, running


@use_case
async def season(context: Context) -> Season:
    won, running = await _tries(context)
    chapters = {n: Chapter(commissions=[], lacks=medals_lacking(n, won)) for n in CHAPTERS}
    for it in commissions.season():
        chapters[it.chapter]["commissions"].append(
            {**it.brief(context.lang), "best": won.get(it.id), "game": running.get(it.id)}
        )
    to_do = (it.id for it in commissions.season() if not chapters[it.chapter]["lacks"])
    return {
        "chapters": list(chapters.values()),
        "next": next((id for id in to_do if id not in won), None),
        "medals": [sum(it.medal == medal for it in won.values()) for medal in (1, 2, 3)],
    }


@use_case
async def start_commission(
    context: Context, commission: Token, name: str, request: RequestKey | None = None
) -> Created:
    """Starts a try. If one is under way, returns that game with no new token."""
    if commission not in commissions.ids():
        raise Missing("no_such_commission")
    chosen, (won, running) = commissions.shipped(commission), await _tries(context)
    if lacking := medals_lacking(chosen.chapter, won):
        raise Forbidden("chapter_closed", n=lacking)
    made = factory.commission(chosen, name, request)
    if running.get(commission, made[0].id) != made[0].id:
        return {"id": running[commission], "seats": []}
    created = await store_new(context, made)
    begun = CommissionTries(id=commission, at=context.now(), table=created["id"])
    await (await context.memory()).keep(begun)
    return created


@use_case
async def restart_commission(context: Context, id: str, version: int) -> State | Lobby:
    """Takes a try that is under way back to its start, so that it leaves no game half played."""
    return await change_as_player(context, id, lambda it, seat: play.restart(it, seat, version))
