"""Tables that anyone may join."""

from rokoko.club import contract
from rokoko.components import shown_name
from rokoko.table.table import Table

SHOWN = 30

_HOUR, _DAY = 3600, 86_400


def line(table: Table) -> contract.OpenTable | None:
    """None unless it is listed, and waits for someone."""
    free = sum(seat.is_open for seat in table.seats)
    if not (table.options.listed and table.status == "lobby" and free and table.people):
        return None
    return {
        "id": table.id,
        "names": [seat.name or "" for seat in table.seats if seat.is_person],
        "bots": [seat.bot for seat in table.seats if seat.bot],
        "free": free,
        "turn_seconds": table.options.turn_seconds,
        "set": shown_name(table.game.components),
        "rated": table.options.rated,
    }


def listed_for(table: Table) -> float:
    """How many seconds it stays listed after a change. Nobody waits an hour at a quick table."""
    return _HOUR if (table.options.turn_seconds or _HOUR) < _HOUR else 3 * _DAY
