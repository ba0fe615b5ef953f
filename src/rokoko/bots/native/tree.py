"""A search tree over the stages of one world: PUCT, with the evaluator's ranking as its prior.

Each seat plays for its own lead.
"""

from math import sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from rokoko.bots.native.chances import exp, lead, softmax
from rokoko.bots.native.movegen import Stage, after
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.transpositions import key_of
from rokoko.bots.native.tuning import Tuning
from rokoko.engine.bits import NONE
from rokoko.engine.state import OVER, State
from rokoko.engine.turns import apply, next_seat

_EDGES: Final = 10


@final
class Edge:
    def __init__(self, path: vec[i64], margin: float, prior: float) -> None:
        self.path: Final = path
        self.margin: Final = margin  # The evaluator's, for the mover.
        self.prior: Final = prior


@final
class Expansion:
    """A position's best stages. Worlds that its mover cannot tell apart share them."""

    def __init__(self, state: State, mover: i64, picker: MovePicker) -> None:
        before = picker.limits.counted
        stages = picker.likely_stages(state, mover, _EDGES)
        margins = vec[float]([stage.margin for stage in stages])
        priors = softmax(margins, picker.tuning.prior_temperature)
        self.nodes: Final = picker.limits.counted - before
        self.edges: Final = vec[Edge](
            [Edge(stages[at].path, stages[at].margin, priors[at]) for at in range(len(stages))]
        )


Transpositions = dict[int, Expansion]


@final
class Node:
    """The position after `seat` follows `edge`."""

    def __init__(self, before: State, seat: i64, edge: Edge, picker: MovePicker) -> None:
        stage = after(before, seat, edge.path)
        stage.margin = edge.margin
        self.evaluation: Final = picker.margins(stage, seat)
        state = stage.state
        # What this world's deal gives each seat beyond the mean deal. It is taken off whatever
        # the search finds, or one lucky deal would choose the move: a control variate.
        self.luck = vec[float]()
        if stage.undealt:
            # The evaluation is over all deals. The search goes on in this world's.
            state = before.copy()
            for move in edge.path:
                apply(state, seat, move)
            self.luck = picker.margins(Stage(edge.path, state, False), NONE)
            for other in range(len(self.luck)):
                self.luck[other] -= self.evaluation[other]
        self.state: Final = state
        self.seat: Final = seat
        self.mover: Final[i64] = next_seat(state)
        self.spread: Final = picker.evaluator.spread(state)
        self.margins: Final = self.evaluation[:]
        self.lead = lead(self.margins, seat, self.spread)
        self.visits: i64 = 1
        self.edges = vec[Edge]()
        # Where in the tree the first few edges lead. They are tried in their order.
        self.children = vec[i64]()

    def expand(self, picker: MovePicker, table: Transpositions) -> None:
        key = key_of(self.state, self.mover)
        expansion = table.get(key)
        if expansion is None:
            expansion = table[key] = Expansion(self.state, self.mover, picker)
        else:
            picker.limits.counted += expansion.nodes
        self.edges = expansion.edges


@final
class Tree:
    """Its nodes are in one list: nested, a deep line would be freed by as deep a recursion."""

    def __init__(self, root: Node) -> None:
        self.root: Final = root
        self.nodes = vec[Node]([root])

    def grow(self, picker: MovePicker, table: Transpositions) -> None:
        """By one node, unless the selected line has reached the game's end."""
        line: list[Node] = []
        node = self.root
        node.visits += 1
        while node.state.step != OVER:
            line.append(node)
            if len(node.edges) == 0:
                node.expand(picker, table)
            edge = self._select(node, picker.tuning)
            if edge == len(node.children):
                node.children = append(node.children, len(self.nodes))
                child = Node(node.state, node.mover, node.edges[edge], picker)
                self.nodes = append(self.nodes, child)
                break
            node = self.nodes[node.children[edge]]
            node.visits += 1
        for node in reversed(line):
            self._back_up(node, picker.tuning)

    def _select(self, node: Node, tuning: Tuning) -> i64:
        exploration = tuning.exploration * sqrt(float(node.visits))
        tried = len(node.children)
        chosen: i64 = 0
        best = -1e18
        for edge in range(tried):
            child = self.nodes[node.children[edge]]
            score = child.lead + exploration * node.edges[edge].prior / float(1 + child.visits)
            if score > best:
                chosen, best = edge, score
        if tried == len(node.edges):
            return chosen
        behind = node.edges[0].margin - node.edges[tried].margin
        score = lead(node.margins, node.mover, node.spread) - tuning.caution * behind
        score += node.luck[node.mover] if len(node.luck) else 0.0
        return tried if score + exploration * node.edges[tried].prior > best else chosen

    def _back_up(self, node: Node, tuning: Tuning) -> None:
        """A mean that leans to the mover's best: the plain best of noisy values is too high."""
        best = -1e18
        for place in node.children:
            best = max(best, self.nodes[place].lead)
        margins = node.margins
        for seat in range(len(margins)):
            margins[seat] = 0.0
        weights = 0.0
        for place in node.children:
            child = self.nodes[place]
            weight = float(child.visits)
            if child.lead < best:
                weight *= exp((child.lead - best) / tuning.backup_temperature)
            weights += weight
            for seat in range(len(margins)):
                margins[seat] += weight * child.margins[seat]
        for seat in range(len(node.luck)):
            margins[seat] -= weights * node.luck[seat]
        own = tuning.own / (float(node.visits - 1) + tuning.own)
        if len(node.luck):
            own += (1.0 - own) * min(tuning.doubt, 1.0)
        for seat in range(len(margins)):
            margins[seat] = own * node.evaluation[seat] + (1.0 - own) * margins[seat] / weights
        node.lead = lead(margins, node.seat, node.spread)
