"""A table as it is stored: options, seats and moves. The game itself is replayed from those."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypedDict

from rokoko.career import commission as commissions
from rokoko.career.commission import Commission
from rokoko.coach import lesson
from rokoko.components import ComponentSet
from rokoko.game.game import Game, position_of
from rokoko.game.records import replay
from rokoko.game.undo import undo_point
from rokoko.table.errors import Conflict, Forbidden, Unauthorized
from rokoko.table.tokens import Credential, PlayerId, digest
from rokoko.variant import Variant

Status = Literal["lobby", "playing", "over"]
Away = Literal["time", "left"]


@dataclass(frozen=True)
class Options:
    """A table's options. Those that change the rules are in the game's `variant` instead."""

    hints: bool = False
    turn_seconds: int | None = None
    online: bool = False
    """Whether it was made with seats for guests."""
    takebacks: bool = False
    lesson: int = 0
    """Which edition of the lesson it is, if any."""
    chosen_deal: bool = False
    """Whether its maker chose the seed or the position."""
    day: str | None = None
    """The date whose deal it is. Its seed was not the player's choice."""
    commission: str | None = None
    """The id of the commission that it is a try at. Its start was not the player's choice."""
    rated: bool = False
    listed: bool = False
    """Whether anyone may join, with no invitation."""
    league: str | None = None

    @property
    def counts(self) -> bool:
        """Whether it is rated or a league's. Then it never pauses, or a loser could stall it."""
        return self.rated or self.league is not None


class Hold(TypedDict):
    """A choice that ends a turn. Nobody else learns of it until it is played."""

    moves: list[str]
    until: float


@dataclass
class Seat:
    """A person (who has a `key`), a bot, or neither: a place open to a guest.

    Its lists and dicts are replaced, never changed in place, so a shallow copy is enough.
    """

    name: str | None = None
    bot: str | None = None
    key: str | None = None
    """The digest of the token; empty for a person who has been given none."""
    host: bool = False
    version: int = 0
    away: Away | None = None
    turn: str | None = None
    """Names the turn that it is taking, where a clock or an alert needs to know."""
    deadline: float | None = None
    time_left: dict[str, float] = field(default_factory=dict)
    """The seconds left when each of its latest turns ended, so that an undo can restore them."""
    reopened: list[str] = field(default_factory=list)
    """The timed turns that it has ended and then undone. Each may be reopened only once."""
    subscriptions: list[dict[str, str]] = field(default_factory=list)
    alerted: str | None = None
    hints: int = 0
    """How many hints its person has asked for."""
    takebacks: int = 0
    studies: int = 0
    """How often it has opened the running game for study."""
    choices_only: bool = False
    """Whether the table plays its forced moves. A program sends every step itself."""
    hold: Hold | None = None
    stood_in: list[tuple[int, int]] = field(default_factory=list)
    """The move counts before and after each turn that a stand-in played."""
    chose_at: int | None = None
    """The move count after its person's latest choice. A recap tells them what came since."""
    player: str | None = None
    rated: bool = False
    """Whether its player agreed to a rated game, by sitting down or by accepting the offer."""
    waiting_since: float | None = None
    """When its person sat down in the lobby. It is kept past the start only if that came late."""
    new_links: int = 0
    """How often the host has replaced its token."""
    weakened: bool = False
    """Whether its bot played any turn with less search than its level is rated with."""

    @property
    def is_person(self) -> bool:
        return self.key is not None

    @property
    def is_open(self) -> bool:
        return self.key is None and self.bot is None


