"""A table as it is stored: options, seats and moves. The game itself is replayed from those."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

import msgspec

from rokoko import Game
from rokoko.server.refusals import Refusal
from rokoko.server.tokens import digest

Status = Literal["lobby", "playing", "over"]


@dataclass(frozen=True)
class Options:
    warehouse: str = "refresh"
    hints: bool = False
    turn_seconds: int | None = None
    online: bool = False
    """Whether it was made with seats for guests."""


@dataclass
class Seat:
    """A person (who has a `key`), a bot, or neither: a place open to a guest.

    Lists and dicts here are replaced, never changed, so that a shallow copy is a whole one.
    """

    name: str | None = None
    bot: str | None = None
    key: str | None = None
    """The digest of the token."""
    host: bool = False
    version: int = 0
    away: Literal["time", "left"] | None = None
    turn: str | None = None
    """Names the turn that it is taking, where a clock or an alert needs to know."""
    deadline: float | None = None
    time_left: dict[str, float] = field(default_factory=dict)
    """What the clock showed when its latest turns ended, for an undo to give back."""
    subscriptions: list[dict[str, str]] = field(default_factory=list)
    alerted: str | None = None
    hints: int = 0
    """How many it has asked for."""

    @property
    def is_open(self) -> bool:
        return self.key is None and self.bot is None


@dataclass
class Table:
    """Once stored, a table is shared between requests: only a `draft` of it may be changed."""

    id: str
    options: Options
    seats: list[Seat]
    components: str
    """The digest under which the component set is stored."""
    game: Game
    started: bool = False
    invitations: list[str] = field(default_factory=list)
    owner: str = ""
    """Stands for the address that made it, so that bots' time is shared out by client."""
    epoch: int = 0
    """How many undos there have been."""
    changes: int = 0
    """How many moves and undos there have been: the spectators' version."""
    rematch: str | None = None
    review: list[dict[str, Any]] | None = None
    """The coach's verdict on each turn, once somebody has asked for it."""
    revision: int = 0
    updated: float = 0.0
    derived: dict[object, Any] = field(default_factory=dict)
    """What has been worked out from this revision, for its next reader."""

    @property
    def status(self) -> Status:
        if not self.started:
            return "lobby"
        return "over" if self.game.is_over else "playing"

    @property
    def to_move(self) -> list[int]:
        return list(self.game.to_move) if self.started else []

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot]

    def find(self, token: str) -> int | None:
        key = digest(token)
        return next((number for number, seat in enumerate(self.seats) if seat.key == key), None)

    def viewer(self, token: str | None) -> int | None:
        """The token's seat; None for a spectator, who brings no token."""
        return None if token is None else self.player(token)

    def player(self, token: str | None) -> int:
        if token is None:
            raise Refusal(401, "no_token")
        if (seat := self.find(token)) is None:
            raise Refusal(401, "wrong_token")
        return seat

    def check_over(self) -> None:
        """For whatever would show the deal or another's hand."""
        if self.status != "over":
            raise Refusal(403, "not_over")

    def version(self, seat: int | None) -> int:
        return self.changes if seat is None else self.seats[seat].version

    def draft(self) -> "Table":
        return replace(
            self,
            seats=[replace(seat) for seat in self.seats],
            game=self.game.copy(),
            derived={},
        )

    def document(self) -> str:
        """The `document` column. A change to its shape needs a migration, like any column's."""
        return msgspec.json.encode(
            {
                "options": self.options,
                "seats": self.seats,
                "seed": str(self.game.seed),
                "moves": self.game.moves,
                "started": self.started,
                "invitations": self.invitations,
                "owner": self.owner,
                "epoch": self.epoch,
                "changes": self.changes,
                "rematch": self.rematch,
                "review": self.review,
            }
        ).decode()
