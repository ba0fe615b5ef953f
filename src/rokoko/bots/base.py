"""What all bots share: they are handed a sampled world, never the true game."""

from abc import ABC, abstractmethod
from math import inf

from rokoko.engine.chance import Dice, dice
from rokoko.engine.sampling import sample
from rokoko.engine.state import State
from rokoko.errors import IllegalMove
from rokoko.game.game import Game, notation_of, seed_from, state_of
from rokoko.game.reasons import why_not


def check_budget(seconds: float | None, nodes: int | None) -> None:
    if seconds is not None and not 0 < seconds < inf:
        raise ValueError(f"seconds must be more than 0, not {seconds}")
    if nodes is not None and nodes < 1:
        raise ValueError(f"nodes must be 1 or more, not {nodes}")


class Bot(ABC):
    def __init__(
        self, seed: int | None = None, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        check_budget(seconds, nodes)
        self.seconds = seconds
        self.nodes = nodes
        self._stream = dice("bot", seed_from(seed)).word()

    def choose(self, game: Game, seat: int | None = None) -> str:
        """A legal move, from what `seat` may know. The game is left as it was."""
        state, notation = state_of(game), notation_of(game)
        legal = game.legal_moves(seat)
        if not legal:
            raise IllegalMove(why_not(state, notation, -1, ""))
        if len(legal) == 1:
            return legal[0]
        mover = game.to_move[0] if seat is None else int(seat)
        chance = Dice(self._stream)
        self._stream = chance.word()
        return notation.texts[self._decide(sample(state, mover, chance), mover, chance)]

    @abstractmethod
    def _decide(self, world: State, seat: int, chance: Dice) -> int:
        """One of several legal moves, as the engine numbers them. `world` is the bot's own."""
