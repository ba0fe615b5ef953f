"""One game of the network against itself, kept as rows to learn from."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from rokoko.bots.native.chances import gumbel, share_left, uniform
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.movegen import MoveGenerator, Stage
from rokoko.engine.chance import Dice
from rokoko.engine.moves import MOVES, TARGETS
from rokoko.engine.state import OVER, PICKING, USING, State
from rokoko.engine.turns import apply, next_seat

_VERBS: Final = MOVES // TARGETS
# The share of stages chosen at random, for each point of `noise`.
_EPSILON: Final = 0.04
_GUMBEL_MEAN: Final = 0.58


@final
class Trajectory:
    """For each seat in the position after each stage: its row, and its outputs in two parts."""

    def __init__(self, start: State) -> None:
        self.end = start
        self.rows: Final[list[bytes]] = []
        self.deals: Final[list[int]] = []  # The positions from which a deal leads on, and no stage.
        self.turns: Final[list[State]] = []  # Where each began.
        self.known = vec[float]()
        self.guesses = vec[float]()
        self.regrets = vec[float]()  # What exploring cost each seat in the stage.
        self.left = vec[float]()  # For each position, the share of the game still to play.

    def add(self, evaluator: Evaluator, stage: Stage, mover: i64, regret: float) -> None:
        state = self.end = stage.state
        seats = state.box.seats
        self.left = append(self.left, share_left(state))
        for seat in range(seats):
            self.known = extend(self.known, evaluator.as_it_stands(state, seat, stage.undealt))
            self.guesses = extend(self.guesses, evaluator.to_come(state, seat, stage.undealt))
            self.rows.append(evaluator.row(seat))
            cost = regret if seat == mover else -regret / float(seats - 1)
            self.regrets = append(self.regrets, cost)


def play_itself(state: State, evaluator: Evaluator, chance: Dice, noise: float) -> Trajectory:
    """`noise`, in points, is how far it strays from what it thinks best.

    Each seat also has a bias for some verbs all game long, or slow plans would never be tried.
    """
    verbs = state.box.seats * _VERBS
    biases = vec[float]([noise * 0.5 * (gumbel(chance) - _GUMBEL_MEAN) for _ in range(verbs)])
    generator, trajectory = MoveGenerator(), Trajectory(state)
    while state.step != OVER:
        seat = next_seat(state)
        if state.step == USING or state.step == PICKING:
            trajectory.turns.append(state)
        stages = generator.stages(state, seat)
        chosen = stages[0]
        best = best_score = -1e18
        for stage in stages:
            stage.margin = evaluator.margin(stage.state, seat, stage.undealt)
            best = max(best, stage.margin)
            score = stage.margin + _bias(stage, biases, seat)
            if score + 4.0 * noise > best_score:  # Otherwise noise would hardly make it the best.
                score += noise * 0.5 * gumbel(chance)
            if score > best_score:
                chosen, best_score = stage, score
        if uniform(chance) < noise * _EPSILON:
            chosen = stages[chance.roll(len(stages))]
        trajectory.add(evaluator, chosen, seat, best - chosen.margin)
        if chosen.undealt:
            state = state.copy()
            for move in chosen.path:
                apply(state, seat, move)
            trajectory.deals.append(len(trajectory.left) - 1)
            trajectory.add(evaluator, Stage(chosen.path, state, False), seat, 0.0)
        else:
            state = chosen.state
    return trajectory


def _bias(stage: Stage, biases: vec[float], seat: i64) -> float:
    """For the second move, which is the main action where the first is a card."""
    move = stage.path[min(len(stage.path) - 1, i64(1))]
    return biases[seat * _VERBS + move // TARGETS]
