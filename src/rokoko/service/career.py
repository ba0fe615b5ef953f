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


class Season(TypedDict):
    """A chapter is open once it `lacks` no medal of the one before. `next` is open and has no
    medal yet, and `medals` counts each colour's."""

    commissions: list[SeasonEntry]
    lacks: list[int]
    next: SeasonEntry | None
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
    lacks = [medals_lacking(chapter, won) for chapter in CHAPTERS]
    entries: list[SeasonEntry] = [
        {**it.brief(context.lang), "best": won.get(it.id), "game": running.get(it.id)}
        for it in commissions.season()
    ]
    furthest = max((n for n, it in enumerate(entries) if it["best"]), default=0)
    in_turn = entries[furthest:] + entries[:furthest]  # One that was left out does not nag.
    to_do = (it for it in in_turn if not it["best"] and not lacks[it["chapter"] - 1])
    medals = [sum(it.medal == medal for it in won.values()) for medal in (1, 2, 3)]
    return {"commissions": entries, "lacks": lacks, "next": next(to_do, None), "medals": medals}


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
