"""Our page's routes for the cookie's player: their name, devices, codes and data."""

import time

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from rokoko.club import history
from rokoko.club import players as rules
from rokoko.club.contract import Account
from rokoko.server.club import listed_games
from rokoko.server.routes.bodies import Body, Name, RequestKey, Token
from rokoko.server.routes.calls import Call, Caller, answer
from rokoko.server.routes.playing import KnownGames
from rokoko.server.store import leagues, players, results
from rokoko.table.tokens import digest

router = APIRouter(prefix="/me")

_SEEN_SECONDS = 3600


class Renaming(Body):
    name: Name


class Naming(Renaming):
    request: RequestKey


class SigningIn(Body):
    code: Token
    request: RequestKey


class SigningOut(Body):
    device: Token


async def changing(call: Caller) -> str:
    """The player, who is about to change something."""
    player = await call.signed_in()
    call.services.club_changes.spend(call.client)
    return player


async def _account(call: Caller, player: str, new_key: str = "") -> Response:
    identities, store = call.services.identities, call.services.store
    key = digest(new_key) if new_key else identities.key_of(call.request)

    def find(connection: Connection) -> Account:
        row, named = players.read(connection, player), leagues.of_player(connection, player)
        return {
            "player": players.public(row),
            "has_recovery": row.recovery is not None,
            "highest_beaten": history.highest_beaten(results.totals_of(row)),
            "games": listed_games(connection, player),
            "devices": players.list_devices(connection, player, key),
            "leagues": [{"id": league, "name": name} for league, name in named.items()],
        }

    account = await store.query(find)
    lately = time.time() - _SEEN_SECONDS
    if key and any(it["this"] and it["seen"] < lately for it in account["devices"]):
        await store.write(lambda c: players.mark_seen(c, key))
    response = answer(account)
    identities.set_cookie(call.request, response, new_key)
    return response


@router.get("")
async def read_account(call: Call) -> Response:
    player = await call.player()
    return await _account(call, player) if player else answer({"player": None})


@router.post("")
async def enrol(call: Call, sent: Naming) -> Response:
    """A device that has a player keeps it, with its name."""
    if player := await call.player():
        return await _account(call, player)
    call.services.new_players.spend(call.client)
    return await _account(
        call, *await call.services.identities.enrol(call.request, sent.name, sent.request)
    )


@router.post("/name")
async def rename(call: Call, sent: Renaming) -> Response:
    await call.services.club.rename(player := await changing(call), sent.name)
    return await _account(call, player)


@router.post("/seats")
async def claim_seats(call: Call, known: KnownGames) -> Response:
    await call.services.club.claim(await changing(call), {it.id: it.tokens for it in known.games})
    return answer({})


@router.post("/link")
async def new_link_code(call: Call) -> Response:
    player, code = await changing(call), rules.new_link_code()
    await call.services.store.write(
        lambda c: players.set_link(c, player, digest(rules.plain_code(code)))
    )
    return answer({"code": code, "seconds": rules.LINK_SECONDS})


@router.post("/recovery")
async def new_recovery_code(call: Call) -> Response:
    player, code = await changing(call), rules.new_recovery_code()
    await call.services.store.write(
        lambda c: players.change(c, player, recovery=digest(rules.plain_code(code)))
    )
    return answer({"code": code})


@router.post("/sign-in")
async def sign_in(call: Call, sent: SigningIn) -> Response:
    return await _account(
        call, *await call.services.identities.sign_in(call.request, sent.code, sent.request)
    )


@router.post("/sign-out")
async def sign_out(call: Call, sent: SigningOut) -> Response:
    player = await changing(call)
    await call.services.store.write(lambda c: players.sign_out(c, player, sent.device))
    return await read_account(call)


@router.get("/export")
async def export(call: Call) -> Response:
    player = await call.signed_in()
    call.services.exports.spend(player)
    parts = call.services.club.export(player, call.lang)
    return StreamingResponse(parts, 200, {"cache-control": "no-store"}, "application/json")


@router.post("/delete")
async def delete(call: Call) -> Response:
    await call.services.club.erase(await changing(call))
    return answer({"player": None})
