"""What all bots share: they are handed a sampled world, never the true game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from rokoko.bots.native.restriction import UNRESTRICTED, Restriction
from rokoko.engine.chance import Dice, dice
from rokoko.engine.sampling import sample
from rokoko.engine.state import State
from rokoko.errors import IllegalMove
from rokoko.game.game import Game, notation_of, seed_from, state_of
from rokoko.game.notation import Notation
from rokoko.game.reasons import why_not

Allow = Callable[[str], object] | None


def check_budget(seconds: float | None, nodes: int | None) -> None:
    if seconds is not None and not 0 < seconds < inf:
        raise ValueError(f"seconds must be more than 0, not {seconds}")
    if nodes is not None and nodes < 1:
        raise ValueError(f"nodes must be 1 or more, not {nodes}")


def restriction_of(notation: Notation, seat: int, allow: Allow) -> Restriction:
    """`allow` is asked about every move of the set, since a plan may come to any of them."""
    if allow is None:
        return UNRESTRICTED
    refused = frozenset(code for move, code in notation.codes.items() if not allow(move))
    return Restriction(seat, refused)


class Decision(NamedTuple):
    """All that a bot has to choose a move with. `world` is its own to change."""

    world: State
    seat: int
    chance: Dice
    restriction: Restriction
    notation: Notation


class Bot(ABC):
    def __init__(
        self, seed: int | None = None, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        check_budget(seconds, nodes)
        self.seconds = seconds
        self.nodes = nodes
        self._stream = dice("bot", seed_from(seed)).word()

    def choose(self, game: Game, seat: int | None = None, allow: Allow = None) -> str:
        """A legal move, from what `seat` may know. The game is left as it was.

        It plans without the moves that `allow` refuses, and plays one only if no other is legal.
        """
        state, notation = state_of(game), notation_of(game)
        legal = game.legal_moves(seat)
        if not legal:
            raise IllegalMove(why_not(state, notation, -1, ""))
        if len(legal) == 1:
            return legal[0]
        mover = game.to_move[0] if seat is None else int(seat)
        chance = Dice(self._stream)
        self._stream = chance.word()
        world, restriction = sample(state, mover, chance), restriction_of(notation, mover, allow)
        return notation.texts[self._decide(Decision(world, mover, chance, restriction, notation))]

    @abstractmethod
    def _decide(self, decision: Decision) -> int:
        """One of several legal moves, as the engine numbers them."""
