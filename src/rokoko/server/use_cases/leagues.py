"""Leagues. A league's id is the link to its standings."""

import asyncio
from base64 import b64encode
from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta
from sqlalchemy import Connection

from rokoko.club import leagues as rules
from rokoko.club import seasons, spreadsheets
from rokoko.club.contract import LeaguePage
from rokoko.club.leagues import League, Member
from rokoko.club.standings import league_page
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.server.context import ServerContext
from rokoko.server.store import leagues, players
from rokoko.service.fields import RequestKey, Token, TurnSeconds
from rokoko.service.registry import use_case
from rokoko.table.names import cleaned

Entries = Annotated[list[seasons.ResultEntry], Meta(max_length=MAX_PLAYERS)]


async def _change(
    context: ServerContext, id: str, edit: Callable[[League, str], None]
) -> LeaguePage:
    player = await context.acting_player()
    changed = await context.store.write(leagues.change, id, lambda it: edit(it, player))
    if changed.players:
        await context.services.club.open_tables_of(changed)
    return league_page(changed, player)


@use_case
async def found_league(
    context: ServerContext,
    name: str,
    table_size: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)],
    turn_seconds: TurnSeconds,
    request: RequestKey,
    rated: bool = False,
) -> LeaguePage:
    context.check_turn_seconds(turn_seconds)
    name, player = cleaned(name), await context.acting_player()

    def work(connection: Connection) -> League:
        called = cleaned(players.read(connection, player).name)
        founder = Member(name=called, player=player, active=True)
        founded = rules.found(name, founder, table_size, turn_seconds, rated, request)
        leagues.add(connection, founded)
        return leagues.read(connection, founded.id)

    return league_page(await context.store.write(work), player)


@use_case
async def league(context: ServerContext, id: str) -> LeaguePage:
    return league_page(await context.store.query(leagues.read, id), await context.player())


@use_case
async def standings(
    context: ServerContext, id: str, season: int, ending: Literal["csv", "xlsx"]
) -> str:
    """The file, in base64."""
    write = spreadsheets.as_csv if ending == "csv" else spreadsheets.as_workbook
    league = await context.store.query(leagues.read, id)
    return b64encode(await asyncio.to_thread(write, league, season, context.lang)).decode()


@use_case
async def check_league_name(context: ServerContext, id: str, invitation: Token, name: str) -> None:
    """Refuses what `join_league` would. A visitor asks first, so as to make no profile in vain."""
    league = await context.store.query(leagues.read, id)
    rules.join(league, invitation, await context.player() or "new", cleaned(name))


@use_case
async def join_league(context: ServerContext, id: str, invitation: Token, name: str) -> LeaguePage:
    return await _change(context, id, lambda it, by: rules.join(it, invitation, by, cleaned(name)))


@use_case
async def remove_member(context: ServerContext, id: str, member: int) -> LeaguePage:
    before = await context.store.query(leagues.read, id)
    page = await _change(context, id, lambda it, by: rules.remove(it, by, member))
    if player := before.members[member]["player"]:
        await context.services.club.release_from_league(id, player)
    return page


@use_case
async def plan_rounds(
    context: ServerContext, id: str, rounds: Annotated[int, Meta(ge=0, le=seasons.ROUNDS)]
) -> LeaguePage:
    return await _change(context, id, lambda it, by: seasons.plan(it, by, rounds, context.now()))


@use_case
async def close_season(context: ServerContext, id: str, season: int) -> LeaguePage:
    return await _change(context, id, lambda it, by: seasons.close(it, by, season, context.now()))


@use_case
async def enter_result(
    context: ServerContext, id: str, entries: Entries, request: RequestKey
) -> LeaguePage:
    now = context.now()
    return await _change(context, id, lambda it, by: seasons.enter(it, by, entries, request, now))


@use_case
async def correct_result(
    context: ServerContext, id: str, result: Token, entries: Entries
) -> LeaguePage:
    return await _change(context, id, lambda it, by: seasons.correct(it, by, result, entries))
