"""The operator's commands. They run in another process, through the same code as a request."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import TypeVar

import sqlalchemy as sql

from rokoko.server.club import Club
from rokoko.server.refusals import SetupError
from rokoko.server.repository import Repository
from rokoko.server.store import database, index, migrations, players, results, schema, transfer
from rokoko.server.store.store import Store
from rokoko.table.table import Table
from rokoko.words.typed import look

T = TypeVar("T")


def run(url: sql.URL, command: Callable[..., Awaitable[T]], *args: str) -> T:
    # It must neither make a database, nor migrate one under an earlier release's server.
    with transfer.snapshot(url) as (_, version):
        if version != migrations.HEAD:
            raise SetupError("earlier_database", name=database.describe(url))

    async def with_club() -> T:
        async with aclosing(Store(database.connect(url))) as store:
            return await command(Club(store, Repository(store, idle_seconds=1)), *args)

    return asyncio.run(with_club())


async def find(club: Club, part: str) -> dict[str, str]:
    """Names by id. Accents and letters that look alike count as they do at a table."""
    named = sql.select(schema.players.c.id, schema.players.c.name)
    rows = await club.store.query(lambda c: c.execute(named).all())
    return {row.id: row.name for row in rows if row.name and look(part) in look(row.name)}


async def remove_name(club: Club, name: str) -> tuple[int, int]:
    """Erases a name. Returns how many players and seats had it. A player's becomes `#ID`."""

    def seats_at(table: Table) -> list[int]:
        return [n for n in table.people if look(table.seats[n].name or "") == look(name)]

    def edit(table: Table) -> int:
        for seat in (found := seats_at(table)):
            table.seats[seat].name = None
        return len(found)

    bearers = [who for who, it in (await find(club, name)).items() if look(it) == look(name)]
    lines = await club.store.query(index.open_now, time.time(), None)
    tables = await club.tables.read_all(line["id"] for line in lines)
    for player in bearers:
        tables += [table async for table, _ in club.tables_of(player)]
    seats = 0
    for table in {table.id: table for table in tables if seats_at(table)}.values():
        for seat in seats_at(table):
            await club.blank_chat(table.id, None, table.seats[seat].name)
        seats += (await club.tables.change(table.id, edit))[1]
    for player in bearers:
        await club.rename(player, f"#{player[:6]}")
    return len(bearers), seats


async def remove_player(club: Club, player: str) -> str:
    row = await club.store.query(players.read, player)
    await club.erase(player)
    return str(row.name)


async def rebuild_ratings(club: Club) -> tuple[int, int]:
    # Not through the store, which gives up on whatever takes more than a few seconds.
    with database.explained(club.store.engine.url), club.store.engine.begin() as connection:
        return results.rebuild(connection)
