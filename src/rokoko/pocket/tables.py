"""Tables as rows. A change is stored only over the revision that it was made from, so two tabs
take turns: the one that comes second makes its change again, on what the first stored."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from rokoko.components import ComponentSet, validate_components
from rokoko.errors import InputError
from rokoko.pocket.host import Host, Refusal, Row, Write
from rokoko.service.ports import Tables
from rokoko.table import scheduler
from rokoko.table.copies import table_of, text_of
from rokoko.table.table import Table
from rokoko.table.tokens import digest

T = TypeVar("T")

DAMAGE = (InputError, ValueError, TypeError, LookupError, AttributeError)
"""What reading a row raises if it is not as we wrote it."""


@lru_cache(maxsize=8)
def set_of(text: str) -> ComponentSet:
    return validate_components(json.loads(text))


class Repository(Tables):
    """Beside each unfinished game is a row of the kind `running`, so that the page can list those
    games without reading the others."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._latest: tuple[Row, Table] | None = None
        """The last game read, cached because replaying it would be most of each call's time."""
        self._reading = asyncio.Lock()
        self._all_read = False

    async def add(self, table: Table, tokens: Sequence[str]) -> None:
        """Stores a new table, unless one with its id is there already."""
        await self._add_set(table)
        scheduler.advance(table, time.time())
        await self._store(table, tokens, None)

    async def add_copy(self, table: Table, tokens: Sequence[str]) -> None:
        """Stores an imported game, unless a readable one has its id. It replaces a damaged one."""
        await self._add_set(table)
        while not await self.readable(table.id):
            found = await self._host.get([("game", table.id)])
            over = found[0]["revision"] if found else None
            table.revision = (over or 0) + 1
            if await self._store(table, tokens, over):
                return

    async def _add_set(self, table: Table) -> None:
        """A set is stored once, however many games use it; a shipped one too, as it may change."""
        text = table.game.components.fingerprint
        table.components = digest(text)
        row = Row(kind="set", id=table.components, revision=0, text=text)
        await self._host.write([{"row": row, "over": None, "deletes": False}])

    async def delete(self, id: str) -> None:
        """Deletes a game. Its result stays in the player's memory."""
        from rokoko.pocket import memory

        await self.upgrade_old_games()
        table, done = await self.readable(id), False
        while not done:
            rows = await self._host.get([("game", id), ("running", id)])
            writes = [Write(row=row, over=row["revision"], deletes=True) for row in rows]
            writes += await memory.writes(self._host, memory.forgetting(table)) if table else []
            done = await self._host.write(writes)

    async def upgrade_old_games(self) -> None:
        """Version 1 of the store had no results. Its upgrade marked every game as unread."""
        async with self._reading:
            marks = [] if self._all_read else await self._host.page("running", "", 2**30, False)
            for id in [mark["id"] for mark in marks if mark["text"] == "unread"]:
                while not await self._host.write(await self._upgrade_writes(id)):
                    pass
            self._all_read = True

    async def _upgrade_writes(self, id: str) -> list[Write]:
        try:
            return await self._related_writes(id, await self.readable(id))
        except DAMAGE:
            return await self._related_writes(id, None)

    async def _related_writes(self, id: str, table: Table | None) -> list[Write]:
        """Returns the writes that go with a game's row: its `running` row, or else its result."""
        over = 0 if await self._host.get([("running", id)]) else None
        mark = Row(kind="running", id=id, revision=0, text="")
        writes = [Write(row=mark, over=over, deletes=not table or table.status == "over")]
        if table and table.status == "over":
            from rokoko.pocket import memory  # The first hand does not wait for it.

            writes += await memory.writes(self._host, memory.finishing(table))
        return writes

    async def read(self, id: str) -> Table:
        return (await self._read(id))[1]

    async def readable(self, id: str) -> Table | None:
        return next(iter(await self.read_all([id])), None)

    async def tokens(self, id: str) -> list[str]:
        return (await self._read(id))[0]["tokens"]

    async def change(self, id: str, edit: Callable[[Table], T]) -> tuple[Table, T]:
        while True:
            row, table = await self._read(id)
            draft = table.draft()
            result = edit(draft)
            scheduler.advance(draft, time.time())
            if await self._store(draft, row["tokens"], row["revision"]):
                return draft, result

    async def _store(self, table: Table, tokens: Sequence[str], over: int | None) -> bool:
        row = Row(kind="game", id=table.id, revision=table.revision, text=text_of(table))
        row["tokens"] = list(tokens)
        writes = [Write(row=row, over=over, deletes=False)]
        if over is None or table.status == "over":
            writes += await self._related_writes(table.id, table)
        if stored := await self._host.write(writes):
            self._latest = row, table
        return stored

    async def _read(self, id: str) -> tuple[Row, Table]:
        if not (found := await self._host.get([("game", id)])):
            raise Refusal(404, "no_such_game")
        (row,) = found
        if self._latest is None or self._latest[0] != row:
            try:
                (components,) = await self._host.get([("set", json.loads(row["text"])["set"])])
                table = table_of(id, row["text"], set_of(components["text"]))
            except DAMAGE as error:
                raise Refusal(410, "damaged_game") from error
            table.revision = row["revision"]
            self._latest = row, table
        return self._latest
