"""The two bots that learnt the game by playing it."""

from abc import abstractmethod
from collections.abc import Hashable
from itertools import pairwise
from time import perf_counter

from rokoko.bots.base import Bot
from rokoko.bots.native.judge import Judge
from rokoko.bots.native.search import MOST_POSITIONS, Search
from rokoko.bots.native.whole_turns import whole_turns
from rokoko.bots.network import Network, in_use, one_thread, read_network
from rokoko.components.files import FilePath
from rokoko.engine.bits import NONE
from rokoko.engine.box import DONATES, EXCHANGES
from rokoko.engine.chance import Dice
from rokoko.engine.state import ACTING, PICKING, USING, State
from rokoko.engine.turns import apply

DEFAULT_SECONDS = 1.0
_BEGINNINGS = 3  # How many the journeyman plays out to the end of the turn.
_PLANS_KEPT = 256


class _Learned(Bot):
    def __init__(
        self,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
        weights: FilePath | Network | None = None,
    ) -> None:
        super().__init__(seed, seconds, nodes)
        if not isinstance(weights, Network):
            weights = in_use() if weights is None else read_network(weights)
        self._network = weights
        with one_thread():
            pass  # Its first use takes a while, which must not come out of a turn's time.
        # The moves of a turn are asked for one by one, and perhaps between other games' moves.
        self._plans: dict[Hashable, int] = {}

    def __getstate__(self) -> dict[str, object]:
        """Plans name this process's own objects, and a bot plays on without them."""
        return vars(self) | {"_plans": {}}

    def _decide(self, world: State, seat: int, chance: Dice) -> int:
        planned = self._plans.pop(_situation(world, seat), None)
        if planned is not None:
            return planned
        with one_thread():
            moves = self._plan(Judge(world.box, self._network.evaluate), world, seat, chance)
        if len(self._plans) > _PLANS_KEPT:
            self._plans.clear()
        for move, following in pairwise(moves):
            apply(world, seat, move)
            self._plans[_situation(world, seat)] = following
        return moves[0]

    @abstractmethod
    def _plan(self, judge: Judge, world: State, seat: int, chance: Dice) -> list[int]:
        """The rest of the turn or hand, or of the turn up to a draw."""


class Journeyman(_Learned):
    """The whole turn that the network likes best."""

    def _plan(self, judge: Judge, world: State, seat: int, chance: Dice) -> list[int]:
        if self.seconds:
            judge.stages.deadline = perf_counter() + self.seconds * share_of_turn(world, seat)
        return list(whole_turns(judge, world, seat, _BEGINNINGS)[0].path)


class Master(_Learned):
    """Searches the turns to come. `seconds` and `nodes` are the budget of a whole turn."""

    def _plan(self, judge: Judge, world: State, seat: int, chance: Dice) -> list[int]:
        share = share_of_turn(world, seat)
        seconds = self.seconds or (0 if self.nodes else DEFAULT_SECONDS)
        positions = 1 + int(self.nodes * share) if self.nodes else MOST_POSITIONS
        search = Search(judge, chance, positions, seconds * share)
        return list(search.best_turns(world, seat, 1, [])[0].path)


def share_of_turn(state: State, seat: int) -> float:
    """Of a turn's budget, what this step may take if no plan is remembered for it.

    A new bot may be asked at every step, and the shares must still add up to less than one.
    """
    player = state.players[seat]
    if state.step == PICKING:
        return 0.07 if player.picked else 0.8
    if state.step == USING:
        return 0.76
    if state.step == ACTING:
        # A last card is played with no thought, so its action has the card's share too.
        return 0.12 if player.hand else 0.88
    repeats = state.bonus != NONE and state.box.cards[state.bonus].kind in (EXCHANGES, DONATES)
    return 0.004 if repeats else 0.015


def _situation(state: State, seat: int) -> Hashable:
    """Enough of what the seat sees to settle its legal moves, and to tell one game from another.

    Rivals' hands are left out, since they may be picked between two of the seat's own picks.
    """
    own = state.players[seat]
    return (
        (state.box, seat, state.round, state.step, state.favour),
        (state.card, state.bonus, state.tile, state.dress, state.owed, own.hand, own.supply),
        (state.for_hire, tuple(state.segments), tuple(state.windows), state.tile_discards),
        tuple(
            (it.livres, it.yarn, it.lace, it.staff, it.tiles, it.guests, it.decorations)
            for it in state.players
        ),
    )
