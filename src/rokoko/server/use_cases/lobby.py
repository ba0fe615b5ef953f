"""Seating friends: joining, the host's choices, and tables that anyone may join."""

from contextlib import suppress
from functools import partial
from typing import Annotated, TypedDict

import msgspec
import segno

from rokoko.club.contract import OpenTable
from rokoko.club.open_tables import SHOWN
from rokoko.server.context import ServerContext
from rokoko.server.refusals import Refusal
from rokoko.server.store import index
from rokoko.service.fields import RequestKey, Token, TurnSeconds
from rokoko.service.games import change_as_player
from rokoko.service.registry import use_case
from rokoko.table import seating
from rokoko.table.contract import Lobby, State
from rokoko.table.names import cleaned
from rokoko.table.table import Table


class SeatTaken(TypedDict):
    seat: int
    token: str


@use_case
async def join(
    context: ServerContext,
    id: str,
    invitation: Token,
    name: str,
    seat: int | None = None,
    request: RequestKey | None = None,
    turn_seconds: int | None = None,
    enrol: bool = False,
) -> SeatTaken:
    """`turn_seconds` is the limit that the guest was shown. With `enrol`, a guest who has no
    profile gets one, unless the seat is refused."""
    if invitation == seating.OPEN_INVITATION and not context.services.settings.open_tables:
        raise Refusal(403, "no_open_tables")
    name, player = cleaned(name), await context.player()

    def sit_down(table: Table) -> tuple[int, str]:
        seating.check_limit(table, turn_seconds)
        return seating.join(table, invitation, name, seat, request, player)

    if enrol and player is None:
        sit_down((await context.tables.read(id)).draft())
        with suppress(Refusal):  # A seat needs no profile.
            player = await context.enrol(name, request)
    _, (taken, token) = await context.tables.change(id, sit_down)
    return {"seat": taken, "token": token}


@use_case
async def start(context: ServerContext, id: str, bot: str | None = None) -> State | Lobby:
    return await change_as_player(context, id, partial(seating.start, bot=seating.level(bot)))


@use_case
async def reseat(context: ServerContext, id: str, seat: int, bot: str | None = None) -> None:
    token, level = context.token, seating.level(bot)
    await context.tables.change(id, lambda it: seating.reseat(it, it.player(token), seat, level))


@use_case
async def new_link(context: ServerContext, id: str, seat: int, request: RequestKey) -> SeatTaken:
    _, token = await context.tables.change(
        id, lambda table: seating.new_link(table, table.player(context.token), seat, request)
    )
    return {"seat": seat, "token": token}


@use_case
async def limit(context: ServerContext, id: str, turn_seconds: TurnSeconds | None) -> State | Lobby:
    context.check_turn_seconds(turn_seconds)
    return await change_as_player(context, id, partial(seating.set_limit, seconds=turn_seconds))


@use_case
async def listing(context: ServerContext, id: str, listed: bool) -> State | Lobby:
    if listed:
        if not context.services.settings.open_tables:
            raise Refusal(403, "no_open_tables")
        context.services.listings.spend(context.client)
    return await change_as_player(context, id, partial(seating.set_listed, listed=listed))


@use_case
async def open_tables(context: ServerContext) -> list[OpenTable]:
    most = SHOWN if context.services.settings.open_tables else 0
    return await context.store.query(index.open_now, context.now(), most)


@use_case
async def qr(
    context: ServerContext, text: Annotated[str, msgspec.Meta(max_length=400, pattern=r"^[!-~]+$")]
) -> list[str]:
    """Each row is its modules, as 0 and 1."""
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m", mask=2).matrix]
