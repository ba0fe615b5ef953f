"""Our page's routes to the coach."""

from fastapi import APIRouter, Response

from rokoko.coach import lesson
from rokoko.server.routes.bodies import Name, Repeatable, Versioned
from rokoko.server.routes.calls import Call, answer
from rokoko.server.routes.making import store_new
from rokoko.table import making

router = APIRouter()


class Learner(Repeatable):
    name: Name


@router.post("/lesson", status_code=201)
async def start_lesson(call: Call, sent: Learner) -> Response:
    return await store_new(call, making.lesson(sent.name, sent.request))


@router.get("/lesson")
async def read_lesson() -> Response:
    return answer(lesson.script())


@router.post("/games/{id}/hints")
async def ask_for_hints(call: Call, id: str, sent: Versioned) -> Response:
    table = await call.services.tables.read(id)
    seat = table.player(call.token)
    hints = await call.services.coaching.hints(table, seat, sent.version, call.client, call.lang)
    return answer({"hints": hints})


@router.post("/games/{id}/review")
async def ask_for_review(call: Call, id: str) -> Response:
    """Ask again until `review` is there: `done` of `total` turns are judged so far."""
    table = await call.services.tables.read(id)
    table.viewer(call.token)
    return answer(await call.services.coaching.review(table, call.client, call.lang))
