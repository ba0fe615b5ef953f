"""What sets a fresh box apart from the balanced set, in a few sentences."""

from collections.abc import Iterator

from rokoko.components import ComponentSet, shipped
from rokoko.words import say
from rokoko.words.phrases import capitalised
from rokoko.words.pieces import Pieces

_PLAYERS = 2
"""A fresh box changes both sides of the board alike, so either will do."""


def unusual(box: ComponentSet, lang: str) -> list[str]:
    usual, pieces = shipped("balanced"), Pieces(box, _PLAYERS, lang)
    facts = [*_silk(box, usual, lang), *_board(pieces, usual), *_employees(box, usual, pieces)]
    return [capitalised(fact) for fact in facts]


def _silk(box: ComponentSet, usual: ComponentSet, lang: str) -> Iterator[str]:
    for colour, was in _bales(usual).items():
        if (n := _bales(box)[colour]) != was:
            key = "fresh.scarce" if n < was else "fresh.plentiful"
            yield say(lang, key, colour=say(lang, f"fresh.silk.{colour}"), n=n, usual=was)


def _bales(box: ComponentSet) -> dict[str, int]:
    colours = dict(box.resources[0].silk)
    return {it: sum(getattr(tile.silk, it) for tile in box.resources) for it in colours}


def _board(pieces: Pieces, usual: ComponentSet) -> Iterator[str]:
    board, lang = pieces.board, pieces.lang
    points, number = max((hall.majority[0], n) for n, hall in enumerate(board.halls, 1))
    yield say(lang, "fresh.hall", hall=pieces.hall(number, "the_"), n=points)
    usual_rows = usual.board(_PLAYERS).decoration_rows
    for row in ("musician", "fireworks", "statue"):
        change = board.decoration_rows[row][0].cost - usual_rows[row][0].cost
        if abs(change) >= 3:
            key = "fresh.dearer" if change > 0 else "fresh.cheaper"
            yield say(lang, key, row=say(lang, f"fresh.row.{row}"), n=abs(change))


def _employees(box: ComponentSet, usual: ComponentSet, pieces: Pieces) -> Iterator[str]:
    levels = {card.id: card.level for card in usual.employees}
    moved = [card for card in box.employees if card.level != levels[card.id]]
    yield say(pieces.lang, "fresh.moved", n=len(moved))
    for card in moved:
        if card.level == 1:
            yield say(pieces.lang, "fresh.early", card=pieces.a_card_in_full(card.id))
