"""Whole turns and hands, ranked by the network alone."""

from typing import Final

from librt.vecs import extend
from mypy_extensions import i64

from rokoko.bots.native.judge import Judge
from rokoko.bots.native.stages import Stage
from rokoko.engine.state import BONUS, GIFT, State

# Of one beginning, only the best few endings: the rest would crowd out other ideas.
_ENDINGS: Final = 3


def ranked(stages: list[Stage]) -> list[Stage]:
    return sorted(stages, key=_shortfall)


def _shortfall(stage: Stage) -> float:
    return -stage.margin


def whole_turns(judge: Judge, state: State, seat: i64, wanted: i64) -> list[Stage]:
    """The best ways to finish the turn or the hand, best first. One may end at a draw."""
    turns = ranked(judge.choices(state, seat))
    index: i64 = 0
    while index < min(wanted, i64(len(turns))):
        begun = turns[index]
        if begun.state.step not in (BONUS, GIFT):
            index += 1
        elif judge.stages.is_late():
            return turns[: max(index, i64(1))]
        else:
            endings = ranked(judge.choices(begun.state, seat))[:_ENDINGS]
            turns.pop(index)
            turns = ranked(turns + [_joined(begun, ending) for ending in endings])
            index = 0
    return turns[:wanted]


def _joined(begun: Stage, ending: Stage) -> Stage:
    turn = Stage(extend(begun.path[:], ending.path), ending.state)
    turn.margin = ending.margin
    return turn
