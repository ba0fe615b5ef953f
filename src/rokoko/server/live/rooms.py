"""The pages that have one game open, and what each has yet to be sent."""

import asyncio

from rokoko.server.live.presence import Attendance
from rokoko.table.states import Cursor
from rokoko.table.table import Seat, Table
from rokoko.table.tokens import Credential


class Watcher:
    """One page. It notes what is pending and queues nothing, so a slow page costs no memory."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.held: list[Credential | None] = []
        """First that of the seat whose view it shows (None for a spectator's), then its others."""
        self.lang, self.cursor = "en", Cursor()
        self.seats: dict[int, Seat] = {}
        self.hidden = False
        """A tab in the background may be frozen with its socket open, so it is not present."""
        self.revision = 0
        self.chat_sent = 0
        self.pending_table: Table | None = None
        self.pending_presence = False
        self.pending_chat = False
        self.woken = asyncio.Event()

    def offer(self, table: Table) -> None:
        if table.revision > self.revision:
            self.revision, self.pending_table = table.revision, table
            self.woken.set()


class Room:
    """Spectators are kept apart, so that nothing walks them all when one comes or goes."""

    def __init__(self) -> None:
        self.players: set[Watcher] = set()
        self.spectators: set[Watcher] = set()
        self.revision = 0
        """The latest revision that was offered to every page."""
        self.presence_sent = Attendance()
        self.presence_timer: asyncio.TimerHandle | None = None

    @property
    def watchers(self) -> set[Watcher]:
        return self.players | self.spectators

    @property
    def attendance(self) -> Attendance:
        seats = frozenset(seat for page in self.players if not page.hidden for seat in page.seats)
        return Attendance(seats, len(self.spectators))

    def add(self, watcher: Watcher) -> None:
        self.discard(watcher)
        (self.players if watcher.seats else self.spectators).add(watcher)

    def discard(self, watcher: Watcher) -> None:
        self.players.discard(watcher)
        self.spectators.discard(watcher)

    def peers(self, watcher: Watcher, seat: int | None) -> int:
        """How many other pages show that seat, or none."""
        if seat is None:
            return len(self.spectators) - (watcher in self.spectators)
        return sum(seat in page.seats for page in self.players - {watcher})
