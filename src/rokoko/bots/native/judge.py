"""Asks the network about positions, a batch at a time.

A margin is a seat's final score less the mean of its rivals', in points.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.features import WIDTH, write_row
from rokoko.bots.native.player_features import secured_points
from rokoko.bots.native.roles import roles_in
from rokoko.bots.native.rows import Rows
from rokoko.bots.native.stages import Stage, Stages
from rokoko.engine.box import Box
from rokoko.engine.scoring import LIVRES_A_POINT, total
from rokoko.engine.state import OVER, State

# Takes a buffer of rows, and gives for each the margin that is not yet secured.
Evaluate = Callable[[object], list[float]]

_BATCH: Final = 128
_CLOCK_EVERY: Final = 7  # A mask.


def known_margin(state: State, seat: i64) -> float:
    """By the secured points; or once the game is over, by the result with its tie-break."""
    margin = 0.0
    rivals = float(state.box.seats - 1)
    for other in range(state.box.seats):
        player = state.players[other]
        if state.step == OVER:
            points = float(total(state, other)) + float(player.livres % LIVRES_A_POINT) * 0.05
        else:
            points = float(secured_points(state, player))
        margin += points if other == seat else -points / rivals
    return margin


@final
class Judge:
    def __init__(self, box: Box, evaluate: Evaluate) -> None:
        self.roles: Final = roles_in(box)
        self.stages: Final = Stages()
        self.positions: i64 = 0  # How many have been judged.
        self._evaluate: Final = evaluate

    def choices(self, state: State, seat: i64) -> list[Stage]:
        """The seat's next stages, each with its margin. Past the deadline, only some of them."""
        stages = self.stages.of(state, seat)
        done: i64 = 0
        while done < len(stages):
            size = min(i64(len(stages)) - done, i64(_BATCH))
            rows = Rows(size * WIDTH)
            for index in range(size):
                write_row(rows, stages[done + index].state, self.roles, seat)
                if index & _CLOCK_EVERY == _CLOCK_EVERY and self.stages.is_late():
                    size = index + 1
                    stages = stages[: done + size]
                    break
            guesses = self._evaluate(rows.cells)
            for index in range(size):
                stage = stages[done + index]
                stage.margin = _margin(stage.state, seat, guesses[index])
            done += size
        self.positions += done
        return stages

    def margin(self, state: State, seat: i64) -> float:
        """As that seat sees it."""
        rows = Rows(WIDTH)
        write_row(rows, state, self.roles, seat)
        self.positions += 1
        return _margin(state, seat, self._evaluate(rows.cells)[0])

    def margins(self, state: State) -> vec[float]:
        """Each seat's, from what all of them see, made to add up to nothing."""
        seats = state.box.seats
        rows = Rows(seats * WIDTH)
        for seat in range(seats):
            write_row(rows, state, self.roles, seat)
        guesses = self._evaluate(rows.cells)
        self.positions += 1
        margins = vec[float]([_margin(state, seat, guesses[seat]) for seat in range(seats)])
        mean = 0.0
        for margin in margins:
            mean += margin / float(seats)
        for seat in range(seats):
            margins[seat] -= mean
        return margins


def _margin(state: State, seat: i64, guess: float) -> float:
    return known_margin(state, seat) + (0.0 if state.step == OVER else guess)
