"""A search tree over the stages of one world, to the end of the round.

Each seat plays for its own margin. The network's ranking of the stages guides the descent.
"""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rokoko.bots.native.features import UNDEALT
from rokoko.bots.native.judge import Judge
from rokoko.bots.native.stages import after
from rokoko.bots.native.whole_turns import ranked
from rokoko.engine.state import OVER, State

_BRANCHES: Final = 10


@final
class Tuning:
    def __init__(self) -> None:
        self.curiosity = 2.0
        self.doubt = 0.7
        self.softness = 0.7
        self.guess = 1.0
        self.per_world = 150.0
        self.breadth = 0.55
        self.hand_doubt = 0.7


@final
@mypyc_attr(acyclic=True)
class Branch:
    def __init__(self, path: vec[i64], behind: float, promise: float) -> None:
        self.path: Final = path
        self.behind: Final = behind  # Points short of the network's first choice.
        self.promise: Final = promise
        self.node: Node | None = None


@final
@mypyc_attr(acyclic=True)
class Node:
    def __init__(self, state: State, judge: Judge) -> None:
        self.state: Final = state
        self.guess: Final = judge.margins(state)
        self.margins: Final = self.guess[:]
        self.visits: i64 = 1
        self.branches: list[Branch] = []

    def visit(self, judge: Judge, tuning: Tuning) -> None:
        """Grows the tree by one position, unless the best line has reached the round's end."""
        self.visits += 1
        if self.state.step in (UNDEALT, OVER):
            return
        if not self.branches:
            self._branch_out(judge, tuning)
        branch = self._most_urgent(tuning)
        child = branch.node
        if child is None:
            branch.node = Node(after(self.state, self.state.seat, branch.path), judge)
        else:
            child.visit(judge, tuning)
        self._gather(tuning)

    def _branch_out(self, judge: Judge, tuning: Tuning) -> None:
        stages = ranked(judge.choices(self.state, self.state.seat))[:_BRANCHES]
        best = stages[0].margin
        odds = 0.0
        for stage in stages:
            odds += exp((stage.margin - best) / tuning.doubt)
        for stage in stages:
            behind = best - stage.margin
            self.branches.append(Branch(stage.path, behind, exp(-behind / tuning.doubt) / odds))

    def _most_urgent(self, tuning: Tuning) -> Branch:
        seat = self.state.seat
        curiosity = tuning.curiosity * sqrt(float(self.visits))
        chosen = self.branches[0]
        most = -1e18
        for branch in self.branches:
            child = branch.node
            if child is None:
                # The branches are ranked, so no later one that is untried can be more urgent.
                urgency = self.margins[seat] - branch.behind + curiosity * branch.promise
                return branch if urgency > most else chosen
            urgency = child.margins[seat] + curiosity * branch.promise / float(1 + child.visits)
            if urgency > most:
                chosen, most = branch, urgency
        return chosen

    def _gather(self, tuning: Tuning) -> None:
        """A mean that leans to the mover's best: the plain best of noisy values is too high."""
        mover = self.state.seat
        best = -1e18
        for branch in self.branches:
            if branch.node is not None:
                best = max(best, branch.node.margins[mover])
        margins = self.margins
        for seat in range(len(margins)):
            margins[seat] = 0.0
        weights = 0.0
        for branch in self.branches:
            child = branch.node
            if child is not None:
                weight = float(child.visits) * exp((child.margins[mover] - best) / tuning.softness)
                weights += weight
                for seat in range(len(margins)):
                    margins[seat] += weight * child.margins[seat]
        own = tuning.guess / (float(self.visits - 1) + tuning.guess)
        for seat in range(len(margins)):
            margins[seat] = own * self.guess[seat] + (1.0 - own) * margins[seat] / weights
