"""The one way to read or change a table.

A change is made on a draft and stored only if the row is still at the revision that the draft
came from. If another process got there first, it is tried again on what that process stored. So
the database orders each game's moves, and the cache here can be stale without harm.
"""

import time
from collections.abc import Callable
from typing import TypeVar

import msgspec
from cachetools import LRUCache, TTLCache

from rokoko.components import ComponentSet, validate_components
from rokoko.server.limits import KeyedSemaphore
from rokoko.server.refusals import Refusal
from rokoko.server.store import index
from rokoko.server.store.store import Row, Store
from rokoko.service.ports import Tables
from rokoko.table import bots, scheduler
from rokoko.table.errors import WordedError
from rokoko.table.table import Table, restore
from rokoko.table.tokens import digest, is_game_id

LEASE = 3.0
"""Seconds for which a bot's turn is left to the process that has it, unless that renews it."""

_MOST_CACHED = 4000

T = TypeVar("T")


def due(table: Table, bots_at: float) -> float | None:
    """When some process must next look at this table, if no request does."""
    moment = scheduler.due(table)
    return moment if bots.to_move(table) is None else min(bots_at, moment or bots_at)


class Repository(Tables):
    def __init__(self, store: Store, idle_seconds: float) -> None:
        self._store = store
        self._cache: TTLCache[str, Table] = TTLCache(_MOST_CACHED, idle_seconds)
        self._sets: LRUCache[str, ComponentSet] = LRUCache(64)
        self._writers = KeyedSemaphore(1)
        self.before_storing: list[Callable[[Table], None]] = []
        """Called with a draft, which they may add to, though it may yet fail to be stored."""
        self.on_stored: list[Callable[[Table], None]] = []
        """Called after this process stores a table."""

    def forget_idle(self) -> None:
        self._cache.expire()

    async def add(self, table: Table) -> None:
        """Store a new table, unless one with its id is there already."""
        # A set is stored once, however many games use it.
        components = table.game.components
        table.components = key = digest(components.fingerprint)
        if key not in self._sets:
            await self._store.add_components(key, components.fingerprint)
            self._sets[key] = components
        if await self._store.add(self._next_row(table), index.update(None, table)):
            self._stored(table)

    async def read(self, game_id: str) -> Table:
        """The table as it is stored now."""
        if not is_game_id(game_id):
            raise Refusal(404, "no_such_game")
        cached = self._cache.get(game_id)
        if cached is not None and await self._store.is_at(game_id, cached.revision):
            return cached
        row = await self._store.read(game_id)
        if row is None:
            raise Refusal(404, "no_such_game")
        table = await self._restore(row)
        self._remember(table)
        return table

    async def change(self, game_id: str, edit: Callable[[Table], T]) -> tuple[Table, T]:
        """Apply `edit`, which may run more than once, and return when the result is stored."""
        async with self._writers.turn(game_id):
            table = self._cache.get(game_id) or await self.read(game_id)
            while True:
                draft = table.draft()
                try:
                    result = edit(draft)
                except WordedError:
                    newest = await self.read(game_id)
                    if newest.revision == table.revision:
                        raise
                    table = newest
                    continue
                if await self._store.replace(self._next_row(draft), index.update(table, draft)):
                    self._stored(draft)
                    return draft, result
                self._cache.pop(game_id, None)
                table = await self.read(game_id)

    def _next_row(self, table: Table) -> Row:
        now = time.time()
        scheduler.advance(table, now)
        for finish in self.before_storing:
            finish(table)
        document = msgspec.json.encode(table.document()).decode()
        return Row(
            table.id, table.revision, table.components, document, now, due(table, now + LEASE)
        )

    def _stored(self, table: Table) -> None:
        self._remember(table)
        for listener in self.on_stored:
            listener(table)

    def _remember(self, table: Table) -> None:
        known = self._cache.get(table.id)
        if known is None or known.revision < table.revision:
            self._cache[table.id] = table

    async def _restore(self, row: Row) -> Table:
        components = self._sets.get(row.components)
        if components is None:
            text = await self._store.components(row.components)
            components = self._sets[row.components] = validate_components(msgspec.json.decode(text))
        table = restore(row.id, msgspec.json.decode(row.document), components)
        table.components, table.revision = row.components, row.revision
        table.updated = row.updated_at
        if table.status == "over":
            table.ended = table.ended or row.updated_at
        return table
