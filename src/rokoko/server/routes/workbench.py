"""The editor's and the score pad's one call."""

from functools import partial

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict

from rokoko import workbench
from rokoko.server.routes.calls import Call, answer
from rokoko.server.routes.starting import run_chore

router = APIRouter()


class ToolUse(BaseModel):
    """The other keys are the tool's, and it checks them itself."""

    model_config = ConfigDict(extra="allow")
    tool: str


@router.post("/workbench")
async def use_tool(call: Call, sent: ToolUse) -> Response:
    job = partial(workbench.use, sent.tool, sent.model_extra or {}, call.lang)
    return answer(await run_chore(call, job, "slow_tool") if sent.tool in workbench.SLOW else job())