@dataclass
class Table:
    """Once stored, a table is shared between requests: only a `draft` of it may be changed."""

    id: str
    options: Options
    seats: list[Seat]
    game: Game
    started: bool = False
    invitations: list[str] = field(default_factory=list)
    owner: str = ""
    """A hash of the address that made it, by which bots' time is shared between clients."""
    epoch: int = 0
    """How many undos there have been."""
    changes: int = 0
    """How many moves and undos there have been: the spectators' version."""
    rematch: str | None = None
    review: list[dict[str, Any]] | None = None
    """The coach's verdict on each turn, once somebody has asked for it."""
    ended: float | None = None
    origin: str = ""
    """The id that it had at first, if it was brought in a copy."""
    components: str = ""
    """The key under which the adapter stores the component set."""
    revision: int = 0
    updated: float = 0.0
    derived: dict[object, Any] = field(default_factory=dict)
    """A cache of what has been computed from this revision."""

    @property
    def status(self) -> Status:
        if not self.started:
            return "lobby"
        return "over" if self.game.is_over else "playing"

    @property
    def to_move(self) -> list[int]:
        return self.game.to_move if self.started else []

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def seed(self) -> int | None:
        position = position_of(self.game)
        return position.seed if position else self.game.seed

    @property
    def commission(self) -> Commission | None:
        return commissions.shipped(self.options.commission) if self.options.commission else None

    @property
    def allows_hints(self) -> bool:
        if self.commission:
            return self.commission.has_hints
        alone = len(self.people) <= 1 and not self.options.counts
        return not self.options.rated and (alone or self.options.hints)

    def find(self, token: Credential) -> int | None:
        if isinstance(token, PlayerId):
            return next((n for n, seat in enumerate(self.seats) if seat.player == token.id), None)
        key = digest(token)
        return next((number for number, seat in enumerate(self.seats) if seat.key == key), None)

    def seats_of(self, tokens: Iterable[Credential]) -> list[Seat]:
        return [self.seats[number] for number in map(self.find, tokens) if number is not None]

    def viewer(self, token: Credential | None) -> int | None:
        """The token's seat; None for a spectator, who brings no token, or is not seated."""
        if isinstance(token, PlayerId):
            return self.find(token)
        return None if token is None else self.player(token)

    def player(self, token: Credential | None) -> int:
        if token is None:
            raise Unauthorized("no_token")
        if (seat := self.find(token)) is None:
            raise Unauthorized("no_token" if isinstance(token, PlayerId) else "wrong_token")
        return seat

    def check_over(self) -> None:
        """Guards anything that would show the deal or another seat's hand."""
        if self.status != "over":
            raise Forbidden("not_over")

    def version(self, seat: int | None) -> int:
        return self.changes if seat is None else self.seats[seat].version

    def check_version(self, seat: int, version: int) -> None:
        """Refuses a request made from an older state, so that a repeated one does nothing."""
        if not self.started:
            raise Conflict("not_started")
        if version != self.seats[seat].version:
            raise Conflict("stale_version")

    def undo_point(self, seat: int, choices_only: bool = True) -> int | None:
        """The move count that the seat can go back to, having learnt nothing since."""
        return undo_point(self.game, seat, self.bots, choices_only)

    def draft(self) -> Self:
        seats = [replace(seat) for seat in self.seats]
        return replace(self, seats=seats, game=self.game.copy(), derived={})

    def document(self) -> dict[str, Any]:
        """Returns JSON data. Stored documents must still open, so a new key needs a default."""
        position = position_of(self.game)
        return {
            "options": self.game.variant._asdict() | vars(self.options),
            "seats": [vars(seat) for seat in self.seats],
            "seed": str(self.seed),
            **({"position": position.view} if position else {}),
            "moves": self.game.moves,
            **{name: getattr(self, name) for name in _STORED_AS_THEY_ARE},
        }


_STORED_AS_THEY_ARE = (
    "started",
    "invitations",
    "owner",
    "epoch",
    "changes",
    "rematch",
    "review",
    "ended",
    "origin",
)


def restore(game_id: str, document: dict[str, Any], components: ComponentSet) -> Table:
    options, seed = dict(document["options"]), int(document["seed"])
    variant = Variant(**{name: options.pop(name) for name in Variant._fields if name in options})
    seats = [Seat(**seat) for seat in document["seats"]]
    # The first release marked a lesson by its seed alone.
    options.setdefault("lesson", int(seed == lesson.EDITIONS[1].seed and len(seats) == 2))
    position = json.loads(document.get("position", "null"))
    game = replay(len(seats), seed, variant, components, document["moves"], position)
    if not commissions.is_try_at(options.get("commission"), game, [seat.bot for seat in seats]):
        options["commission"] = None
    rest = {name: document[name] for name in _STORED_AS_THEY_ARE if name in document}
    return Table(game_id, Options(**options), seats, game, **rest)
