"""A player's sign-in codes and device labels, and erasing a deleted player from a table."""

import secrets

from rokoko.table import seating
from rokoko.table.table import Seat, Table
from rokoko.table.tokens import digest

DEVICES = 20
LINK_SECONDS = 600

# Crockford's base 32, which has no two letters that could be taken for each other.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
# The order matters: most browsers' user agents also name the ones listed after them.
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Samsung": "Samsung"} | {
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def new_link_code() -> str:
    """Short enough to type into an app that no link can open: 60 bits, for ten minutes."""
    return _code(3)


def new_recovery_code() -> str:
    return _code(5)


def _code(groups: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(groups))


def plain_code(typed: str) -> str:
    """The code without separators, in capitals, and with misread letters corrected."""
    return "".join(letter for letter in typed.upper().translate(_MISREAD) if letter in _LETTERS)


def code_digest(typed: str) -> str:
    return digest(plain_code(typed))


def device_label(user_agent: str) -> str:
    browser = next((name for mark, name in _BROWSERS.items() if mark in user_agent), None)
    system = next((name for name in _SYSTEMS if name in user_agent), None)
    return " · ".join(filter(None, (browser, system)))


def erase(table: Table, number: int) -> None:
    """The seat keeps its moves, and a bot plays on for it, so that the others' game stays whole."""
    seat = table.seats[number]
    seat.name, seat.key, seat.subscriptions, seat.hold = None, "", [], None
    if table.status == "playing":
        seat.away, seat.deadline = "left", None
    if table.status == "lobby":
        table.seats[number] = Seat()
    guests = [other for other in table.seats if other.key]
    if seat.host and guests and not any(other.host for other in guests):
        guests[0].host = True
        if table.status == "lobby":
            seating.invite(table, guests[0].key or "")
