"""Predicting the parts of the final score in which two turns will differ.

The network's forecast has the wrong sign about once in four, mostly because later turns make up
the difference. So a part is reported only if a few games played to the end agree with it.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev

from rokoko.bots.forecast import forecast
from rokoko.bots.learned import Journeyman
from rokoko.coach.differences import up_to_draw
from rokoko.game.game import COMPILED, Game
from rokoko.game.turns import after_moves

_LEAST_POINTS = 1.5
_WORLDS = 4
_STANDARD_ERRORS = 2  # How far from zero the games' mean difference must be.


def foresee(game: Game, seat: int, one: Sequence[str], other: Sequence[str]) -> dict[str, int]:
    """What `one` gains on `other`, by part. Points kept from the rivals count as "rivals"."""
    if not COMPILED:
        return {}  # The games would take many seconds.
    expected = _gains(seat, forecast(game, seat, one).points, forecast(game, seat, other).points)
    proposed = {part: gain for part, gain in expected.items() if abs(gain) >= _LEAST_POINTS}
    games = [
        _gains(seat, _played_out(game, seat, one, seed), _played_out(game, seat, other, seed))
        for seed in range(_WORLDS if proposed else 0)
    ]
    confirmed = {}
    for part, gain in proposed.items():
        sign, seen = 1 if gain > 0 else -1, [it[part] for it in games]
        needed = max(_LEAST_POINTS, _STANDARD_ERRORS * stdev(seen) / sqrt(_WORLDS))
        if sign * fmean(seen) >= needed:
            confirmed[part] = sign * round(min(abs(gain), abs(fmean(seen))))
    return confirmed


def _gains(
    seat: int, one: Sequence[Mapping[str, float]], other: Sequence[Mapping[str, float]]
) -> dict[str, float]:
    gains = {part: one[seat][part] - other[seat][part] for part in one[seat] if part != "total"}
    rivals = [number for number in range(len(one)) if number != seat]
    return gains | {"rivals": fmean(other[it]["total"] - one[it]["total"] for it in rivals)}


def _played_out(game: Game, seat: int, moves: Sequence[str], seed: int) -> list[dict[str, int]]:
    """The final scores in one sampled world, with journeymen in every seat after the turn."""
    world = after_moves(game.sample(seat, seed), seat, up_to_draw(moves))
    player = Journeyman(seed)  # It has no taste to add noise.
    while not world.is_over:
        world.play(player.choose(world, world.to_move[0]))
    return world.scores()
