"""Our page's routes for what a player has played."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from rokoko.server.routes.calls import Call, answer
from rokoko.server.store import index, results

router = APIRouter(prefix="/me")

_LINES = 20


@router.get("/profile")
async def profile(call: Call) -> Response:
    player = await call.signed_in()
    return answer(await call.services.store.query(lambda c: results.profile(c, player)))


@router.get("/history")
async def history(
    call: Call, before: Annotated[float | None, Query(allow_inf_nan=False)] = None
) -> Response:
    """`before` is the time of the last game that the page has."""
    player = await call.signed_in()
    games = await call.services.store.query(
        lambda c: results.lines(c, player, index.finished(c, player, _LINES + 1, before), call.lang)
    )
    return answer({"games": games[:_LINES], "more": len(games) > _LINES})
