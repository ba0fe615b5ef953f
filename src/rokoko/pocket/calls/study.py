"""Puzzles and studies. They are imported when they are first used."""

from functools import partial
from typing import Any

from rokoko.pocket.door import Caller, call


@call
async def study(caller: Caller, tool: str, **args: Any) -> object:
    from rokoko.table.study import SLOW, use

    job = partial(use, tool, args, caller.lang)
    if tool not in SLOW:
        return job()
    caller.door.reviews.give_way()
    return await caller.door.host.think(job)


@call
async def study_link(caller: Caller, id: str, at: int) -> object:
    from rokoko.table.study import links

    table = await caller.door.tables.read(id)
    position = links.link_to(table, caller.token, at)
    if table.status != "over":
        await caller.door.tables.change(id, lambda it: links.count_study(it, caller.token))
    return {"position": position}
