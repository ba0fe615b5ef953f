"""The master's search: the network's best turns race in sampled worlds, and the worse half
drops out at each lap."""

from math import ceil, log2, sqrt
from time import perf_counter
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.judge import Judge
from rokoko.bots.native.stages import NO_DEADLINE, Stage
from rokoko.bots.native.tree import Node, Tree
from rokoko.bots.native.whole_turns import whole_turns
from rokoko.bots.native.worlds import likely_worlds
from rokoko.engine.chance import Dice
from rokoko.engine.state import State
from rokoko.game.game import COMPILED

# The trees of this many positions take some 100 MB. No search goes further.
MOST_POSITIONS: Final = 1_000_000
# Turns and worlds both grow with the square root of the branchings that the budget allows.
_TURNS: Final = 0.55
_WORLDS: Final = 0.1
_MOST_TURNS: Final = 16
_MOST_WORLDS: Final = 8
# Only to choose how many turns and worlds a budget allows: the clock does the stopping.
_POSITIONS_A_SECOND: Final = 150_000.0 if COMPILED else 1_000.0
_POSITIONS_A_BRANCHING: Final = 50.0
# A turn that the network puts this many points behind its first choice is not searched.
_HOPELESS: Final = 5.0
# After this many passes that judged nothing new, the rest of the game is worked out.
_SETTLED: Final = 150


@final
class Line:
    """A turn in the race, and every seat's margin after it as far as it has been searched."""

    def __init__(self, path: vec[i64], margin: float) -> None:
        self.path: Final = path
        self.margin = margin  # The mover's.
        self.margins: list[float] = []  # Empty until it has been tried in every world.
        self.trees: list[Tree] = []  # One for each world.


@final
class Search:
    """It stops at `positions` judged or after `seconds`, whichever comes first; 0 is no clock."""

    def __init__(self, judge: Judge, chance: Dice, positions: int, seconds: float) -> None:
        self._judge: Final = judge
        self._chance: Final = chance
        self._positions: Final[i64] = min(positions, MOST_POSITIONS)
        self._seconds: Final = seconds
        self._began: Final = perf_counter()
        self._seat: i64 = 0
        self._worlds: list[State] = []
        judge.stages.deadline = self._began + seconds if seconds else NO_DEADLINE

    def best_turns(self, state: State, seat: i64, wanted: i64, given: list[Line]) -> list[Line]:
        """The turns that were tried, best first.

        At least `wanted` of them stay in the race to its end, and so do all those `given`.
        """
        stages = self._judge.stages
        stages.thorough = True
        turns = whole_turns(self._judge, state, seat, self._breadth(wanted))
        stages.thorough = False
        lines = _worth_searching(turns, wanted, given)
        if len(lines) == 1 and wanted == 1:
            return lines
        self._seat = seat
        self._worlds = likely_worlds(
            self._judge, state, seat, self._how_many_worlds(), self._chance
        )
        finalists = max(wanted, i64(2))
        laps = 1 + max(ceil(log2(len(lines) / int(finalists))), 0)
        dropped: list[Line] = []
        while True:
            spent = self._spent()
            self._race(lines, spent + (1.0 - spent) / float(laps))
            lines.sort(key=_shortfall)
            laps -= 1
            if laps == 0:
                return lines + dropped
            staying = max(i64((len(lines) + 1) // 2), finalists)
            leaving = [line for line in lines[staying:] if line not in given]
            lines = [line for line in lines if line not in leaving]
            for line in leaving:
                line.trees = []
            dropped = leaving + dropped

    def _spent(self) -> float:
        """The share of the budget."""
        counted = float(self._judge.positions) / float(self._positions)
        if not self._seconds:
            return counted
        return max(counted, (perf_counter() - self._began) / self._seconds)

    def _branchings(self) -> float:
        """About how many times the budget lets the trees branch."""
        positions = float(self._positions)
        if self._seconds:
            positions = min(positions, self._seconds * _POSITIONS_A_SECOND)
        return positions / _POSITIONS_A_BRANCHING

    def _breadth(self, wanted: i64) -> i64:
        turns = int(_TURNS * sqrt(self._branchings()))
        return max(min(i64(turns), i64(_MOST_TURNS)), wanted, i64(2))

    def _how_many_worlds(self) -> i64:
        return min(1 + i64(int(_WORLDS * sqrt(self._branchings()))), i64(_MOST_WORLDS))

    def _race(self, lines: list[Line], until: float) -> None:
        """Passes over all lines in all worlds. One cut short does not count: it would be uneven."""
        idle: i64 = 0
        while idle < _SETTLED and self._spent() < until:
            before = self._judge.positions
            for line in lines:
                for index in range(len(self._worlds)):
                    self._visit(line, index)
                    if self._spent() >= 1.0:
                        return
            for line in lines:
                line.margins = _mean_margins(line.trees)
                line.margin = line.margins[self._seat]
            idle = idle + 1 if self._judge.positions == before else 0

    def _visit(self, line: Line, index: i64) -> None:
        if index < len(line.trees):
            line.trees[index].grow(self._judge)
        else:
            line.trees.append(Tree(Node(self._worlds[index], self._seat, line.path, self._judge)))


def _worth_searching(turns: list[Stage], wanted: i64, given: list[Line]) -> list[Line]:
    lines = list(given)
    known = [_moves(line.path) for line in given]
    for index, turn in enumerate(turns):
        hopeful = index < wanted or turn.margin > turns[0].margin - _HOPELESS
        if hopeful and _moves(turn.path) not in known:
            lines.append(Line(turn.path, turn.margin))
    return lines


def _moves(path: vec[i64]) -> list[int]:
    return [int(move) for move in path]


def _shortfall(line: Line) -> float:
    return -line.margin


def _mean_margins(trees: list[Tree]) -> list[float]:
    margins = [0.0] * len(trees[0].root.margins)
    for tree in trees:
        for seat in range(len(margins)):
            margins[seat] += tree.root.margins[seat] / float(len(trees))
    return margins
