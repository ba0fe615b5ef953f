"""Who has which game open, in every process. It is announced and never stored."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from rokoko.server.refusals import Refusal
from rokoko.server.store.store import Store

HEARTBEAT = 2.0
_PRESUMED_DEAD = 4 * HEARTBEAT
_GAMES_IN_A_MESSAGE = 100


class Attendance(NamedTuple):
    seats: frozenset[int] = frozenset()
    spectators: int = 0


class Presence:
    def __init__(self, store: Store, on_change: Callable[[str], None]) -> None:
        self._store = store
        self._on_change = on_change
        self._here: dict[str, Attendance] = {}
        self._elsewhere: dict[str, dict[str, Attendance]] = {}
        self._heard: dict[str, float] = {}
        self._unannounced: set[str] = set()
        self._asking = False
        self._news = asyncio.Event()

    def at(self, game_id: str) -> Attendance:
        known = [
            games[game_id] for games in (self._here, *self._elsewhere.values()) if game_id in games
        ]
        return Attendance(
            frozenset(seat for attendance in known for seat in attendance.seats),
            sum(attendance.spectators for attendance in known),
        )

    def set_here(self, game_id: str, attendance: Attendance) -> None:
        if self._note(self._here, game_id, attendance) and self._store.is_shared:
            self._unannounced.add(game_id)
            self._news.set()

    def _note(self, games: dict[str, Attendance], game_id: str, attendance: Attendance) -> bool:
        if games.get(game_id, Attendance()) == attendance:
            return False
        games[game_id] = attendance
        if attendance == Attendance():
            del games[game_id]
        self._on_change(game_id)
        return True

    def start_afresh(self) -> None:
        """Announcements may have been missed: forget them all, and ask everybody again."""
        for process in list(self._heard):
            self._forget(process)
        self._announce_all(ask=True)

    def _announce_all(self, ask: bool) -> None:
        self._asking |= ask
        self._unannounced.update(self._here)
        self._news.set()

    def hear(self, message: dict[str, Any]) -> None:
        process = message["from"]
        stranger = process not in self._heard
        self._heard[process] = time.monotonic()
        if stranger or message["ask"]:
            self._announce_all(ask=stranger)
        games = self._elsewhere.setdefault(process, {})
        for game_id, (seats, spectators) in message["present"].items():
            self._note(games, game_id, Attendance(frozenset(seats), spectators))

    def _forget(self, process: str) -> None:
        del self._heard[process]
        for game_id in self._elsewhere.pop(process):
            self._on_change(game_id)

    async def keep_announcing(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), HEARTBEAT)
            self._news.clear()
            for process, heard in list(self._heard.items()):
                if time.monotonic() - heard > _PRESUMED_DEAD:
                    self._forget(process)
            games, self._unannounced = list(self._unannounced), set()
            ask, self._asking = self._asking, False
            try:
                await self._store.announce(list(self._messages(games, ask)))
            except Refusal:
                self._unannounced.update(games)
                self._asking |= ask

    def _messages(self, games: list[str], ask: bool) -> Iterator[dict[str, Any]]:
        for first in range(0, len(games) or 1, _GAMES_IN_A_MESSAGE):
            some = games[first : first + _GAMES_IN_A_MESSAGE]
            present = {game_id: self._here.get(game_id, Attendance()) for game_id in some}
            yield {"present": present, "ask": ask and not first}
