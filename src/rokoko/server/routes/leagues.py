"""Our page's routes for leagues. A league's id is the link to its standings."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field
from sqlalchemy import Connection

from rokoko.club import leagues as rules
from rokoko.club import seasons, standings
from rokoko.club.leagues import League, Member
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.server.routes.account import changing
from rokoko.server.routes.bodies import Body, Name, RequestKey, Token
from rokoko.server.routes.calls import Call, Caller, answer, checked_id
from rokoko.server.routes.making import check_limit
from rokoko.server.settings import LONGEST_TURN
from rokoko.server.store import leagues, players

router = APIRouter(prefix="/leagues")


class Founding(Body):
    name: Name
    table_size: int = Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)
    turn_seconds: int = Field(ge=1, le=LONGEST_TURN)
    rated: bool = False
    request: RequestKey


class Joining(Body):
    invitation: Token
    name: Name


class Removing(Body):
    member: int


class Planning(Body):
    rounds: int = Field(ge=0, le=seasons.ROUNDS)


class Closing(Body):
    season: int


class Entry(Body):
    name: Name
    total: int = Field(ge=0, le=9999)
    won: bool = False


class Sheet(Body):
    entries: Annotated[list[Entry], Field(max_length=MAX_PLAYERS)]

    def lines(self) -> list[seasons.Entry]:
        return [seasons.Entry(it.name, it.total, it.won) for it in self.entries]


class NewSheet(Sheet):
    request: RequestKey


async def _read(call: Caller, league_id: str) -> League:
    checked_id(league_id, "no_such_league")
    return await call.services.store.query(lambda c: leagues.read(c, league_id))


async def _change(call: Caller, league_id: str, edit: Callable[[League, str], None]) -> Response:
    checked_id(league_id, "no_such_league")
    player = await changing(call)
    league = await call.services.store.write(
        lambda c: leagues.change(c, league_id, lambda league: edit(league, player))
    )
    if league.players:
        await call.services.club.open_tables_of(league)
    return answer(standings.page(league, player))


@router.post("", status_code=201)
async def found(call: Call, sent: Founding) -> Response:
    check_limit(call, sent.turn_seconds)
    player = await changing(call)

    def work(connection: Connection) -> League:
        founder = Member(name=players.read(connection, player).name, player=player, active=True)
        league = rules.found(
            sent.name, founder, sent.table_size, sent.turn_seconds, sent.rated, sent.request
        )
        leagues.add(connection, league)
        return leagues.read(connection, league.id)

    return answer(standings.page(await call.services.store.write(work), player), 201)


@router.get("/{id}")
async def read_league(call: Call, id: str) -> Response:
    return answer(standings.page(await _read(call, id), await call.player()))


@router.get("/{id}/seasons/{season}.csv")
async def spreadsheet(call: Call, id: str, season: int) -> Response:
    text = standings.spreadsheet(await _read(call, id), season, call.lang)
    headers = {"content-disposition": f'attachment; filename="rokoko-season-{season}.csv"'}
    return Response(text, 200, headers | {"cache-control": "no-store"}, "text/csv")


@router.post("/{id}/join")
async def join(call: Call, id: str, sent: Joining) -> Response:
    return await _change(call, id, lambda it, by: rules.join(it, sent.invitation, by, sent.name))


@router.post("/{id}/remove")
async def remove(call: Call, id: str, sent: Removing) -> Response:
    return await _change(call, id, lambda it, by: rules.remove(it, by, sent.member))


@router.post("/{id}/rounds")
async def plan(call: Call, id: str, sent: Planning) -> Response:
    return await _change(call, id, lambda it, by: seasons.plan(it, by, sent.rounds, time.time()))


@router.post("/{id}/close")
async def close(call: Call, id: str, sent: Closing) -> Response:
    return await _change(call, id, lambda it, by: seasons.close(it, by, sent.season, time.time()))


@router.post("/{id}/results")
async def enter(call: Call, id: str, sent: NewSheet) -> Response:
    return await _change(
        call, id, lambda it, by: seasons.enter(it, by, sent.lines(), sent.request, time.time())
    )


@router.post("/{id}/results/{result}")
async def correct(call: Call, id: str, result: str, sent: Sheet) -> Response:
    return await _change(call, id, lambda it, by: seasons.correct(it, by, result, sent.lines()))
