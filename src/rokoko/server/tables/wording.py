"""What the seats are called, and a narrator who knows it."""

from rokoko.server.tables.table import Table
from rokoko.words import say
from rokoko.words.narrator import Narrator
from rokoko.words.phrases import BOT_NAMES


def names(table: Table, lang: str) -> list[str]:
    """A bot has its seat's name, or the next one if that is taken. It keeps it in a rematch."""
    taken = {seat.name for seat in table.seats}
    named: list[str] = []
    for number, seat in enumerate(table.seats):
        if seat.bot and not seat.name:
            in_turn = BOT_NAMES[number:] + BOT_NAMES[:number]
            named.append(next(name for name in in_turn if name not in {*taken, *named}))
        elif seat.is_open:
            named.append(say(lang, "server.open_seat"))
        else:
            named.append(seat.name or say(lang, "server.player", number=number + 1))
    return named


def narrator(table: Table, lang: str) -> Narrator:
    return Narrator(table.game.components, len(table.seats), lang, names(table, lang))
