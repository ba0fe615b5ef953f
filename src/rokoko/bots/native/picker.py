"""Stages and whole turns, ranked by the evaluator alone, within the limits."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import Limits
from rokoko.bots.native.movegen import MoveGenerator, Stage
from rokoko.bots.native.restriction import UNRESTRICTED, Restriction
from rokoko.bots.native.tuning import LEVELS, Tuning
from rokoko.engine.bits import first, rest
from rokoko.engine.state import BONUS, GIFT, USING, State

ALL: Final = 1 << 20
# A card and its main action keep only their best few bonuses, or these would crowd out the rest.
_ENDINGS: Final = 3
# One bonus can start another, without limit. After this many stages, each keeps one ending.
_WIDE_ENDINGS: Final = 48
# Listing a position's stages by history counts as this many nodes, so that a node takes about as
# long with it as without.
_LISTING: Final = 7
_CLOCK_EVERY: Final = 15  # A mask: the clock is read at every 16th stage.


@final
class MovePicker:
    def __init__(
        self,
        evaluator: Evaluator,
        limits: Limits,
        restriction: Restriction = UNRESTRICTED,
        tuning: Tuning = LEVELS,
    ) -> None:
        self.evaluator: Final = evaluator
        self.limits: Final = limits
        self.tuning: Final = tuning
        self.generator: Final = MoveGenerator(restriction, tuning.history)

    def margin(self, state: State, seat: i64, undealt: bool) -> float:
        self.limits.counted += 1
        return self.evaluator.margin(state, seat, undealt)

    def margins(self, stage: Stage, seat: i64) -> vec[float]:
        """Every seat's, each from its own view, made to add up to 0. The stage has `seat`'s."""
        seats = stage.state.box.seats
        margins = vec[float]([stage.margin] * seats)
        mean = 0.0
        for other in range(seats):
            if other != seat:
                margins[other] = self.margin(stage.state, other, stage.undealt)
            mean += margins[other] / float(seats)
        for other in range(seats):
            margins[other] -= mean
        return margins

    def best_stages(self, state: State, seat: i64, wanted: i64) -> list[Stage]:
        """Best first. Once the time is up, only of those evaluated so far."""
        best: list[Stage] = []
        self._rank(self.generator.stages(state, seat), seat, best, wanted)
        return best

    def likely_stages(self, state: State, seat: i64, wanted: i64) -> list[Stage]:
        """Like `best_stages`, with forward pruning."""
        if self.tuning.history:
            return self._by_history(state, seat)[:wanted]
        if state.step != USING:
            return self.best_stages(state, seat, wanted)
        best: list[Stage] = []
        cards = self.generator.cards(state, seat)
        while cards:
            stages = self.generator.stages_with(state, seat, first(cards))
            self._rank(stages, seat, best, wanted)
            cards = rest(cards)
            if self.limits.time_spent() >= 1.0:
                break
            if cards:
                margins = vec[float]([stage.margin for stage in stages])
                self.generator.pruning.learn([stage.path for stage in stages], margins)
        self.generator.pruning.clear()
        return best

    def _by_history(self, state: State, seat: i64) -> list[Stage]:
        history = self.generator.history
        history.begin(state, seat)
        stages = self.generator.stages(state, seat)
        while history.widens([stage.path for stage in stages]):
            stages = self.generator.stages(state, seat)
        self.limits.counted += _LISTING
        ranked: list[Stage] = []
        self._rank(stages, seat, ranked, ALL)
        for stage in ranked:
            history.learn(stage.path, ranked[0].margin - stage.margin)
        return ranked

    def _rank(self, stages: list[Stage], seat: i64, best: list[Stage], wanted: i64) -> None:
        for index in range(len(stages)):
            stage = stages[index]
            stage.margin = self.margin(stage.state, seat, stage.undealt)
            _insert(best, stage, wanted)
            if index & _CLOCK_EVERY == _CLOCK_EVERY and self.limits.time_spent() >= 1.0:
                break

    def whole_turns(self, state: State, seat: i64, wanted: i64) -> list[Stage]:
        """The best ways to finish the turn or the hand, best first.

        One may end at a draw, or in the middle of a chain of bonuses that outlasts the limits.
        """
        turns = self.best_stages(state, seat, ALL)
        index: i64 = 0
        ended: i64 = 0
        while index < min(wanted, i64(len(turns))):
            begun = turns[index]
            if not is_unfinished(begun):
                index += 1
            elif self.limits.time_spent() >= 1.0 or (ended >= 2 * wanted and self.limits.reached()):
                return turns[: max(index, i64(1))]
            else:
                ended += 1
                turns.pop(index)
                breadth: i64 = _ENDINGS if ended < _WIDE_ENDINGS else 1
                for ending in self.best_stages(begun.state, seat, breadth):
                    _insert(turns, joined(begun, ending), ALL)
                index = 0
        return turns[:wanted]


def is_unfinished(stage: Stage) -> bool:
    """Whether the turn goes on, with nothing new to be seen first."""
    return stage.state.step == BONUS or stage.state.step == GIFT


def joined(begun: Stage, ending: Stage) -> Stage:
    turn = Stage(extend(begun.path[:], ending.path), ending.state, ending.undealt)
    turn.margin = ending.margin
    return turn


def _insert(ranked: list[Stage], stage: Stage, most: i64) -> None:
    """After its equals, so that a tie goes to the first generated."""
    place: i64 = len(ranked)
    if place < most:
        ranked.append(stage)
    elif stage.margin > ranked[place - 1].margin:
        place -= 1
    else:
        return
    while place and stage.margin > ranked[place - 1].margin:
        ranked[place] = ranked[place - 1]
        place -= 1
    ranked[place] = stage
