"""Our page's routes to the coach."""

from fastapi import APIRouter, Response

from rokoko.coach import lesson
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Versioned
from rokoko.server.routes.calls import Call, answer
from rokoko.server.tables.table import Table
from rokoko.server.thinking.coaching import hints_allowed

router = APIRouter()


@router.get("/lesson")
async def read_lesson() -> Response:
    return answer(lesson.script())


@router.post("/games/{id}/hints")
async def ask_for_hints(call: Call, id: str, sent: Versioned) -> Response:
    keeper = call.services.keeper
    table = await keeper.read(id)
    seat = table.player(call.token)
    if not hints_allowed(table):
        raise Refusal(403, "hints_off")
    if sent.version != table.version(seat):
        raise Refusal(409, "stale_version")
    if seat not in table.to_move:
        raise Refusal(409, "nothing_to_hint")
    hints = await call.services.coaching.hints(table, seat, call.client, call.lang)

    def count(draft: Table) -> None:
        draft.seats[seat].hints += 1

    # Nobody reads a hint before the whole table has been told of it.
    await keeper.change(id, count)
    return answer({"hints": hints})


@router.post("/games/{id}/review")
async def ask_for_review(call: Call, id: str) -> Response:
    """Ask again until `review` is there: `done` of `total` turns are judged so far."""
    table = await call.services.keeper.read(id)
    table.viewer(call.token)
    table.check_over()
    return answer(await call.services.coaching.review(table, call.client, call.lang))
