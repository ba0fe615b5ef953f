"""A game's outcome: who won, each seat's place, who left, and what the result counts for.

Every screen, result, rating and league takes these facts from here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rokoko.bots import LADDER
from rokoko.career import goals
from rokoko.career.counts import SEAT
from rokoko.components import SHIPPED, ComponentSet, shipped
from rokoko.engine import scoring
from rokoko.game.game import state_of
from rokoko.table import clocks
from rokoko.table.table import Seat, Table

Absence = Literal["stand_in", "left"]

STAND_IN_TURNS = 3
"""A person who comes back may have missed this many turns. With more, they have left the game."""


@dataclass(frozen=True)
class Outcome:
    """`places`, `left`, `helped` and `beaten` have an item for each seat."""

    places: list[int | None]
    """1 for a winner, and None until the game is over. Whoever left has the last place."""
    winners: list[int]
    """Empty while the game runs, and if every seat left."""
    won_on_livres: bool
    """Whether the livres left over broke a tie for first place."""
    left: list[bool]
    helped: list[bool]
    beaten: list[list[str]]
    """The levels for which the seat earns a crown."""
    medal: int = 0
    """At a commission, 1 to 3 for bronze, silver and gold."""


def outcome(table: Table) -> Outcome:
    seats, over = table.seats, table.status == "over"
    left = [has_left(seat, over) for seat in seats]
    helped = [_had_help(table, seat) for seat in seats]
    if not over:
        return Outcome([None] * len(seats), [], False, left, helped, [[] for _ in seats])
    # The engine's result is the prestige, with the livres left over as the tie-break.
    merits = [(not gone, scoring.result(state_of(table.game), n)) for n, gone in enumerate(left)]
    places = [len(seats) if gone else place for gone, place in zip(left, rank(merits), strict=True)]
    winners = [number for number, place in enumerate(places) if place == 1]
    beaten: list[list[str]] = [[] for _ in seats]
    if winners == table.people and len(winners) == 1 and not helped[winners[0]]:
        beaten[winners[0]] = _levels_at_full_strength(table)
    totals = [it["total"] for it, gone in zip(table.game.scores(), left, strict=True) if not gone]
    on_livres = totals.count(max(totals, default=0)) > len(winners)
    medal = goals.medal(table.commission.medals, table.game) if table.commission else 0
    return Outcome([*places], winners, on_livres, left, helped, beaten, 0 if left[SEAT] else medal)


def rank(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """The place of each: 1 for the greatest. Equals share the better place."""
    return [1 + sum(other > own for other in merits) for own in merits]


def has_left(seat: Seat, over: bool) -> bool:
    """Whether the seat comes last, whatever it scores. One who is away may still come back."""
    return len(seat.stood_in) > (0 if seat.away and over else STAND_IN_TURNS)


def absence(table: Table, number: int | None) -> Absence | None:
    """What a seat's person must be told: that they come last, or will unless they come back."""
    if number is None:
        return None
    if has_left(table.seats[number], table.status == "over"):
        return "left"
    played_for = table.status == "playing" and table.seats[number].away
    return "stand_in" if played_for and not clocks.is_deserted(table) else None


def is_shipped(components: ComponentSet) -> bool:
    return any(components.fingerprint == shipped(name).fingerprint for name in SHIPPED)


def _had_help(table: Table, seat: Seat) -> bool:
    """Knowing the deal is help, unless it is the day's or a commission's, or the game was only
    opened to be read."""
    played_here = table.changes > 0 or table.status != "over"
    is_given = table.options.day or table.commission
    knew_deal = table.options.chosen_deal and not is_given and played_here
    asked = seat.hints or seat.takebacks or seat.studies
    return seat.is_person and bool(knew_deal or asked or seat.stood_in)


def _levels_at_full_strength(table: Table) -> list[str]:
    """The levels' strength is measured on the shipped sets, from a deal, with all their nodes."""
    if not table.changes or table.commission or not is_shipped(table.game.components):
        return []
    levels = {seat.bot for seat in table.seats if not seat.weakened}
    return [level for level in LADDER if level in levels]
