"""The cheapest way to pay for a dress's silk: advice for people and bots, not a rule."""

from typing import Final, final

from mypy_extensions import i64

from rokoko.engine.bits import Pieces, bit, first, rest
from rokoko.engine.box import Box
from rokoko.engine.silk import COLOURS, Silk, bales, less

# Far more than a real hand of tiles needs; it keeps an outlandish set from stalling the table.
_MOST_TRIES: Final = 2000
_DEAR: Final = 1 << 60


def tile_worth(box: Box, tile: i64) -> i64:
    """A bale is worth more the scarcer its colour is in the box."""
    worth: i64 = 0
    for colour in range(i64(COLOURS)):
        amount = bales(box.tiles[tile].silk, colour)
        if amount:
            worth += amount * 1_000_000 // box.bales_in_box[colour]
    return worth


def cheapest_tiles(box: Box, tiles: Pieces, owed: Silk) -> Pieces:
    """The least valuable of `tiles` that together cover `owed`, as some must."""
    search = _Search(box)
    search.cover(tiles, owed, 0, 0)
    return search.best


@final
class _Search:
    def __init__(self, box: Box) -> None:
        self.box: Final = box
        self.best: Pieces = 0
        self.best_worth: i64 = _DEAR
        self.tries: i64 = 0

    def cover(self, tiles: Pieces, owed: Silk, chosen: Pieces, worth: i64) -> None:
        self.tries += 1
        if worth >= self.best_worth or self.tries > _MOST_TRIES:
            return
        if not owed:
            self.best = chosen
            self.best_worth = worth
            return
        colour: i64 = 0
        while not bales(owed, colour):
            colour += 1
        useful = tiles & self.box.tiles_showing[colour]
        while useful:
            tile = first(useful)
            tiles &= ~bit(tile)
            left = less(owed, self.box.tiles[tile].silk)
            self.cover(tiles, left, chosen | bit(tile), worth + tile_worth(self.box, tile))
            useful = rest(useful)
