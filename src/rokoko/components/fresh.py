"""The fresh boxes: `fresh-N` is a set drawn from its number, with the published counts and ranges.

People share the numbers, so a number must always give the same box. Nothing here may change: not
a figure, nor the order of the draws.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import Any, TypeVar

from rokoko.components.schema import HALLS, ComponentSet

T = TypeVar("T")
Data = dict[str, Any]

_SUPPLY = {"yellow": 27, "green": 27, "red": 17, "blue": 11}
"""The bales on the balanced set's tiles, before one colour is made scarce and another plentiful."""
_BALE_WORTH = {"yellow": 7, "green": 7, "red": 8, "blue": 10}
"""In livres, as are the next three."""
_TRIM_WORTH = 5
_THIMBLE_WORTH = 3
_PRESTIGE_WORTH = 6
_BALES_NEEDED = {
    "yellow": (1, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4),
    "green": (1, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4),
    "red": (1, 2, 3, 3, 3, 3, 3, 3, 3, 4),
    "blue": (1, 2, 3, 3, 3, 3),
}
"""An entry for each dress of that colour."""
_CHEAPEST, _DEAREST = 6, 28
_PRICE_CHANGES = {"musician": (-5, 1), "fireworks": (-4, 4), "statues": (-4, 4)}
_STRONGEST_EARLY = "e08"
"""The journeyman who sews a second dress. The sooner it comes, the more the first seats win."""


class _Dice:
    """SHA-256 of a counter. The engine's generator lies in a layer above, and `random` may change
    between versions of Python."""

    def __init__(self, number: int) -> None:
        self._digests = (sha256(f"fresh {number} {n}".encode()).digest() for n in count())

    def between(self, least: int, most: int) -> int:
        return least + int.from_bytes(next(self._digests)[:8]) % (most - least + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: next(self._digests))


def fresh_data(number: int, usual: ComponentSet) -> Data:
    """The box as a file would have it. `usual` is the balanced set."""
    dice, data = _Dice(number), usual.data()
    scarce, plentiful = dice.shuffled(list(_SUPPLY))[:2]
    data["name"] = f"fresh-{number}"
    data["windows"] = [8, *(dice.between(least, least + 1) for least in (6, 5, 3, 2)), 0]
    data["employees"] = _employees(dice, data["employees"])
    data["resources"] = _numbered("r", _tiles(dice, scarce, plentiful))
    data["dresses"] = _numbered("d", _dresses(dice, scarce, plentiful))
    _redraw_prices(dice, data["boards"])
    for board in data["boards"]:
        _redraw_rewards(dice, board)
    return data


def _numbered(letter: str, pieces: Iterator[Data]) -> list[Data]:
    return [{"id": f"{letter}{n:02}", **piece} for n, piece in enumerate(pieces, 1)]


def _employees(dice: _Dice, cards: list[Data]) -> list[Data]:
    """Each level trades one or two cards with the next. No card moves twice."""
    unmoved = {n: dice.shuffled([it for it in cards if it["level"] == n]) for n in range(1, 7)}
    # Cards go up from the front of a list and down from its end, so this one always goes up.
    unmoved[2].sort(key=lambda card: card["id"] != _STRONGEST_EARLY)
    for level in range(1, 6):
        for _ in range(dice.between(1, 2)):
            unmoved[level].pop(0)["level"] += 1
            unmoved[level + 1].pop()["level"] -= 1
    return sorted(cards, key=lambda card: card["level"])


def _tiles(dice: _Dice, scarce: str, plentiful: str) -> Iterator[Data]:
    """The bales are dealt onto the tiles. A tile with less silk has more trim."""
    moved = _SUPPLY[scarce] // 3
    supply = _SUPPLY | {scarce: _SUPPLY[scarce] - moved, plentiful: _SUPPLY[plentiful] + moved}
    bales = [colour for colour, n in supply.items() for _ in range(n)]
    # Bales of one colour lie together, so these tiles mostly have one colour; the rest are mixed.
    twos = dice.shuffled([bales[at : at + 2] for at in range(0, len(bales), 2)])
    loose = dice.shuffled([bale for two in twos[17:] for bale in two])
    mixed = [[loose.pop() for _ in range(size)] for size in [1] * 16 + [2] * 13 + [3] * 2]
    for silk in twos[:17] + mixed:
        trims = ("both", "both", "either") if len(silk) == 1 else ("yarn", "lace", "either")
        yield {"silk": Counter(silk), "trim": dice.choice(trims)}


def _dresses(dice: _Dice, scarce: str, plentiful: str) -> Iterator[Data]:
    """A dress is worth what goes into it, in livres or partly in prestige."""
    bale_worth = dict(_BALE_WORTH)
    bale_worth[scarce] += 1
    bale_worth[plentiful] -= 1
    for colour, sizes in _BALES_NEEDED.items():
        for place, size in enumerate(sizes):
            bales = [colour] * size
            if size > 1 and dice.between(1, 3) == 1:
                bales[0] = dice.choice([it for it in _SUPPLY if it != colour])
            yarn, lace = dice.choice(((0, 0), (1, 0), (0, 1), (1, 0), (0, 1), (1, 1)))
            thimble = size > 2 and dice.between(1, 2) == 1
            worth = sum(bale_worth[it] for it in bales) + dice.between(-1, 1)
            worth += _TRIM_WORTH * (yarn + lace) + _THIMBLE_WORTH * thimble
            # Every box has both ends of the published range.
            if colour in ("yellow", "green") and place == 0:
                yarn, lace, worth = 0, 0, _CHEAPEST
            elif colour in ("yellow", "green") and place == len(sizes) - 1:
                yarn, lace, thimble, worth = 1, 1, True, _DEAREST + 2 * _PRESTIGE_WORTH
            extra = min(max(worth - dice.between(17, 23), 0) // _PRESTIGE_WORTH, 2)
            livres = min(max(worth - _PRESTIGE_WORTH * extra, _CHEAPEST), _DEAREST)
            needs = {"silk": Counter(bales), "yarn": yarn, "lace": lace, "thimble": thimble}
            yield {"colour": colour, **needs, "livres": livres, "prestige": 2 + extra}


def _redraw_prices(dice: _Dice, boards: list[Data]) -> None:
    """The same on both sides of the board: one hall pays more, and each row's prices move."""
    hall, first_place = dice.between(0, HALLS - 1), dice.between(5, 6)
    changes = {row: dice.between(*limits) for row, limits in _PRICE_CHANGES.items()}
    # A fountain's spaces all cost the same, since a cheap one goes to whoever plays first.
    fountains = {row: dice.between(10, 12) for row in ("upper_fountain", "lower_fountain")}
    for board in boards:
        board["halls"][hall]["majority"] = [first_place, 2]
        rows = board | {"musician": [it["musician"] for it in board["halls"]]}
        for row, change in changes.items():
            for space in rows[row]:
                space["cost"] += change
        for row, cost in fountains.items():
            board[row] = [space | {"cost": cost} for space in board[row]]


def _redraw_rewards(dice: _Dice, board: Data) -> None:
    """Half of the spaces that need no master give something."""
    spaces = [it for hall in board["halls"] for it in hall["guests"] if "master" not in it]
    rewards = [{"livres": dice.between(2, 4)}, {"yarn": 1}, {"lace": 1}, {"tile": True}]
    for at, space in enumerate(dice.shuffled(spaces)):
        space.clear()
        if at < len(spaces) // 2:
            space |= rewards[at % len(rewards)]
