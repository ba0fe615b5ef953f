"""How a level's taste bends its choice. `levels.py` says what each one likes."""

from collections.abc import Callable
from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.base import Decision
from rokoko.bots.levels import Level, Taste
from rokoko.bots.native.endgame import turns_left
from rokoko.bots.native.movegen import after
from rokoko.engine.state import PICKING
from rokoko.game.notation import Notation

# No taste counts in these: the search solves them, and the puzzles are set there and graded by
# the levels.
_LAST_TURNS = 4
# In points. Everyone starts with the same five cards, so without these a level that errs little
# would open every game alike.
_FIRST_HAND_TEMPERATURE = 0.55
_FIRST_HAND_TOLERANCE = 1.5


def weak_errors(level: Level, decision: Decision) -> tuple[float, Callable[[vec[i64]], float]]:
    """Returns a weak level's temperature now, and the points by which it overrates some moves."""
    world, seat, taste = decision.world, decision.seat, level.taste
    if turns_left(world) <= _LAST_TURNS:
        return level.temperature, lambda _: 0.0
    liked = _liked(taste, decision.notation)

    def bias(moves: vec[i64]) -> float:
        livres = after(world, seat, moves).state.players[seat].livres if taste.thrift else 0
        return taste.thrift * int(livres) + (0.0 if liked.isdisjoint(moves) else taste.points)

    least = _FIRST_HAND_TEMPERATURE if _is_first_hand(decision) else 0.0
    return max(taste.temperature, least), bias


def among_equals(
    level: Level | None, turns: list[tuple[list[int], float]], decision: Decision
) -> list[int]:
    """Returns a strong level's choice among `turns`, each with its worth in points, best first."""
    best, most = turns[0]
    if level is None or turns_left(decision.world) <= _LAST_TURNS:
        return best
    if _is_first_hand(decision):
        # It keeps its best hand in two games of three.
        others = [moves for moves, worth in turns[1:] if most - worth <= _FIRST_HAND_TOLERANCE]
        choices = others if others and decision.chance.roll(3) == 0 else [best]
    else:
        equals = [moves for moves, worth in turns if abs(most - worth) <= level.taste.points]
        liked = _liked(level.taste, decision.notation)
        choices = [moves for moves in equals if not liked.isdisjoint(moves)] or equals
    return choices[decision.chance.roll(len(choices))]


def _is_first_hand(decision: Decision) -> bool:
    """Not once a card of it is picked: a bot that is asked anew then finishes that hand well."""
    world = decision.world
    return world.round == 1 and world.step == PICKING and not world.players[decision.seat].picked


@lru_cache(maxsize=64)
def _liked(taste: Taste, notation: Notation) -> frozenset[int]:
    return frozenset(code for move, code in notation.codes.items() if move.startswith(taste.moves))
