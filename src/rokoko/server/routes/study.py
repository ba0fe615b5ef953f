"""Our page's routes to puzzles and studies."""

from functools import partial

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from rokoko.server.routes.calls import Call, answer
from rokoko.server.routes.workbench import ToolUse
from rokoko.table import study
from rokoko.table.study import links

router = APIRouter()


class Moment(BaseModel):
    at: int = Field(ge=0)


@router.post("/study")
async def use_study_tool(call: Call, sent: ToolUse) -> Response:
    job = partial(study.use, sent.tool, sent.model_extra or {}, call.lang)
    if sent.tool in study.SLOW:
        return answer(await call.services.coaching.ask(job, call.client))
    return answer(job())


@router.post("/games/{id}/study")
async def link_to_moment(call: Call, id: str, sent: Moment) -> Response:
    table = await call.services.tables.read(id)
    position = links.link_to(table, call.token, sent.at)
    if table.status != "over":
        await call.services.tables.change(id, lambda draft: links.count_study(draft, call.token))
    return answer({"position": position})
