"""Component sets, the editor and the score pad. The workbench is imported when it is first used."""

from functools import partial
from typing import Any

from rokoko.pocket.door import Caller, call


@call
async def check_set(caller: Caller, file: bytes) -> object:
    from rokoko.workbench import read_set

    return await caller.door.host.think(partial(read_set, file, caller.lang))


@call
async def workbench(caller: Caller, tool: str, **args: Any) -> object:
    from rokoko.workbench import SLOW, use

    job = partial(use, tool, args, caller.lang)
    return await caller.door.host.think(job) if tool in SLOW else job()
