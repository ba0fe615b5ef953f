"""The types of fields that several requests have, with their limits."""

from typing import Annotated

from msgspec import Meta, Struct

from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.table import factory
from rokoko.table.study.table import Count as Count
from rokoko.table.table import Seat

LONGEST_TURN = 14 * 24 * 3600

Seed = Annotated[int, Meta(ge=0)]
Move = Annotated[str, Meta(max_length=200)]
Token = Annotated[str, Meta(max_length=200)]
TurnSeconds = Annotated[int, Meta(ge=1, le=LONGEST_TURN)]
RequestKey = Annotated[str, Meta(min_length=22, max_length=200)]
"""A random secret. A request that is sent again with it gets the same answer, and does no more."""


class SeatRequest(Struct, forbid_unknown_fields=True):
    """One of: a person who plays on the caller's device, a bot, or a seat left open."""

    name: str | None = None
    bot: str | None = None
    open: bool = False

    def seat(self) -> Seat:
        return factory.seat_for(self.name, self.bot, self.open)


Seats = Annotated[list[SeatRequest], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]


class KnownGame(Struct):
    """A game, and the tokens that the caller holds at it."""

    id: Token
    tokens: Annotated[list[Token], Meta(max_length=10)] = []


KnownGames = Annotated[list[KnownGame], Meta(max_length=100)]
