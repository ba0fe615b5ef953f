"""The puzzle and the deal of a date. They follow from the date alone, so they need no server."""

from datetime import date
from hashlib import sha256
from typing import Any

from rokoko.puzzles.collection import shipped
from rokoko.table.errors import Invalid

SET = "balanced"
RIVALS = ("level4", "level7")


def day(args: dict[str, Any], _lang: str) -> object:
    """With the list of all the puzzles. The date is the player's own, wherever they are."""
    try:
        when = date.fromisoformat(args.get("date", ""))
    except (TypeError, ValueError):
        raise Invalid("bad_study", place="date") from None
    # Each comes once before any comes again.
    shuffled = sorted(shipped(), key=lambda it: _number(f"puzzle {it}"))
    return {
        "puzzle": shuffled[when.toordinal() % len(shuffled)],
        "deal": {
            "seed": _number(f"deal {when}"),
            "components": SET,
            "bots": RIVALS,
            "seat": when.toordinal() % (len(RIVALS) + 1),
        },
        "puzzles": [
            {"id": it.id, "grade": it.grade, "level": it.level, "themes": it.themes}
            for it in shipped().values()
        ],
    }


def _number(text: str) -> int:
    """Small enough for JavaScript."""
    return int.from_bytes(sha256(text.encode()).digest()[:6])
