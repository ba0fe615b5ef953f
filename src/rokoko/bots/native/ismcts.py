"""Plain information-set Monte Carlo tree search with the apprentice's rollouts: the yardstick."""

from __future__ import annotations

from math import log, sqrt
from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

from rokoko.bots.native.heuristic import Heuristic
from rokoko.engine.bits import count, has
from rokoko.engine.chance import Dice
from rokoko.engine.moves import Options
from rokoko.engine.sampling import sample
from rokoko.engine.scoring import total, winners
from rokoko.engine.state import OVER, State
from rokoko.engine.turns import apply, find_options, next_seat

_EXPLORATION: Final = 0.35
_ROUT: Final = 40.0  # Points. A wider margin counts for no more.


@final
class _Node:
    def __init__(self, seat: i64) -> None:
        self.seat: Final = seat  # Who moved here.
        self.reward = 0.0
        self.visits = 0.0
        self.offered = 1.0
        self.children: Final[dict[int, _Node]] = {}


def ismcts(state: State, seat: i64, chance: Dice, rollouts: int, seconds: float) -> int:
    """The move most visited in `rollouts` or `seconds`, whichever ends first."""
    deadline = perf_counter() + seconds
    apprentice = Heuristic(chance)
    options = Options()
    root = _Node(seat)
    for _ in range(rollouts):
        world = sample(state, seat, chance)
        path = _descend(root, world, seat, options, apprentice)
        while world.step != OVER:
            mover = next_seat(world)
            apply(world, mover, apprentice.choose(world, mover))
        rewards = _rewards(world)
        for node in path:
            node.visits += 1.0
            node.reward += rewards[node.seat]
        if perf_counter() > deadline:
            break
    return max([(node.visits, node.reward, move) for move, node in root.children.items()])[2]


def _rewards(end: State) -> list[float]:
    """Half for winning and half for the margin, or a side far behind would play at random."""
    best = winners(end)
    totals = [float(total(end, seat)) for seat in range(end.box.seats)]
    rewards: list[float] = []
    for seat, own in enumerate(totals):
        margin = own - (sum(totals) - own) / float(len(totals) - 1)
        share = 1.0 / float(count(best)) if has(best, seat) else 0.0
        rewards.append(0.5 * share + 0.25 * (1.0 + max(min(margin / _ROUT, 1.0), -1.0)))
    return rewards


def _descend(
    node: _Node, world: State, mover: i64, options: Options, apprentice: Heuristic
) -> list[_Node]:
    """Plays down the tree in this world, and adds one node: the apprentice's move first."""
    path: list[_Node] = []
    while True:
        find_options(world, mover, options)
        legal = options.moves()
        untried = [move for move in legal if move not in node.children]
        if untried:
            move: int = apprentice.choose(world, mover)
            if move not in untried:
                move = untried[apprentice.chance.roll(len(untried))]
            node.children[move] = _Node(mover)
        else:
            move = _most_urgent(node, legal)
        node = node.children[move]
        path.append(node)
        apply(world, mover, move)
        if untried or world.step == OVER:
            return path
        mover = mover if has(world.picking, mover) else next_seat(world)


def _most_urgent(node: _Node, legal: list[int]) -> int:
    chosen = legal[0]
    most = -1.0
    for move in legal:
        child = node.children[move]
        child.offered += 1.0
        doubt = sqrt(log(child.offered) / child.visits)
        urgency = child.reward / child.visits + _EXPLORATION * doubt
        if urgency > most:
            chosen, most = move, urgency
    return chosen
