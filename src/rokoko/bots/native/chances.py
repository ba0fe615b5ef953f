"""From margins to winning chances, in arithmetic that every platform rounds alike.

A margin is a seat's final score less the mean of its rivals', in points. The C library's `exp`
and `log` differ between platforms in the last bit, and so does Python's `sum` between versions;
one such bit would change a seeded game. `sqrt` and the four operations are exact everywhere.
"""

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.staff_features import hand_size
from rokoko.engine.chance import Dice
from rokoko.engine.rounds import HAND_SIZE, ROUNDS
from rokoko.engine.state import OVER, State

_HALVINGS: Final = 10
_PARTS: Final = 1024.0  # 2 to that power.
_FINE: Final = 1 << 24
_CERTAIN: Final = 1e-5  # A spread that leaves no chance to a seat behind on the tie-break.


def exp(power: float) -> float:
    value = max(1.0 + power / _PARTS, 0.0)
    for _step in range(i64(_HALVINGS)):
        value *= value
    return value


def log(value: float) -> float:
    for _step in range(i64(_HALVINGS)):
        value = sqrt(value)
    return (value - 1.0) * _PARTS


def uniform(chance: Dice) -> float:
    return (float(chance.roll(_FINE)) + 0.5) / float(_FINE)


def gumbel(chance: Dice) -> float:
    """Noise which, added to scores, makes the best of them a draw from their softmax."""
    return -log(-log(uniform(chance)))


def softmax(scores: vec[float], temperature: float) -> vec[float]:
    best = scores[0]
    for score in scores:
        best = max(best, score)
    odds = scores[:]
    whole = 0.0
    for index in range(len(odds)):
        odds[index] = exp((scores[index] - best) / temperature)
        whole += odds[index]
    for index in range(len(odds)):
        odds[index] /= whole
    return odds


def share_left(state: State) -> float:
    """Roughly how much of the game is still to be played, from 1 to 0."""
    if state.step == OVER:
        return 0.0
    cards: i64 = 0
    for seat in range(state.box.seats):
        cards += hand_size(state, seat)
    hands = (float(cards) + 0.5) / float(state.box.seats * HAND_SIZE)
    return (float(ROUNDS - state.round) + hands) / float(ROUNDS)


def spread_at(state: State, start: float, power: float) -> float:
    """The margin that makes a seat e times likelier to win. It shrinks as the game goes on."""
    return _CERTAIN if state.step == OVER else start * exp(power * log(share_left(state)))


def lead(margins: vec[float], seat: i64, spread: float) -> float:
    """The points by which a seat leads the rivals that matter: the logit of its winning chance.

    So whoever raises it plays to win, and still plays for points once the win is safe or gone.
    """
    seats = len(margins)
    if seats == 2:
        return margins[seat]
    best = -1e18
    for rival in range(seats):
        best = best if rival == seat else max(best, margins[rival])
    odds = 0.0
    for rival in range(seats):
        odds += 0.0 if rival == seat else exp((margins[rival] - best) / spread)
    rivals = float(seats - 1)
    return (margins[seat] - best - spread * log(odds / rivals)) * rivals / float(seats)
