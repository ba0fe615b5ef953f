"""The game as a tree in which every draw from a pile is a node of its own.

The engine draws in the middle of a move. So a move is tried with the pieces drawn so far, and
given up at the first draw that is still open: that draw is the next chance node.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from rokoko.components import standard
from rokoko.engine import moves
from rokoko.engine.bits import NONE, members
from rokoko.engine.chance import Dice
from rokoko.engine.rounds import begin_round, set_up
from rokoko.engine.sampling import sample
from rokoko.engine.state import OVER, State
from rokoko.engine.turns import apply, next_seat
from rokoko.game.game import Game, notation_of
from rokoko.lab.encoding import encoding_for

CHANCE = -1


class Edge(NamedTuple):
    seat: int
    action: int
    text: str  # What the seat itself saw.
    public: str  # What the others saw.


class Tree:
    """What does not change in a game: its options, and the names of actions and draws."""

    def __init__(self, players: int, *variant: str) -> None:
        notation = notation_of(Game(players, 0, None, *variant))
        self.options = players, *variant
        self.encoding = encoding_for(standard(), players)
        self.draws: list[str] = []
        self.first_draw: dict[str, int] = {}
        piles = {"card": notation.cards, "tile": notation.tiles, "dress": notation.dresses}
        for kind, names in piles.items():
            self.first_draw[kind] = len(self.draws)
            self.draws += [f"deal {name}" for name in names.values()]
        self.root = _advance(self, (), set_up(notation.box), None, ())


@cache
def tree_for(players: int, *variant: str) -> Tree:
    return Tree(players, *variant)


@dataclass(frozen=True, slots=True)
class Node:
    """Never changed, so that clones of a state share it."""

    tree: Tree
    history: tuple[Edge, ...]
    table: State  # At a chance node, as it stood before the move that draws.
    latest: State  # At a chance node, halfway through that move.
    move: tuple[int, int] | None = None  # None for the set-up.
    drawn: tuple[int, ...] = ()  # The index of each among its candidates.
    outcomes: tuple[int, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.table.step == OVER

    @property
    def seat(self) -> int:
        return CHANCE if self.outcomes else next_seat(self.table)

    def child(self, action: int) -> Node:
        tree, seat = self.tree, self.seat
        if seat == CHANCE:
            if action not in self.outcomes:
                raise ValueError(f"{action} is not among the outcomes of this draw")
            edge = Edge(CHANCE, action, tree.draws[action], tree.draws[action])
            drawn = (*self.drawn, self.outcomes.index(action))
            return _advance(tree, (*self.history, edge), self.table, self.move, drawn)

        text = tree.encoding.move(action)
        if self.is_over or action not in tree.encoding.legal_actions(self.table, seat):
            raise ValueError(f"{text} is not legal now")
        code = tree.encoding.codes[action]
        text = public = f"{seat}:{text}"
        if moves.verb_of(code) == moves.PICK:
            public = f"{seat}:pick ?"
        elif moves.verb_of(code) == moves.DISMISS and moves.target_of(code) in members(
            self.table.players[seat].hand
        ):
            text = public = f"{text} from the hand"  # Everyone sees the hand shrink.
        history = (*self.history, Edge(seat, action, text, public))
        return _advance(tree, history, self.table, (seat, code), ())

    def recall(self, seat: int) -> str:
        """All that a seat has seen, in order. NONE is a spectator."""
        return ", ".join([it.text if it.seat == seat else it.public for it in self.history])

    def resampled(self, viewer: int, dice: Dice) -> list[int]:
        """The actions of a game that `viewer` could not tell from this one."""
        world = sample(self.latest, viewer, dice)
        codes = self.tree.encoding.codes
        swaps: dict[tuple[int, int], int] = {}
        for seat, (true, anew) in enumerate(zip(self.latest.players, world.players, strict=True)):
            secrets = members(true.hand & true.picked), members(anew.hand & anew.picked)
            for old, new in zip(*secrets, strict=True):
                swaps[seat, codes.index(moves.PICK + old)] = codes.index(moves.PICK + new)

        # Backwards, since a card still in a hand was picked at its latest `pick`.
        actions: list[int] = []
        for hidden, run in groupby(reversed(self.history), lambda it: _secret_of(it, viewer)):
            if hidden == NONE:
                actions += [edge.action for edge in run]
                continue
            # The order of picks stays secret even after the cards are played.
            picks = sorted(swaps.pop((hidden, edge.action), edge.action) for edge in run)
            actions += [picks.pop(dice.roll(len(picks))) for _ in range(len(picks))]
        return actions[::-1]

    def __deepcopy__(self, memo: object) -> Node:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return follow, (*self.tree.options, [edge.action for edge in self.history])


def follow(*pickled: Any) -> Node:
    *options, actions = pickled
    node = tree_for(*options).root
    for action in actions:
        node = node.child(action)
    return node


def _secret_of(edge: Edge, viewer: int) -> int:
    return NONE if edge.text == edge.public or edge.seat == viewer else edge.seat


class _OpenDraw(Exception):
    pass


def _advance(
    tree: Tree,
    history: tuple[Edge, ...],
    before: State,
    move: tuple[int, int] | None,
    drawn: tuple[int, ...],
) -> Node:
    decided = iter(drawn)

    def dealer(kind: str, candidates: list[int]) -> int:
        for index in decided:
            return index
        first = tree.first_draw[kind]
        raise _OpenDraw(*[first + piece for piece in candidates])

    state = before.copy()
    state.dealer = dealer
    try:
        if move is None:
            begin_round(state)
        else:
            apply(state, *move)
    except _OpenDraw as draw:
        return Node(tree, history, before, state, move, drawn, draw.args)
    finally:
        state.dealer = None
    return Node(tree, history, state, state)
