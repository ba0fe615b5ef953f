"""Forward pruning: an action that is poor with one card is not tried with the next.

It leaves out three stages in ten, and the best one once in fifty turns. So it is for the trees,
never for the turn that is to be played.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.engine import moves
from rokoko.engine.bits import Pieces, bit
from rokoko.engine.moves import target_of, verb_of

_POOR: Final = 1.5  # Points behind the best of its kind.
_NOTHING: Final = -1e18


@final
class Pruning:
    def __init__(self) -> None:
        # What not to try.
        self.tiles: Pieces = 0
        self.decorations: Pieces = 0
        self.guests: Pieces = 0

    def clear(self) -> None:
        self.tiles = self.decorations = self.guests = 0

    def learn(self, paths: list[vec[i64]], margins: vec[float]) -> None:
        """From the stages of one card, each of which begins with that card."""
        best_plain = best_rent = _NOTHING
        for index in range(len(margins)):
            verb = verb_of(paths[index][1])
            if verb == moves.SEW:
                best_rent = max(best_rent, margins[index] if _rented(paths[index]) else _NOTHING)
            elif verb == moves.BUY or verb == moves.FUND:
                best_plain = max(best_plain, margins[index])
        poor_guests: Pieces = 0
        good_guests: Pieces = 0
        for index in range(len(margins)):
            path, margin = paths[index], margins[index]
            verb = verb_of(path[1])
            if verb == moves.SEW and margin < best_rent - _POOR:
                poor_guests |= _rented(path)
            elif verb == moves.SEW:
                good_guests |= _rented(path)
            elif verb == moves.FUND and margin < best_plain - _POOR:
                self.decorations |= bit(target_of(path[1]))
            elif verb == moves.BUY and path[2] == moves.KEEP and margin < best_plain - _POOR:
                self.tiles |= bit(target_of(path[1]))
        self.guests |= poor_guests & ~good_guests


def _rented(path: vec[i64]) -> Pieces:
    for move in path:
        if verb_of(move) == moves.RENT:
            return bit(target_of(move))
    return 0
