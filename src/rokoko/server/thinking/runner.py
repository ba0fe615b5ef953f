"""Playing bots' turns and running out clocks.

The process that stores a move goes straight on to the bot that is next. The row also says when
the game falls due, and every process sweeps for rows that have, so a dead process's work is
picked up by another, or by itself when it starts again.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from math import inf

from rokoko.bots import LEVELS, SLOW
from rokoko.server.refusals import Refusal
from rokoko.server.repository import LEASE, Repository, due
from rokoko.server.settings import Settings
from rokoko.server.store.store import Store
from rokoko.server.tasks import log
from rokoko.server.thinking.workers import WorkerLost, Workers
from rokoko.table import bots, scheduler
from rokoko.table.bots import STAND_IN, BotTurn
from rokoko.table.errors import Conflict
from rokoko.table.table import Seat, Table

_SWEEP_SECONDS = 0.5
_MOST_CLAIMED = 500
_TIMEOUT = 20.0
_IDLE_TIMEOUT = 120.0
_LEAST_SECONDS = 0.02


class Runner:
    def __init__(self, settings: Settings, store: Store, tables: Repository) -> None:
        self._settings = settings
        self._store = store
        self._tables = tables
        # Separate workers, so that a quick bot never queues behind a slow one.
        self._quick = Workers(settings.bot_workers, niceness=0)
        self._slow = Workers(settings.bot_workers, niceness=5)
        # A game that no person waits for has workers of its own, below the quick bots and hints.
        self._idle = Workers(settings.bot_workers, niceness=5)
        self.lanes = (self._quick, self._slow, self._idle)
        self._running: dict[str, Table | None] = {}
        """The games being run, each with its latest state if this process has just stored it."""
        tables.on_stored.append(self._on_stored)

    def start(self) -> None:
        self._store.tasks.repeat(self._sweep, _SWEEP_SECONDS)
        self._store.tasks.start(self._quick.run(time.time, "", _TIMEOUT))

    def check_room(self, owner: str, seats: Sequence[Seat]) -> None:
        """Refuse more bots to a client whose bots are queueing already."""
        lanes = (self._quick, self._slow) if _is_awaited(seats) else (self._idle,)
        if sum(lane.jobs[owner] for lane in lanes) >= self._settings.bot_queue:
            raise Refusal(429, "too_many_bots", n=self._settings.bot_queue)

    def _on_stored(self, table: Table) -> None:
        if table.id in self._running:
            self._running[table.id] = table
        elif bots.to_move(table) is not None:
            self._take(table.id, table)

    def _take(self, game_id: str, table: Table | None) -> None:
        self._running[game_id] = table
        self._store.tasks.start(self._run(game_id))

    async def _sweep(self) -> None:
        self._tables.forget_idle()
        for game_id in await self._store.claim(list(self._running), LEASE, _MOST_CLAIMED):
            if game_id not in self._running:
                self._take(game_id, None)

    async def _run(self, game_id: str) -> None:
        try:
            while True:
                stored, self._running[game_id] = self._running[game_id], None
                table = stored or await self._tables.read(game_id)
                if (scheduler.due(table) or inf) <= time.time():
                    await self._tables.change(game_id, lambda _: None)
                elif (seat := bots.to_move(table)) is not None:
                    await self._play(table, seat)
                else:
                    if stored is None:
                        moment = due(table, time.time())
                        await self._store.reschedule(game_id, table.revision, moment)
                    if self._running[game_id] is None:
                        return
        finally:
            del self._running[game_id]

    async def _play(self, table: Table, seat: int) -> None:
        turn = await self._think(table, seat)
        with suppress(Conflict):
            await self._tables.change(
                table.id, lambda now: bots.finish(now, seat, table.version(seat), turn)
            )

    async def _think(self, table: Table, seat: int) -> BotTurn:
        level = bots.level_of(table, seat)
        client = table.owner
        # A lost worker gets a second try. After that a weaker move is better than a stuck game.
        for attempt in (level, level, LEVELS[0] if level == STAND_IN else STAND_IN):
            lane = self._slow if attempt in SLOW else self._quick
            lane = lane if _is_awaited(table.seats) or table.options.counts else self._idle
            # Under load each bot thinks less, so the wait for a turn stays near `bot_seconds`.
            # Not in a rated game, whose player could cause that load.
            crowding = 1 if table.options.rated else lane.crowding(client)
            seconds = max(_LEAST_SECONDS, self._settings.bot_seconds / crowding)
            job = bots.job(table, seat, attempt, seconds)
            timeout = _IDLE_TIMEOUT if lane is self._idle else _TIMEOUT + 3 * seconds
            try:
                turn = await lane.run(job, client, timeout)
                return turn if attempt == level else turn._replace(weakened=True)
            except WorkerLost:
                log.warning("The %s bot's worker was lost", attempt)
            except Exception:
                log.exception("The %s bot failed", attempt)
        return BotTurn(table.game.legal_moves(seat)[:1], weakened=True)


def _is_awaited(seats: Sequence[Seat]) -> bool:
    return any(seat.is_person and not seat.away for seat in seats)
