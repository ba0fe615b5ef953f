"""What sets a fresh box apart from the balanced set, in a few sentences."""

from collections.abc import Iterator
from typing import Any

from rokoko.components import ComponentSet, shipped
from rokoko.words import say
from rokoko.words.phrases import capitalised
from rokoko.words.pieces import Pieces

_PLAYERS = 2
"""A fresh box changes both sides of the board alike, so either will do."""


def unusual(box: ComponentSet, lang: str) -> list[str]:
    return [capitalised(say(lang, f"fresh.{key}", **args)) for key, args in _facts(box, lang)]


def _facts(box: ComponentSet, lang: str) -> Iterator[tuple[str, dict[str, Any]]]:
    usual, pieces = shipped("balanced"), Pieces(box, _PLAYERS, lang)
    for colour, _ in box.resources[0].silk:
        n, was = (sum(getattr(tile.silk, colour) for tile in it.resources) for it in (box, usual))
        if n != was:
            name = say(lang, f"fresh.silk.{colour}")
            yield "scarce" if n < was else "plentiful", {"colour": name, "n": n, "usual": was}
    points, number = max((hall.majority[0], n) for n, hall in enumerate(pieces.board.halls, 1))
    yield "hall", {"hall": pieces.hall(number, "the_"), "n": points}
    for row in ("musician", "fireworks", "statue"):
        n, was = (it.board(_PLAYERS).decoration_rows[row][0].cost for it in (box, usual))
        if abs(n - was) >= 3:
            name = say(lang, f"fresh.row.{row}")
            yield "dearer" if n > was else "cheaper", {"row": name, "n": abs(n - was)}
    levels = {card.id: card.level for card in usual.employees}
    moved = [card for card in box.employees if card.level != levels[card.id]]
    yield "moved", {"n": len(moved)}
    yield from (("early", {"card": pieces.a_card_in_full(it.id)}) for it in moved if it.level == 1)
