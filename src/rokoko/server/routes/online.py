"""Our page's routes for playing with friends: the lobby, absence, chat and alerts."""

import time

import segno
from fastapi import APIRouter, Response
from pydantic import ConfigDict, Field

from rokoko.server.live import push, webpush
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Body, ChatLine, Level, RequestKey
from rokoko.server.routes.calls import Call, answer
from rokoko.server.routes.making import check_limit
from rokoko.server.routes.playing import change_as_player
from rokoko.server.settings import LONGEST_TURN
from rokoko.server.store import players
from rokoko.table import clocks, names, seating
from rokoko.table.table import Table

router = APIRouter()


class Occupant(Body):
    bot: Level | None = None


class Absence(Body):
    away: bool


class Limit(Body):
    turn_seconds: int | None = Field(ge=1, le=LONGEST_TURN)


class NewLink(Body):
    request: RequestKey


class Said(Body):
    text: ChatLine


class Link(Body):
    text: str = Field(max_length=400, pattern=r"^[!-~]+$")


class PushKeys(Body):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}={0,2}$")


class Device(Body):
    """A browser's PushSubscription. With no keys, it asks for no more alerts."""

    model_config = ConfigDict(extra="ignore")

    endpoint: str = Field(max_length=1000)
    keys: PushKeys | None = None


@router.post("/games/{id}/seats/{seat}")
async def reseat(call: Call, id: str, seat: int, sent: Occupant) -> Response:
    await call.services.tables.change(
        id, lambda table: seating.reseat(table, table.player(call.token), seat, sent.bot)
    )
    return answer({})


@router.post("/games/{id}/seats/{seat}/link")
async def new_link(call: Call, id: str, seat: int, sent: NewLink) -> Response:
    _, token = await call.services.tables.change(
        id, lambda table: seating.new_link(table, table.player(call.token), seat, sent.request)
    )
    return answer({"token": token})


@router.post("/games/{id}/away")
async def set_away(call: Call, id: str, sent: Absence) -> Response:
    return await change_as_player(
        call, id, lambda table, seat: clocks.set_away(table, seat, sent.away, time.time())
    )


@router.post("/games/{id}/limit")
async def set_limit(call: Call, id: str, sent: Limit) -> Response:
    check_limit(call, sent.turn_seconds)
    return await change_as_player(
        call, id, lambda table, seat: seating.set_limit(table, seat, sent.turn_seconds)
    )


@router.post("/games/{id}/chat")
async def chat(call: Call, id: str, said: Said) -> Response:
    services = call.services
    table = await services.tables.read(id)
    seat = table.player(call.token)
    services.chat_lines.spend(f"{id} {seat}")
    await services.store.add_chat(id, names.names(table, call.lang)[seat], said.text)
    services.hub.chatted(id)
    return answer({})


@router.post("/games/{id}/alerts")
async def set_alerts(call: Call, id: str, device: Device) -> Response:
    services, subscription = call.services, None
    if device.keys is not None:
        if not webpush.is_allowed(device.endpoint, services.settings.push_services):
            raise Refusal(422, "unknown_push_service")
        subscription = {"endpoint": device.endpoint, "lang": call.lang, **dict(device.keys)}
    # A player's alerts go with the device, to all their games, until it is signed out.
    player = await call.player()
    if player and (key := services.identities.key_of(call.request)):
        await services.store.write(lambda c: players.subscribe(c, key, subscription))

    def edit(table: Table) -> None:
        seat = table.player(call.token)
        push.unsubscribe(table, seat, device.endpoint)
        if subscription:
            is_theirs = player is not None and table.seats[seat].player == player
            push.subscribe(table, seat, None if is_theirs else subscription)

    await services.tables.change(id, edit)
    return answer({})


@router.post("/qr")
async def qr_code(link: Link) -> Response:
    """A POST, since the link may hold a token, and a URL would reach a proxy's log."""
    code = segno.make_qr(link.text, error="m", mask=2)
    return answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
