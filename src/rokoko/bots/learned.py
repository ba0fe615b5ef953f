"""The bots that learnt the game by playing it."""

from abc import abstractmethod
from collections.abc import Hashable
from itertools import pairwise

from rokoko.bots.base import Bot, Decision
from rokoko.bots.levels import Level
from rokoko.bots.native.chances import lead
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import MOST_NODES, Limits
from rokoko.bots.native.mistakes import fallible_stage
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.search import Search
from rokoko.bots.native.tuning import LEVELS, Tuning
from rokoko.bots.network import Network, named_weights, read_network, shipped_for
from rokoko.bots.tastes import among_equals, weak_errors
from rokoko.components.files import FilePath
from rokoko.engine.bits import NONE
from rokoko.engine.box import DISMISSES, DONATES, EXCHANGES
from rokoko.engine.state import ACTING, PICKING, USING, State
from rokoko.engine.turns import apply

DEFAULT_SECONDS = 1.0
# `benchmarks/tuning.py` found these, and tries others in their place.
MASTER = Tuning(
    turns=0.14,
    worlds=0.015,
    hopeless=5.8,
    prior_temperature=0.85,
    backup_temperature=0.5,
    exploration=1.1,
    history=2.8,
    caution=0.5,
    own=1.15,
    doubt=0.7,
)
_WHOLE_TURNS = 3  # How many the journeyman plays out, bonus included, before it chooses.
_QUICK_NODES = 5_000  # For bots with no search. Only a long chain of bonuses comes near it.
_PLANS_KEPT = 256

Weights = FilePath | Network | None


class _Learned(Bot):
    """`seconds` and `nodes` are the budget of a whole turn."""

    def __init__(
        self,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
        weights: Weights = None,
        level: Level | None = None,
    ) -> None:
        super().__init__(seed, seconds, nodes)
        self.level = level
        if weights is None:
            weights = named_weights()
        if weights is not None and not isinstance(weights, Network):
            weights = read_network(weights)
        self._network = weights
        # The moves of a turn are asked for one by one, and perhaps between other games' moves.
        self._plans: dict[Hashable, int] = {}

    def __getstate__(self) -> dict[str, object]:
        """Plans are keyed by objects of this process, so they are dropped. The bot plans anew."""
        return vars(self) | {"_plans": {}}

    def _decide(self, decision: Decision) -> int:
        world, seat, restriction = decision.world, decision.seat, decision.restriction
        planned = self._plans.pop(_situation(world, seat), None)
        if planned is not None and not restriction.refuses(seat, planned):
            return planned
        nodes, seconds = self._budget()
        share = share_of_turn(world, seat)
        limits = Limits(1 + int(nodes * share), seconds * share)
        strongest = self.level is None or self.level.strongest
        network = self._network or shipped_for(decision.notation.components, strongest)
        tuning = MASTER if strongest else LEVELS
        picker = MovePicker(Evaluator(world.box, network), limits, restriction, tuning)
        moves = self._plan(picker, decision)
        if len(self._plans) > _PLANS_KEPT:
            self._plans.clear()
        for move, following in pairwise(moves):
            apply(world, seat, move)
            self._plans[_situation(world, seat)] = following
        return moves[0]

    def _budget(self) -> tuple[int, float]:
        return _QUICK_NODES, self.seconds or 0.0

    @abstractmethod
    def _plan(self, picker: MovePicker, decision: Decision) -> list[int]:
        """Moves that the seat can play in a row, with nothing new to be seen between them."""


class Fallible(_Learned):
    """A level below the journeyman."""

    level: Level

    def _plan(self, picker: MovePicker, decision: Decision) -> list[int]:
        world, seat, chance, *_ = decision
        temperature, bias = weak_errors(self.level, decision)
        stage = fallible_stage(picker, world, seat, chance, self.level.foresight, temperature, bias)
        return list(stage.path)


class Journeyman(_Learned):
    """The whole turn that the network likes best, or one as good."""

    def _plan(self, picker: MovePicker, decision: Decision) -> list[int]:
        turns = picker.whole_turns(decision.world, decision.seat, _WHOLE_TURNS)
        return among_equals(self.level, [(list(it.path), it.margin) for it in turns], decision)


class Master(_Learned):
    """Searches the turns to come."""

    def _budget(self) -> tuple[int, float]:
        nodes = min(self.nodes or 2 * MOST_NODES, 1000 * MOST_NODES)
        return nodes, self.seconds or (0.0 if self.nodes else DEFAULT_SECONDS)

    def _plan(self, picker: MovePicker, decision: Decision) -> list[int]:
        search = Search(picker, decision.world, decision.seat, decision.chance)
        finalists = search.best_turns(1, [])[:2]  # The others were searched less.
        turns = [(it.moves, lead(it.margins, it.seat, it.spread)) for it in finalists]
        return among_equals(self.level, turns, decision)


def at_level(
    level: Level, seed: int | None, seconds: float | None, nodes: int | None, weights: Weights
) -> Bot:
    """`seconds` and `nodes` can only lower a level's effort."""
    if level.nodes:
        nodes = level.nodes if nodes is None else min(nodes, level.nodes)
    kind = Master if level.nodes else Fallible if level.temperature else Journeyman
    return kind(seed, seconds, nodes, weights, level)


def share_of_turn(state: State, seat: int) -> float:
    """Returns the share of a turn's budget that this step may take, if it has no stored plan.

    A new bot may be asked at every step, and the shares must still add up to less than one.
    """
    player = state.players[seat]
    if state.step == PICKING:
        return 0.03 if player.picked else 0.92
    if state.step == USING:
        return 0.88
    if state.step == ACTING:
        # A last card is played with no thought, so its action has the card's share too.
        return 0.05 if player.hand else 0.92
    bonus = NONE if state.bonus == NONE else state.box.cards[state.bonus].kind
    return 0.001 if bonus in (EXCHANGES, DONATES, DISMISSES) else 0.007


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
