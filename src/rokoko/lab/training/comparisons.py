"""What a search teaches: by how much one stage is better than another from the same position.

Both were searched on the same deals, so their difference holds little luck. It is also all that a
choice of move depends on.
"""

from collections.abc import Iterator

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import MOST_NODES, Limits
from rokoko.bots.native.movegen import after
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.tree import Edge, Node, Transpositions, Tree
from rokoko.bots.native.tuning import Tuning
from rokoko.engine.state import OVER, State

# It explores more than the master does, to have more stages to compare.
_TUNING = Tuning(0, 0, 0, 0.7, 0.7, exploration=2.0, history=1.5, caution=1.0, own=1.0, doubt=0)
_VISITS = 300
_FEWEST_VISITS = 3  # With fewer, the search says little more than the network did.


def comparisons(evaluator: Evaluator, starts: list[State]) -> Iterator[tuple[bytes, float]]:
    """From a tree at each of these positions: two rows, and the first one's lead in points to come.

    The second row is always of the network's first choice.
    """
    picker = MovePicker(evaluator, Limits(MOST_NODES, 0.0), tuning=_TUNING)
    for state in starts:
        edge = Edge(vec[i64](), evaluator.margin(state, state.seat, False), 1.0)
        tree = Tree(Node(state, state.seat, edge, picker))
        table: Transpositions = {}
        for _ in range(_VISITS):
            tree.grow(picker, table)
        for node in tree.nodes:
            if node.visits > 2 * _FEWEST_VISITS:
                yield from _among_children(evaluator, tree, node)


def _among_children(evaluator: Evaluator, tree: Tree, node: Node) -> Iterator[tuple[bytes, float]]:
    searched = [
        (tree.nodes[place], edge)
        for place, edge in zip(node.children, node.edges, strict=False)
        if tree.nodes[place].visits >= _FEWEST_VISITS and tree.nodes[place].state.step != OVER
    ]
    if len(searched) < 2:
        return
    stages = [(child, after(node.state, node.mover, edge.path)) for child, edge in searched]
    for seat in (node.mover, (node.mover + 1) % node.state.box.seats):
        seen = []
        for child, stage in stages:
            secured = evaluator.secured_margin(stage.state, seat, stage.undealt)
            seen.append((evaluator.row(seat), child.margins[seat] - secured))
        (first_row, first), *others = seen
        yield from ((row + first_row, to_come - first) for row, to_come in others)
