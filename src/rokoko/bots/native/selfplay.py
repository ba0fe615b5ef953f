"""One game of the network against itself, kept as rows to learn from."""

from math import log
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from rokoko.bots.native.features import UNDEALT, WIDTH, write_row
from rokoko.bots.native.judge import Judge, known_margin
from rokoko.bots.native.rows import Rows
from rokoko.bots.native.staff_features import hand_size
from rokoko.bots.native.stages import Stage
from rokoko.engine.bits import members
from rokoko.engine.chance import Dice
from rokoko.engine.moves import MOVES, TARGETS
from rokoko.engine.rounds import HAND_SIZE, ROUNDS
from rokoko.engine.scoring import total, winners
from rokoko.engine.state import OVER, State
from rokoko.engine.turns import apply, next_seat

_VERBS: Final = MOVES // TARGETS
_FINE: Final = 1 << 24
# The share of stages chosen at random, for each point of `noise`.
_WHIMS: Final = 0.04


@final
class Played:
    """The position after each stage but the last, with a row and a margin for each seat."""

    def __init__(
        self, judge: Judge, positions: list[State], regrets: vec[float], end: State
    ) -> None:
        seats = end.box.seats
        rows = Rows(len(positions) * seats * WIDTH)
        known = vec[float]()
        for state in positions:
            for seat in range(seats):
                write_row(rows, state, judge.roles, seat)
                known = append(known, known_margin(state, seat))
        self.cells: Final = rows.cells
        self.known: Final = known
        # What exploring cost each seat in each stage, the first and last too.
        self.regrets: Final = regrets
        self.left: Final = [share_left(state) for state in positions]
        self.result: Final = [known_margin(end, seat) for seat in range(seats)]
        self.scores: Final[list[int]] = [total(end, seat) for seat in range(seats)]
        self.winners: Final = members(winners(end))


def share_left(state: State) -> float:
    """Roughly how much of the game is still to be played, from 1 to 0."""
    if state.step == OVER:
        return 0.0
    cards: i64 = 0
    for seat in range(state.box.seats):
        cards += hand_size(state, seat)
    hands = (float(cards) + 0.5) / float(state.box.seats * HAND_SIZE)
    return (float(ROUNDS - state.round) + hands) / float(ROUNDS)


def play_itself(state: State, judge: Judge, chance: Dice, noise: float) -> Played:
    """Plays `state` out. `noise`, in points, is how far it strays from what it thinks best.

    Each seat also has a taste for some verbs all game long, or slow plans would never be tried.
    """
    seats = state.box.seats
    tastes = vec[float]([noise * (_gumbel(chance) - 0.58) * 0.5 for _ in range(seats * _VERBS)])
    positions: list[State] = []
    regrets = vec[float]()
    while state.step != OVER:
        seat = next_seat(state)
        stages = judge.choices(state, seat)
        chosen = stages[0]
        best = chosen.margin
        keenest = -1e18
        for stage in stages:
            best = max(best, stage.margin)
            keenness = stage.margin + noise * 0.5 * _gumbel(chance) + _taste(stage, tastes, seat)
            if keenness > keenest:
                chosen, keenest = stage, keenness
        if _uniform(chance) < noise * _WHIMS:
            chosen = stages[chance.roll(len(stages))]
        regret = best - chosen.margin
        for other in range(seats):
            regrets = append(regrets, regret if other == seat else -regret / float(seats - 1))
        if chosen.state.step == UNDEALT:
            for move in chosen.path:
                apply(state, seat, move)
        else:
            state = chosen.state.copy()
        if state.step != OVER:
            positions.append(chosen.state)
    return Played(judge, positions, regrets, state)


def _taste(stage: Stage, tastes: vec[float], seat: i64) -> float:
    """For the second move, which is the main action where the first is a card."""
    move = stage.path[min(len(stage.path) - 1, i64(1))]
    return tastes[seat * _VERBS + move // TARGETS]


def _uniform(chance: Dice) -> float:
    return (float(chance.roll(_FINE)) + 0.5) / float(_FINE)


def _gumbel(chance: Dice) -> float:
    return -log(-log(_uniform(chance)))
