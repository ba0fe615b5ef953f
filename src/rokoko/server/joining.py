"""Merging two profiles. Both stay whole until the last step, so a failed merge can be repeated."""

from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from rokoko.club.leagues import hand_over
from rokoko.club.memory.entries import KINDS, FinishedGame
from rokoko.server.memory import ServerMemory
from rokoko.server.store import leagues, players
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId

if TYPE_CHECKING:
    from rokoko.server.services import Services

_AT_ONCE = 100


async def join(services: "Services", own: str, other: str) -> str:
    """Returns the profile that remains: the one with more rated games, as ratings cannot merge."""
    if own == other:
        return own
    rows = await services.store.query(lambda c: [players.read(c, it) for it in (own, other)])
    recovery = rows[1].recovery or rows[0].recovery
    absorbed, kept = sorted(rows, key=lambda row: (bool(row.name), row.rated_games))
    await _copy_memory(ServerMemory(services, absorbed.id), ServerMemory(services, kept.id))

    def reseat(table: Table) -> None:
        seat = table.find(PlayerId(absorbed.id))
        if seat is not None and table.find(PlayerId(kept.id)) is None:
            table.seats[seat].player = kept.id

    async for table, _ in services.club.tables_of(absorbed.id):
        await services.tables.change(table.id, reseat)

    def finish(connection: Connection) -> None:
        players.lock(connection, [own, other])
        leagues.change_all_of(connection, absorbed.id, partial(hand_over, heir=kept.id))
        players.hand_over(connection, absorbed.id, kept.id)
        players.erase(connection, absorbed.id)
        players.change(connection, kept.id, recovery=recovery)

    await services.store.write(finish)
    return str(kept.id)


async def _copy_memory(source: ServerMemory, target: ServerMemory) -> None:
    for kind in KINDS.values():
        after = ""
        while some := await source.some(kind, _AT_ONCE, after):
            await target.keep(*(it.portable() if kind is FinishedGame else it for it in some))
            after = some[-1].id
