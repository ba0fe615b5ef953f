"""The pages that have a game open, and keeping each of them up to date."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from cachetools import LRUCache, TTLCache, cached
from sqlalchemy import Connection

from rokoko.server.limits import KeyedSemaphore
from rokoko.server.live.presence import Presence
from rokoko.server.live.rooms import Room, Watcher
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.store import chat
from rokoko.server.store.store import Store
from rokoko.table import states
from rokoko.table.contract import Lobby, State
from rokoko.table.states import Cursor
from rokoko.table.table import Table
from rokoko.table.tokens import Credential

Send = Callable[[str], Awaitable[None]]
Authorize = Callable[[], Awaitable[None]]

_PAGES_FOR_A_SEAT = 10
_COUNTING_SECONDS = 1.0
"""How often at most everyone is told a new number of spectators."""


def page_state(table: Table, token: Credential | None, lang: str, cursor: Cursor) -> State | Lobby:
    state = _cached_state(table, token, lang, cursor).copy()
    state["now"] = time.time()
    return state


# Cached, since a mover's page is sent the same state twice: in the answer, and on its socket.
@cached(LRUCache(32), key=lambda table, *asked: (table.id, table.revision, *asked))
def _cached_state(
    table: Table, token: Credential | None, lang: str, cursor: Cursor
) -> State | Lobby:
    return states.page_state(table, token, lang, cursor, table.updated)


@cached(TTLCache(32, 0.5), key=lambda table, *asked: (table.id, table.revision, *asked))
def _spectators_message(table: Table, lang: str, cursor: Cursor) -> str:
    return encoded(type="state", state=page_state(table, None, lang, cursor))


def encoded(**message: object) -> str:
    return msgspec.json.encode(message).decode()


def _chat_news(connection: Connection, watcher: Watcher) -> tuple[list[chat.Line], int]:
    """The lines that the page has not been sent, and how many its seats have not read."""
    game_id, readers = watcher.game_id, list(map(chat.reader_of, watcher.seats.values()))
    lines = chat.lines(connection, game_id, after=watcher.chat_sent)
    return lines, chat.unread(connection, {game_id: readers}).get(game_id, 0)


class Hub:
    def __init__(self, settings: Settings, store: Store, tables: Repository) -> None:
        self._settings = settings
        self._store = store
        self._tables = tables
        self._rooms: dict[str, Room] = {}
        self._stale: set[str] = set()
        self._refreshing = KeyedSemaphore(1)
        self.presence = Presence(store, self._presence_changed)
        tables.on_stored.append(self._broadcast)
        store.on_published.append(self.hear)

    async def watch(
        self, watcher: Watcher, held: list[Credential | None], lang: str, cursor: Cursor
    ) -> None:
        """Subscribes a page to its game: at first, and after a change of seat or language."""
        table = await self._tables.read(watcher.game_id)
        seat = table.viewer(held[0])
        most = self._settings.spectators if seat is None else _PAGES_FOR_A_SEAT
        room = self._rooms.setdefault(table.id, Room())
        if room.peers(watcher, seat) >= most:
            raise Refusal(429, "too_many_connections", n=most)
        watcher.held, watcher.lang, watcher.cursor, watcher.revision = held, lang, cursor, 0
        self._seat(watcher, table)
        watcher.offer(table)
        watcher.pending_presence = True
        watcher.pending_chat = len(table.seats) - len(table.bots) > 1
        # A move may have been stored, and offered to the others, while that read was on its way.
        if table.revision < room.revision:
            room.revision = 0
        self.refresh(table.id)

    def leave(self, watcher: Watcher) -> None:
        if room := self._rooms.get(watcher.game_id):
            room.discard(watcher)
            self.presence.set_here(watcher.game_id, room.attendance)
            if not (room.players or room.spectators):
                del self._rooms[watcher.game_id]

    def set_hidden(self, watcher: Watcher, hidden: bool) -> None:
        watcher.hidden = hidden
        self.presence.set_here(watcher.game_id, self._rooms[watcher.game_id].attendance)

    async def feed(self, watcher: Watcher, send: Send, authorize: Authorize) -> None:
        """Sends this page whatever is pending, until it closes. `authorize` raises once its
        device has been signed out, so it is asked before anything that only a seat may see."""
        while True:
            await watcher.woken.wait()
            watcher.woken.clear()
            if (table := watcher.pending_table) is not None:
                watcher.pending_table = None
                await authorize()
                await send(self._next_state(watcher, table))
            if watcher.pending_presence:
                watcher.pending_presence = False
                seats, spectators = self.presence.at(watcher.game_id)
                await send(encoded(type="presence", seats=sorted(seats), spectators=spectators))
            # The chat is the players' own: it is where they would talk about their hands.
            if watcher.pending_chat and watcher.seats:
                watcher.pending_chat = False
                lines, unread = await self._store.query(_chat_news, watcher)
                await authorize()
                if lines or watcher.chat_sent:
                    watcher.chat_sent = lines[-1]["number"] if lines else watcher.chat_sent
                    await send(encoded(type="chat", lines=lines, unread=unread))

    def _next_state(self, watcher: Watcher, table: Table) -> str:
        token, lang, cursor = watcher.held[0], watcher.lang, watcher.cursor
        if table.started:
            watcher.cursor = Cursor(table.game.move_count, table.epoch)
        if watcher.seats:
            self._seat(watcher, table)
        if token is None:
            return _spectators_message(table, lang, cursor)
        return encoded(type="state", state=page_state(table, token, lang, cursor))

    def _seat(self, watcher: Watcher, table: Table) -> None:
        found = (table.find(each) for each in watcher.held if each)
        watcher.seats = {seat: table.seats[seat] for seat in found if seat is not None}
        room = self._rooms[table.id]
        room.add(watcher)
        self.presence.set_here(table.id, room.attendance)

    def _broadcast(self, table: Table) -> None:
        if (room := self._rooms.get(table.id)) and table.revision > room.revision:
            room.revision = table.revision
            for watcher in room.watchers:
                watcher.offer(table)

    def _presence_changed(self, game_id: str) -> None:
        if room := self._rooms.get(game_id):
            if self.presence.at(game_id).seats != room.presence_sent.seats:
                self._send_presence(game_id, room)
            elif room.presence_timer is None:
                room.presence_timer = asyncio.get_running_loop().call_later(
                    _COUNTING_SECONDS, self._send_presence, game_id, room
                )

    def _send_presence(self, game_id: str, room: Room) -> None:
        if room.presence_timer:
            room.presence_timer.cancel()
        room.presence_sent, room.presence_timer = self.presence.at(game_id), None
        for watcher in room.watchers:
            watcher.pending_presence = True
            watcher.woken.set()

    def _wake_for_chat(self, game_id: str, rewritten: bool = False) -> None:
        if room := self._rooms.get(game_id):
            for watcher in room.players:
                watcher.pending_chat = True
                watcher.chat_sent = 0 if rewritten else watcher.chat_sent
                watcher.woken.set()

    async def check(self, watcher: Watcher) -> None:
        """Refreshes a game whose change was never announced, as when a commit's answer was lost."""
        if not await self._store.is_at(watcher.game_id, watcher.revision):
            self.refresh(watcher.game_id)

    def refresh(self, game_id: str) -> None:
        """Read a game that may have changed without this process, and pass on what is new."""
        if game_id in self._rooms and game_id not in self._stale:
            self._stale.add(game_id)
            self._store.tasks.start(self._refresh(game_id))

    async def _refresh(self, game_id: str) -> None:
        """If the database is away, `catch_up` follows when it is back."""
        async with self._refreshing.turn(game_id):
            self._stale.discard(game_id)
            self._broadcast(await self._tables.read(game_id))

    def hear(self, message: dict[str, Any]) -> None:
        """Takes what this process or another has announced through the store."""
        for game_id in message.get("changed", ()):
            self.refresh(game_id)
        if "chat" in message:
            self._wake_for_chat(message["chat"], message.get("rewritten", False))
        if "signed_out" in message:
            for game_id, room in self._rooms.items():
                seats = (seat for page in room.players for seat in page.seats.values())
                if any(seat.player == message["signed_out"] for seat in seats):
                    self._wake_for_chat(game_id)  # It wakes the pages, and so has each authorized.
        if "present" in message:
            self.presence.hear(message)

    def catch_up(self) -> None:
        self.presence.start_afresh()
        for game_id in self._rooms:
            self.refresh(game_id)
            self._wake_for_chat(game_id)
