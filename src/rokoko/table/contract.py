"""The shapes of the JSON that a table sends. The client's types are generated from them."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, TypeVar, cast

from rokoko.career.commission import Brief
from rokoko.career.goals import CommissionProgress
from rokoko.game.contract import Event, PricedMove, SeatOutlook, Source, Standings, View
from rokoko.table.outcome import Absence
from rokoko.table.table import Away, Status

T = TypeVar("T")


def narrowed(shape: type[T], facts: Mapping[str, object]) -> T:
    """The facts that `shape` declares and no others, so that nothing is sent by accident."""
    return cast(T, {key: facts[key] for key in shape.__annotations__})


class Dealt(TypedDict):
    """The market as a round began."""

    workshop: list[str | None]
    warehouse: list[list[str]]
    hire: list[str]


class Quip(TypedDict):
    """A line that a rival says."""

    seat: int
    text: str


class GameEvent(Event):
    text: str | None
    deed: NotRequired[str]  # The text without the player's name.
    dealt: NotRequired[Dealt]
    stand_in: NotRequired[bool]
    remark: NotRequired[Quip]


class Offer(PricedMove):
    why: NotRequired[str]
    last_master: NotRequired[bool]
    times: NotRequired[int]  # How often it may be sent in one choice.


class Seat(TypedDict):
    name: str
    bot: str | None
    open: bool
    host: bool
    away: Away | None
    deadline: float | None
    hints: int
    takebacks: int
    player: str | None
    new_links: int
    place: int | None
    left: bool
    weakened: bool
    rated: bool


class TableOptions(TypedDict):
    warehouse: str
    hints: bool
    turn_seconds: int | None
    online: bool
    takebacks: bool
    lesson: int
    chosen_deal: bool
    day: str | None
    commission: str | None
    rated: bool
    listed: bool
    league: str | None


class Frame(TypedDict):
    """The table after some number of moves."""

    at: int
    view: View
    standings: Standings
    outlook: SeatOutlook
    progress: NotRequired[CommissionProgress | None]
    closing: NotRequired[bool]  # The round's last move is made, and nothing new is dealt yet.


class Held(TypedDict):
    """The viewer's own choice, not yet played. It shows nothing of a round that it would bring."""

    until: float
    moves: list[str]
    frame: Frame
    events: list[GameEvent]


class Heading(TypedDict):
    id: str
    status: Status
    seats: list[Seat]
    options: TableOptions
    set: str
    rounds: int
    winners: list[int]
    won_on_livres: bool
    rematch: str | None
    helped: bool
    deserted: bool
    commission: Brief | None
    medal: int


class Summary(Heading):
    """A line for the home page."""

    round: int
    mine: list[int | None]
    to_move: list[int]
    your_turn: bool
    deadline: float | None
    totals: list[int]
    updated: float
    unread: int
    rated: bool
    absence: Absence | None


class Sent(Heading):
    """What one viewer is sent, in the lobby too."""

    seat: int | None
    version: int
    legal_moves: list[str]
    is_over: bool
    lang: str
    now: float
    invitation: str | None
    revision: int
    at: int
    epoch: int
    hand_size: int
    offers: list[Offer]
    payment: list[str] | None
    held: Held | None
    can_hint: bool
    can_undo: bool
    can_take_back: bool
    chose_at: int | None
    absence: Absence | None
    may_accept_rating: bool
    by_profile: bool
    since: int
    events: list[GameEvent]
    frames: list[Frame]
    sources: dict[str, list[Source]]
    progress: CommissionProgress | None


class Lobby(Sent):
    view: None
    standings: None


class State(Sent):
    view: View
    standings: Standings
    outlook: SeatOutlook


class SeatMade(TypedDict):
    seat: int
    token: NotRequired[str]
    bot: NotRequired[str]
    open: NotRequired[bool]


class Created(TypedDict):
    id: str
    seats: list[SeatMade]
    invitation: NotRequired[str]
