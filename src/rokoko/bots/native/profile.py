"""What the features need to know of a box, worked out once."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from rokoko.bots.native.roles import roles_in
from rokoko.bots.native.row import Row
from rokoko.engine.bits import NONE, Pieces, bit, count, members
from rokoko.engine.box import APPRENTICE, SEWS, TRIM_PAIRS, Box
from rokoko.engine.silk import COLOURS, all_bales, bales
from rokoko.engine.state import Player

_SAMPLE: Final = 64  # The dresses that stand for all the box's.
_AMOUNTS: Final = 6  # Having more of a material than this is as good as having this.
_YARN: Final = COLOURS
_LACE: Final = COLOURS + 1


@final
class Profile:
    def __init__(self, box: Box) -> None:
        self.roles: Final = roles_in(box)
        self.sewers: Pieces = 0  # The cards whose bonus makes a dress.
        self.skilled: Pieces = 0  # Those whose main action may.
        self.counters: Pieces = 0  # Those whose bonus counts dresses or decorations.
        self.trim_counters: Pieces = 0
        for index in range(len(box.cards)):
            card = box.cards[index]
            self.sewers |= bit(index) if card.kind == SEWS else 0
            self.skilled |= bit(index) if card.rank != APPRENTICE else 0
            for gain in card.gains:
                if gain.per != NONE and not card.crown:
                    self.counters |= bit(index)
                    self.trim_counters |= bit(index) if gain.per == TRIM_PAIRS else 0

        self.sampled: Final[i64] = min(i64(len(box.dresses)), i64(_SAMPLE))
        self.fine: Pieces = 0  # Of the sample, those of more than the mean prestige.
        # For each material and amount, the dresses of the sample that need no more of it.
        self._within: Final = vec[u64]([0] * ((COLOURS + 2) * _AMOUNTS))
        prestige = sum([int(dress.prestige) for dress in box.dresses])
        for index in range(self.sampled):
            dress = box.dresses[index * len(box.dresses) // self.sampled]
            self.fine |= bit(index) if dress.prestige * len(box.dresses) > prestige else 0
            for colour in range(i64(COLOURS)):
                self._need(index, colour, bales(dress.silk, colour))
            self._need(index, _YARN, dress.yarn)
            self._need(index, _LACE, dress.lace)

    def _need(self, dress: i64, material: i64, needed: i64) -> None:
        for amount in range(needed, i64(_AMOUNTS)):
            self._within[material * _AMOUNTS + amount] |= bit(dress)

    def _allowed(self, material: i64, amount: i64) -> Pieces:
        return self._within[material * _AMOUNTS + min(amount, i64(_AMOUNTS - 1))]

    def with_silk(self, player: Player) -> Pieces:
        """The dresses of the sample that the player has the silk for."""
        dresses = self._allowed(0, bales(player.silk, 0))
        for colour in range(i64(1), i64(COLOURS)):
            dresses &= self._allowed(colour, bales(player.silk, colour))
        return dresses

    def with_trim(self, player: Player) -> Pieces:
        return self._allowed(_YARN, player.yarn) & self._allowed(_LACE, player.lace)


def write_box(row: Row, box: Box) -> None:
    """How this set differs from others. Nothing here changes during a game."""
    dresses, tiles = list(box.dresses), list(box.tiles)
    spaces = [box.decorations[space] for space in members(box.decoration_spaces)]
    _write_mean(row, 1, [int(it.livres) for it in dresses])
    _write_mean(row, 8, [int(it.prestige) for it in dresses])
    _write_mean(row, 8, [int(all_bales(it.silk)) for it in dresses])
    _write_mean(row, 8, [int(it.yarn) for it in dresses])
    _write_mean(row, 8, [int(it.lace) for it in dresses])
    _write_mean(row, 8, [int(it.thimble) for it in dresses])
    for colour in range(i64(COLOURS)):
        _write_mean(row, 8, [int(bales(it.silk, colour)) for it in dresses])
        _write_mean(row, 8, [int(bales(it.silk, colour)) for it in tiles])
    _write_mean(row, 8, [int(it.both) for it in tiles])
    _write_mean(row, 1, [int(it.cost) for it in spaces])
    _write_mean(row, 8, [int(it.prestige) for it in spaces])
    windows = len(box.window_prices)
    for place in range(i64(6)):
        row.figure(box.window_prices[windows - 1 - place] if place < windows else 0)
    row.figure(windows)
    row.figure(box.segment_size)
    row.figure(min(i64(len(dresses)), i64(42)) >> 2)
    row.figure(min(i64(len(tiles)), i64(48)) >> 2)
    row.figure(min(count(box.employees), i64(28)) >> 2)
    row.figure(count(box.crowns))
    row.figure(count(box.master_spaces))


def _write_mean(row: Row, scale: int, values: list[int]) -> None:
    row.figure(scale * sum(values) // max(len(values), 1))
