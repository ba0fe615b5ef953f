"""The kinds of entry. They are stored and copied as JSON, so a new field needs a default.

Each kind's `merge` is commutative, associative and idempotent. So two memories can be brought
together in either order, any number of times, and nothing is counted twice.
"""

import re
from typing import Annotated, Any, ClassVar, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rokoko.bots import LADDER, LEVELS
from rokoko.club.results import Finish
from rokoko.engine.scoring import PARTS
from rokoko.table.errors import Invalid

VERSION = 1
"""Raise it for a change that an earlier release would misread."""

Id = Annotated[str, Meta(pattern=r"^[\w. -]{1,100}\Z")]
Time = Annotated[float, Meta(ge=0, lt=1e11)]
Level = Annotated[int, Meta(ge=1, le=len(LADDER))]
PuzzleMarks = Annotated[str, Meta(pattern=r"^[xc]*[os]?\Z")]
"""A letter for each thing that happened at a puzzle: a wrong try (x), the clue (c), and at last
solving it (o) or seeing the solution (s)."""

_MOST_REVISIONS = 50
_SCORE = {*PARTS, "total"}

KINDS: dict[str, type["Entry"]] = {}


class Entry(Struct, kw_only=True):
    """Entries of one kind are read in the order of their ids."""

    kind: ClassVar[str]
    longest: ClassVar[int] = 10_000
    """In characters of JSON."""
    id: Id
    version: int = VERSION

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.id

    def merge(self, other: Self) -> Self:
        """Returns the merge of this and another copy of the same entry."""
        return max(self, other, key=encode)

    def portable(self) -> Self:
        """Returns it without what is true only in this store, such as the id of its table."""
        return self


class FinishedGame(Entry, kw_only=True):
    """A finished game. Its id is the time of its end and the id that it was first given."""

    kind = "result"
    at: Time
    seats: Annotated[list[Finish], Meta(min_length=2, max_length=5)]
    seat: Annotated[int, Meta(ge=0)]
    known_deal: bool = False
    """Whether it began from a chosen seed or position, as the lesson does."""
    accuracy: int | None = None
    anchors: list[Annotated[int, Meta(ge=-5000, le=5000)] | None] = []
    """Only in a rated game of the pocket edition: each bot's rating as it was then."""
    table: str | None = None
    """The id under which the game is stored here, if it is."""

    def __post_init__(self) -> None:
        if self.seat >= len(self.seats) or len(self.anchors) not in (0, len(self.seats)):
            raise ValueError("no such seat")
        if not re.fullmatch(rf"{round(self.at * 1000):014} \w+", self.id):
            raise ValueError("the id does not begin with the time")
        for seat in self.seats:
            is_placed = 1 <= seat["place"] <= len(self.seats) and "total" in seat["score"]
            is_known = seat["bot"] in (None, *LEVELS) and seat["score"].keys() <= _SCORE
            if not is_placed or not is_known:
                raise ValueError("not a seat of a finished game")

    @property
    def origin(self) -> str:
        return self.id.split()[1]

    def merge(self, other: Self) -> Self:
        """What the stored game says is preferred to what a copy says."""
        fuller = max(self, other, key=FinishedGame._preference)
        return replace(
            fuller,
            known_deal=self.known_deal and other.known_deal,
            accuracy=max(self.accuracy, other.accuracy, key=lambda it: (it is not None, it)),
            anchors=max(self.anchors, other.anchors, key=lambda it: (len(it), str(it))),
        )

    def _preference(self) -> tuple[str, bytes]:
        return self.table or "", msgspec.json.encode([self.seats, self.seat, self.at])

    def portable(self) -> Self:
        seats: list[Finish] = [
            {**seat, "player": None, "rating": None, "change": None} for seat in self.seats
        ]
        return replace(self, seats=seats, table=None)


class LadderGame(Entry, kw_only=True):
    """What release 0.1.0 noted of a game begun by Play now, by the game's id."""

    kind = "ladder"
    order: int
    level: Level
    won: bool
    helped: bool = False


class PuzzleTry(Entry, kw_only=True):
    """By the puzzle's id. `at` is when it was first solved, failed or given up; 0 if unknown."""

    kind = "puzzle"
    marks: PuzzleMarks = ""
    at: Time = 0

    def merge(self, other: Self) -> Self:
        return max(self, other, key=lambda it: (_marks_rank(it.marks), it.at))


