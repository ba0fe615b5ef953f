"""A move is a verb plus the index of the piece or space that it names."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from rokoko.engine.bits import Pieces, count, has, members, nth

TARGETS: Final = 256

PASS: Final = 0 * TARGETS
PICK: Final = 1 * TARGETS
USE: Final = 2 * TARGETS
FAVOUR: Final = 3 * TARGETS
BUY: Final = 4 * TARGETS
SEW: Final = 5 * TARGETS
HIRE: Final = 6 * TARGETS
DEPUTE: Final = 7 * TARGETS
FUND: Final = 8 * TARGETS
KEEP: Final = 9 * TARGETS
YARN: Final = 10 * TARGETS
LACE: Final = 11 * TARGETS
BOTH: Final = 12 * TARGETS
WAIVE: Final = 13 * TARGETS
PAY: Final = 14 * TARGETS
SELL: Final = 15 * TARGETS
RENT: Final = 16 * TARGETS
COLLECT: Final = 17 * TARGETS
DRAW: Final = 18 * TARGETS
DISMISS: Final = 19 * TARGETS
EXCHANGE: Final = 20 * TARGETS
DONATE: Final = 21 * TARGETS
MOVES: Final = 22 * TARGETS

# One for each of eight windows, and one for each other main action.
_MOST_GROUPS: Final = 14


def verb_of(move: i64) -> i64:
    return move & -TARGETS


def target_of(move: i64) -> i64:
    return move & (TARGETS - 1)


@final
@mypyc_attr(acyclic=True)
class Options:
    """The legal moves of one step, in groups: a verb and the set of its targets.

    A playout chooses among them without ever listing them. One object serves many steps.
    """

    def __init__(self) -> None:
        self.total: i64 = 0
        self._groups: i64 = 0
        self._verbs: Final = vec[i64]([0] * _MOST_GROUPS)
        self._targets: Final = vec[u64]([0] * _MOST_GROUPS)

    def clear(self) -> None:
        self.total = 0
        self._groups = 0

    def add(self, move: i64) -> None:
        self.add_each(move, 1)

    def add_if(self, legal: bool, move: i64) -> None:
        self.add_each(move, u64(legal))

    def add_each(self, verb: i64, targets: Pieces) -> None:
        self._verbs[self._groups] = verb
        self._targets[self._groups] = targets
        self._groups += 1
        self.total += count(targets)

    def move(self, index: i64) -> i64:
        """One of the moves, for an `index` below `total`."""
        group: i64 = 0
        while index >= count(self._targets[group]):
            index -= count(self._targets[group])
            group += 1
        return self._verbs[group] + nth(self._targets[group], index)

    def allow(self, move: i64) -> bool:
        for group in range(self._groups):
            target = move - self._verbs[group]
            if 0 <= target < 64 and has(self._targets[group], target):
                return True
        return False

    def moves(self) -> list[int]:
        return [
            self._verbs[group] + target
            for group in range(self._groups)
            for target in members(self._targets[group])
        ]
