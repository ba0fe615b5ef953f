"""The pages that have a game open, and keeping each of them up to date."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from rokoko.server.live.presence import Attendance, Presence
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.store.store import Store
from rokoko.server.tasks import Tasks
from rokoko.table import contract, states
from rokoko.table.table import Table

Send = Callable[[dict[str, Any]], Awaitable[None]]

_PAGES_FOR_A_SEAT = 10


def page_state(table: Table, token: str | None, lang: str, cursor: states.Cursor) -> contract.Sent:
    state = _prepared(table, token, lang, cursor).copy()
    state["now"] = time.time()
    return state


# A mover's page is told twice within a moment: in the answer, and on its socket.
@cached(LRUCache(32), key=lambda table, *asked: (table.id, table.revision, *asked))
def _prepared(table: Table, token: str | None, lang: str, cursor: states.Cursor) -> contract.Sent:
    return states.page_state(table, token, lang, cursor, table.updated)


class WatchRequest(NamedTuple):
    """What a page asks to be shown: one seat's view, though it may hold other seats too."""

    token: str | None
    others: list[str]
    lang: str


class Watcher:
    """One page. It holds what is owed, not a queue of messages, so a slow page costs no memory."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.request = WatchRequest(None, [], "en")
        self.cursor = states.Cursor()
        self.seats: frozenset[int] = frozenset()
        self.revision = 0
        self.chat_read = 0
        self.owed_table: Table | None = None
        self.owed_presence = False
        self.owed_chat = False
        self.woken = asyncio.Event()

    def offer(self, table: Table) -> None:
        if table.revision > self.revision:
            self.revision, self.owed_table = table.revision, table
            self.woken.set()


class Hub:
    def __init__(self, settings: Settings, store: Store, tables: Repository) -> None:
        self._settings = settings
        self._store = store
        self._tables = tables
        self._rooms: dict[str, set[Watcher]] = {}
        self._stale: set[str] = set()
        self._refreshing: set[str] = set()
        self._tasks = Tasks()
        self.presence = Presence(store, self._presence_changed)
        tables.on_stored.append(self._spread)

    def start(self) -> None:
        if self._store.is_shared:
            self._tasks.start(self.presence.keep_announcing())

    async def close(self) -> None:
        await self._tasks.cancel()

    async def watch(self, watcher: Watcher, request: WatchRequest, cursor: states.Cursor) -> None:
        """Begin, or begin again after a change of seat or language."""
        table = await self._tables.read(watcher.game_id)
        seat = table.viewer(request.token)
        room = self._rooms.get(table.id, set())
        peers = [other for other in room if other is not watcher]
        if seat is None:
            most, count = self._settings.spectators, sum(not other.seats for other in peers)
        else:
            most, count = _PAGES_FOR_A_SEAT, sum(seat in other.seats for other in peers)
        if count >= most:
            raise Refusal(429, "too_many_connections", n=most)
        self._rooms.setdefault(table.id, room).add(watcher)
        watcher.request, watcher.cursor, watcher.revision = request, cursor, 0
        self._seat(watcher, table)
        watcher.offer(table)
        watcher.owed_presence = True
        watcher.owed_chat = len(table.seats) - len(table.bots) > 1
        # A move may have been stored while that read was on its way.
        self.refresh(table.id)

    def leave(self, watcher: Watcher) -> None:
        room = self._rooms.get(watcher.game_id, set())
        room.discard(watcher)
        if not room:
            self._rooms.pop(watcher.game_id, None)
        self._count(watcher.game_id)

    async def feed(self, watcher: Watcher, send: Send) -> None:
        """Send this page what it is owed, for as long as it is there."""
        while True:
            await watcher.woken.wait()
            watcher.woken.clear()
            if watcher.owed_table is not None:
                await send(
                    {"type": "state", "state": self._next_state(watcher, watcher.owed_table)}
                )
            if watcher.owed_presence:
                watcher.owed_presence = False
                seats, spectators = self.presence.at(watcher.game_id)
                await send({"type": "presence", "seats": sorted(seats), "spectators": spectators})
            # The chat is the players' own: it is where they would talk about their hands.
            if watcher.owed_chat and watcher.seats:
                watcher.owed_chat = False
                if lines := await self._store.chat(watcher.game_id, after=watcher.chat_read):
                    watcher.chat_read = lines[-1]["number"]
                    await send({"type": "chat", "lines": lines})

    def _next_state(self, watcher: Watcher, table: Table) -> contract.Sent:
        watcher.owed_table = None
        self._seat(watcher, table)
        state = page_state(table, watcher.request.token, watcher.request.lang, watcher.cursor)
        watcher.cursor = (
            states.Cursor(state["at"], state["epoch"]) if table.started else states.Cursor()
        )
        return state

    def _seat(self, watcher: Watcher, table: Table) -> None:
        found = (
            table.find(token) for token in (watcher.request.token, *watcher.request.others) if token
        )
        watcher.seats = frozenset(seat for seat in found if seat is not None)
        self._count(table.id)

    def _count(self, game_id: str) -> None:
        room = self._rooms.get(game_id, ())
        seats = frozenset(seat for watcher in room for seat in watcher.seats)
        self.presence.set_here(game_id, Attendance(seats, sum(not w.seats for w in room)))

    def _spread(self, table: Table) -> None:
        for watcher in self._rooms.get(table.id, ()):
            watcher.offer(table)

    def _presence_changed(self, game_id: str) -> None:
        for watcher in self._rooms.get(game_id, ()):
            watcher.owed_presence = True
            watcher.woken.set()

    def chatted(self, game_id: str) -> None:
        for watcher in self._rooms.get(game_id, ()):
            watcher.owed_chat = True
            watcher.woken.set()

    async def check(self, watcher: Watcher) -> None:
        """Catches what no announcement told of, such as a commit whose answer was lost."""
        if not await self._store.is_at(watcher.game_id, watcher.revision):
            self.refresh(watcher.game_id)

    def refresh(self, game_id: str) -> None:
        """Read a game that may have changed without this process, and pass on what is new."""
        if game_id in self._rooms:
            self._stale.add(game_id)
            if game_id not in self._refreshing:
                self._refreshing.add(game_id)
                self._tasks.start(self._refresh(game_id))

    async def _refresh(self, game_id: str) -> None:
        try:
            while game_id in self._stale:
                self._stale.discard(game_id)
                # If the database is away, `catch_up` follows when it is back.
                with suppress(Refusal):
                    self._spread(await self._tables.read(game_id))
        finally:
            self._refreshing.discard(game_id)

    def hear(self, message: dict[str, Any]) -> None:
        """Another process's announcement."""
        for game_id in message.get("changed", ()):
            self.refresh(game_id)
        if "chat" in message:
            self.chatted(message["chat"])
        if "present" in message:
            self.presence.hear(message)

    def catch_up(self) -> None:
        self.presence.start_afresh()
        for game_id in self._rooms:
            self.refresh(game_id)
            self.chatted(game_id)
