"""Our page's routes for tables that anyone may join."""

import time

import msgspec
from fastapi import APIRouter, Response

from rokoko.club.open_tables import SHOWN
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Body
from rokoko.server.routes.calls import Call, answer
from rokoko.server.routes.playing import change_as_player
from rokoko.server.store import index
from rokoko.table import seating

router = APIRouter()


class Listing(Body):
    listed: bool


@router.get("/open-tables")
async def open_tables(call: Call) -> Response:
    lines = []
    if call.services.settings.open_tables:
        lines = await call.services.store.query(lambda c: index.open_now(c, time.time(), SHOWN))
    return answer({"tables": list(map(msgspec.Raw, lines))})


@router.post("/games/{id}/listing")
async def set_listed(call: Call, id: str, sent: Listing) -> Response:
    if sent.listed:
        if not call.services.settings.open_tables:
            raise Refusal(403, "no_open_tables")
        call.services.listings.spend(call.client)
    return await change_as_player(
        call, id, lambda table, seat: seating.set_listed(table, seat, sent.listed)
    )
