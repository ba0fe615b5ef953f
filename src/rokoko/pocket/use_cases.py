"""The use cases that only the pocket edition has. See `rokoko.service`."""

from contextlib import suppress
from functools import partial

from rokoko.pocket.adapter import PocketContext
from rokoko.service.registry import use_case
from rokoko.table import bots, scheduler, states
from rokoko.table.errors import Conflict


@use_case
async def advance(context: PocketContext, id: str) -> float | None:
    """Plays a bot's turn or a hold, and returns in how many seconds the next hold falls due.
    A server has a scheduler for those; here the page of an open game asks."""
    table = await context.tables.read(id)
    due = scheduler.due(table)
    if due is not None and due <= context.now():
        await context.tables.change(id, lambda _: None)
    elif (seat := bots.to_move(table)) is not None:
        turn = await context.think(bots.job(table, seat, bots.level_of(table, seat), None))
        finish = partial(bots.finish, seat=seat, version=table.version(seat), turn=turn)
        with suppress(Conflict):
            await context.tables.change(id, finish)
    return due and max(0, due - context.now())


@use_case
async def delete_game(context: PocketContext, id: str) -> None:
    """A game that is kept on this device alone can be deleted, which frees its room."""
    await context.adapter.tables.delete(id)


@use_case
async def running_record(context: PocketContext, id: str) -> str:
    """A server keeps a running game's seed secret. Here it is on the player's own device anyway."""
    return states.record_so_far(await context.tables.read(id))
