"""Who sits where: people by name, bots by level."""

from collections.abc import Sequence
from dataclasses import dataclass

from rokoko.bots import LEVELS
from rokoko.cli.common import fail, language
from rokoko.words import say
from rokoko.words.phrases import BOT_NAMES, listed
from rokoko.words.typed import printable

PLAYERS = range(2, 6)
LONGEST_NAME = 40


@dataclass(frozen=True)
class Seat:
    bot: str | None = None
    name: str = ""

    def __str__(self) -> str:
        """As it is typed on the command line, and kept in the record."""
        return self.bot or (f"human:{self.name}" if self.name else "human")


def usual_seats(players: int = 3) -> list[Seat]:
    return [Seat(), *[Seat(bot="apprentice")] * (players - 1)]


def parse_seats(typed: Sequence[str]) -> list[Seat]:
    """The seats of a game to be played; anything else is bad input."""
    seats = [read_seat(word) for word in typed]
    lang = language()
    for word, seat in zip(typed, seats, strict=True):
        if seat.bot is not None and seat.bot not in LEVELS:
            known = listed(lang, ["human", say(lang, "cli.human_with_name"), *LEVELS], "or")
            fail(say(lang, "cli.unknown_seat", given=printable(word), known=known))
        if len(seat.name) > LONGEST_NAME:
            fail(say(lang, "cli.long_name", limit=LONGEST_NAME))
    if len(seats) not in PLAYERS:
        fail(say(lang, "cli.seat_count", n=len(seats)))
    return seats


def read_seat(word: str) -> Seat:
    kind, _, name = word.partition(":")
    if kind.strip().lower() in ("human", "humano", "humana"):
        return Seat(name=" ".join(printable(name).split()))
    return Seat(bot=word.strip().lower())


def recorded_seats(stored: Sequence[str] | None, players: int) -> list[Seat]:
    """Who played a saved game; nameless people if its record does not say."""
    return [read_seat(word) for word in stored] if stored else [Seat()] * players


def names_of(seats: Sequence[Seat], lang: str) -> list[str]:
    """What to call each seat; those that would share a name get their number too."""
    names = [
        BOT_NAMES[place]
        if seat.bot is not None
        else seat.name[:LONGEST_NAME] or say(lang, "game.player", number=place + 1)
        for place, seat in enumerate(seats)
    ]
    return [
        f"{name} {place + 1}" if names.count(name) > 1 else name for place, name in enumerate(names)
    ]