class BestStreak(Entry, kw_only=True):
    """It is stored because another device's wrong tries, once merged, may fall inside it."""

    kind = "streak"
    id: Id = "puzzles"
    length: int

    def merge(self, other: Self) -> Self:
        return max(self, other, key=lambda it: it.length)


class DealResult(Struct):
    place: Annotated[int, Meta(ge=1, le=5)]
    total: int
    lead: int
    helped: bool


class Day(Entry, kw_only=True):
    """The puzzle and the deal of a date, which is its id."""

    kind = "day"
    marks: PuzzleMarks = ""
    on_time: bool = False
    """Whether either was begun on that date."""
    result: DealResult | None = None
    table: str | None = None
    """The id under which the deal's game is stored here."""

    def merge(self, other: Self) -> Self:
        results = filter(None, (self.result, other.result))
        return replace(
            self,
            marks=max(self.marks, other.marks, key=_marks_rank),
            on_time=self.on_time or other.on_time,
            result=min(results, key=lambda it: (it.place, -it.total, encode(it)), default=None),
            table=max(self.table or "", other.table or "") or None,
        )

    def portable(self) -> Self:
        return replace(self, table=None)


class Award(Struct):
    """`medal` is 1 to 3 for bronze to gold, and `lead` the final margin over the best rival."""

    medal: Annotated[int, Meta(ge=1, le=3)]
    lead: int
    helped: bool


class CommissionTries(Entry, kw_only=True):
    """By the commission's id."""

    kind = "commission"
    best: Award | None = None
    table: str | None = None
    """The id under which a try that is under way is stored here."""
    at: Time = 0
    """When a try last began or ended here. The later entry knows which one is under way."""

    def merge(self, other: Self) -> Self:
        awards = filter(None, (self.best, other.best))
        best = max(awards, key=lambda it: (it.medal, not it.helped, it.lead), default=None)
        return replace(max(self, other, key=lambda it: (it.at, it.table or "")), best=best)

    def portable(self) -> Self:
        return replace(self, table=None, at=0)


class Revision(Struct):
    """`clock` is a version vector: how many changes each editing session has made to it."""

    clock: dict[str, int]
    value: dict[str, Any]

    def precedes(self, clock: dict[str, int]) -> bool:
        return self.clock != clock and all(n <= clock.get(by, 0) for by, n in self.clock.items())


class Document(Entry, kw_only=True):
    """Something that the player typed in and may edit. Where two devices edited it apart, it has
    two revisions, and both are shown. A value is not checked, since it may be half typed."""

    longest = 500_000
    revisions: Annotated[list[Revision], Meta(max_length=_MOST_REVISIONS)]

    def merge(self, other: Self) -> Self:
        both = {encode(it): it for it in (*self.revisions, *other.revisions)}
        # A session's name begins with the time, so editing a revision keeps it in its place.
        ordered = [both[text] for text in sorted(both, key=lambda it: (sorted(both[it].clock), it))]
        latest = [it for it in ordered if not any(it.precedes(later.clock) for later in ordered)]
        if len(latest) > _MOST_REVISIONS:
            raise Invalid("entry_too_large")
        return replace(self, revisions=latest)


class OwnSet(Document):
    kind = "sets"


class PadResult(Document):
    kind = "pad_results"


class PadCorrections(Document):
    kind = "pad_printed"


def is_solved(marks: str) -> bool:
    return marks.endswith("o")


def is_done(marks: str) -> bool:
    return marks.endswith(("o", "s"))


def _marks_rank(marks: str) -> tuple[bool, bool, int, str]:
    """Of two finished tries the shorter is the better, and of two unfinished the longer."""
    letters = marks.replace("c", "z")  # A clue is better than a wrong try.
    return is_solved(marks), is_done(marks), -len(marks) if is_done(marks) else len(marks), letters


def encode(entry: Struct) -> str:
    return msgspec.json.encode(entry).decode()


class _Versioned(Struct):
    version: int


def decode(kind: str, text: str) -> Entry | None:
    """None for one that is damaged, which must not hide the others."""
    try:
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise Invalid("later_memory")
        return msgspec.json.decode(text, type=KINDS[kind])
    except (ValueError, KeyError, RecursionError):
        return None
