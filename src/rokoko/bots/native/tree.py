"""A search tree over the stages of one world.

Each seat plays for its own margin. The network's ranking of the stages guides the descent.
"""

from math import exp, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.features import UNDEALT
from rokoko.bots.native.judge import Judge
from rokoko.bots.native.stages import after
from rokoko.bots.native.whole_turns import ranked
from rokoko.engine.bits import NONE
from rokoko.engine.state import OVER, State
from rokoko.engine.turns import apply, next_seat

_BRANCHES: Final = 10
# All in points. A stage that looks this much worse is e times less likely to be the best.
DOUBT: Final = 0.7
_CURIOSITY: Final = 2.0


@final
class Branch:
    def __init__(self, path: vec[i64], behind: float, promise: float) -> None:
        self.path: Final = path
        self.behind: Final = behind  # Points short of the network's first choice.
        self.promise: Final = promise
        self.node: i64 = NONE  # Its place in the tree, once it has been tried.


@final
class Node:
    """The position after `seat` plays `path`."""

    def __init__(self, before: State, seat: i64, path: vec[i64], judge: Judge) -> None:
        state = after(before, seat, path)
        self.guess: Final = judge.margins(state)
        if state.step == UNDEALT:
            # The first guess is over all deals. The search goes on in this world's.
            state = before.copy()
            for move in path:
                apply(state, seat, move)
        self.state: Final = state
        self.mover: Final[i64] = next_seat(state)
        self.margins: Final = self.guess[:]
        self.visits: i64 = 1
        self.branches: list[Branch] = []

    def branch_out(self, judge: Judge) -> None:
        stages = ranked(judge.choices(self.state, self.mover))[:_BRANCHES]
        best = stages[0].margin
        odds = 0.0
        for stage in stages:
            odds += exp((stage.margin - best) / DOUBT)
        for stage in stages:
            behind = best - stage.margin
            self.branches.append(Branch(stage.path, behind, exp(-behind / DOUBT) / odds))


@final
class Tree:
    """Its nodes are in one list: nested, a deep line would be freed by as deep a recursion."""

    def __init__(self, root: Node) -> None:
        self.root: Final = root
        self._nodes: Final = [root]

    def grow(self, judge: Judge) -> None:
        """By one position, unless the most urgent line has reached the game's end."""
        line: list[Node] = []
        node = self.root
        node.visits += 1
        while node.state.step != OVER:
            line.append(node)
            if not node.branches:
                node.branch_out(judge)
            branch = self._most_urgent(node)
            if branch.node == NONE:
                branch.node = len(self._nodes)
                self._nodes.append(Node(node.state, node.mover, branch.path, judge))
                break
            node = self._nodes[branch.node]
            node.visits += 1
        for node in reversed(line):
            self._gather(node)

    def _most_urgent(self, node: Node) -> Branch:
        seat = node.mover
        curiosity = _CURIOSITY * sqrt(float(node.visits))
        chosen = node.branches[0]
        most = -1e18
        for branch in node.branches:
            if branch.node == NONE:
                # The branches are ranked, so no later one can be more urgent.
                urgency = node.margins[seat] - branch.behind + curiosity * branch.promise
                return branch if urgency > most else chosen
            child = self._nodes[branch.node]
            urgency = child.margins[seat] + curiosity * branch.promise / float(1 + child.visits)
            if urgency > most:
                chosen, most = branch, urgency
        return chosen

    def _gather(self, node: Node) -> None:
        """A mean that leans to the mover's best: the plain best of noisy values is too high."""
        children = [self._nodes[branch.node] for branch in node.branches if branch.node != NONE]
        best = -1e18
        for child in children:
            best = max(best, child.margins[node.mover])
        margins = node.margins
        for seat in range(len(margins)):
            margins[seat] = 0.0
        weights = 0.0
        for child in children:
            weight = float(child.visits) * exp((child.margins[node.mover] - best) / DOUBT)
            weights += weight
            for seat in range(len(margins)):
                margins[seat] += weight * child.margins[seat]
        own = 1.0 / float(node.visits)
        for seat in range(len(margins)):
            margins[seat] = own * node.guess[seat] + (1.0 - own) * margins[seat] / weights
