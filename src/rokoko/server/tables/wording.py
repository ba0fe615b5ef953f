"""What the seats are called, and a narrator who knows it."""

from collections import Counter

from rokoko.server.tables.table import Table
from rokoko.words import say
from rokoko.words.narrator import Narrator

_NUMERALS = ("I", "II", "III", "IV", "V")


def names(table: Table, lang: str) -> list[str]:
    """Bots of one level are numbered like kings, so that a log can tell them apart."""
    levels = Counter(seat.bot for seat in table.seats)
    seen: Counter[str] = Counter()
    named = []
    for number, seat in enumerate(table.seats):
        if seat.bot:
            name = say(lang, f"server.bot.{seat.bot}")
            named.append(f"{name} {_NUMERALS[seen[seat.bot]]}" if levels[seat.bot] > 1 else name)
            seen[seat.bot] += 1
        elif seat.is_open:
            named.append(say(lang, "server.open_seat"))
        else:
            named.append(seat.name or say(lang, "server.player", number=number + 1))
    return named


def narrator(table: Table, lang: str) -> Narrator:
    return Narrator(table.game.components, len(table.seats), lang, names(table, lang))
