"""A game in progress."""

import time
from collections.abc import Callable
from typing import Any

from rokoko.pocket.door import Caller, call
from rokoko.pocket.host import Refusal
from rokoko.table import box as pieces
from rokoko.table import play as moving
from rokoko.table import states
from rokoko.table.table import Table


def _state(caller: Caller, table: Table, since: int | None, epoch: int | None) -> object:
    cursor = states.Cursor(since, epoch)
    return states.page_state(table, caller.token, caller.lang, cursor, time.time())


async def _change(caller: Caller, id: str, edit: Callable[[Table, int], None]) -> Table:
    return await caller.door.tables.change(id, lambda it: edit(it, it.player(caller.token)))


@call
async def state(
    caller: Caller, id: str, since: int | None = None, epoch: int | None = None
) -> object:
    return _state(caller, await caller.door.tables.read(id), since, epoch)


@call
async def box(caller: Caller, id: str) -> object:
    return pieces.box(await caller.door.tables.read(id), caller.lang)


@call
async def play(
    caller: Caller,
    id: str,
    version: int,
    moves: list[str],
    hold: bool = False,
    since: int | None = None,
    epoch: int | None = None,
) -> object:
    def edit(table: Table, seat: int) -> None:
        moving.choose(table, seat, version, moves, time.time() if hold else None)

    return _state(caller, await _change(caller, id, edit), since, epoch)


@call
async def release(
    caller: Caller, id: str, version: int, since: int | None = None, epoch: int | None = None
) -> object:
    table = await _change(caller, id, lambda it, seat: moving.release(it, seat, version))
    return _state(caller, table, since, epoch)


@call
async def undo(caller: Caller, id: str, version: int, takeback: bool = False) -> object:
    table = await _change(
        caller, id, lambda it, seat: moving.undo(it, seat, version, takeback=takeback)
    )
    return _state(caller, table, None, None)


@call
async def position(caller: Caller, id: str, at: int, seat: int | None = None) -> object:
    return states.position(await caller.door.tables.read(id), caller.token, caller.lang, at, seat)


@call
async def record(caller: Caller, id: str) -> str:
    return states.record(await caller.door.tables.read(id))


@call
async def summaries(caller: Caller, games: list[dict[str, Any]]) -> object:
    found = []
    for game in games:
        try:
            found.append((await caller.door.tables.read(game["id"]), game["tokens"]))
        except Refusal as refusal:
            # One damaged game must not hide the others.
            if refusal.status == 503 or (refusal.status == 410 and len(games) == 1):
                raise
    return {"games": states.summaries(found, caller.lang)}
