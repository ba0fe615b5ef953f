"""The history heuristic: what was far behind the best in a like position is not tried again.

A search's positions are much alike, so this leaves out most stages, and now and then the best one.
So it is for the trees, never for the turn that is to be played.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.engine.bits import count
from rokoko.engine.moves import PAY, USE, verb_of
from rokoko.engine.state import State

_SLOTS: Final = 16381  # A prime.
_KEY: Final = (1 << 48) - 1
_UNKNOWN: Final = 1e18
_SLACK: Final = 0.5  # In points. If no stage was ever this near the best, more are tried.
_DOUBT: Final = 0.3  # A worse result moves a regret this share of the way. A better one sets it.


@final
class History:
    """A regret, in points behind the best stage, for each beginning of a stage that was tried."""

    def __init__(self, window: float) -> None:
        self.window: Final = window  # With none, nothing is left out.
        slots: i64 = _SLOTS if window else 0
        self._keys: Final = vec[i64]([0] * slots)
        self._regrets: Final = vec[float]([0.0] * slots)
        self._lessons: Final = vec[i64]([0] * slots)  # The latest that set each regret.
        self._lesson: i64 = 0
        self._position: i64 = 0
        self._limit = 0.0  # A larger regret is left out. It is 0 between positions.
        self._least_skipped = _UNKNOWN

    def begin(self, state: State, seat: i64) -> None:
        """Positions are alike if the mover, the round, the step and the cards left to play are."""
        cards = count(state.players[seat].hand)
        self._position = seat | state.round << 4 | state.step << 8 | cards << 12
        self._position |= (state.bonus + 1) << 16
        self._limit, self._least_skipped = self.window, _UNKNOWN

    def skips(self, path: vec[i64], length: i64) -> bool:
        if not self._limit or verb_of(path[length - 1]) == USE:
            return False
        regret = self._regret(path, length)
        if regret <= self._limit or regret == _UNKNOWN:
            return False
        self._least_skipped = min(self._least_skipped, regret)
        return True

    def widens(self, paths: list[vec[i64]]) -> bool:
        """Whether the stages that used to be best are gone, so that poorer ones must be listed."""
        least = _UNKNOWN
        for path in paths:
            least = min(least, self._regret(path, len(path)))
        if self._least_skipped == _UNKNOWN or least + self.window <= self._limit + _SLACK:
            self._limit = 0.0
            return False
        self._limit, self._least_skipped = min(least, self._least_skipped) + self.window, _UNKNOWN
        return True

    def learn(self, path: vec[i64], regret: float) -> None:
        """From each stage of the position, best first."""
        self._lesson += i64(not regret)
        key = self._position
        for move in path:
            key = _extended(key, move)
            slot = key % _SLOTS
            if self._keys[slot] != key:
                self._keys[slot], self._regrets[slot] = key, regret
            elif self._lessons[slot] != self._lesson:
                known = self._regrets[slot]
                self._regrets[slot] = min(regret, known + _DOUBT * (regret - known))
            self._lessons[slot] = self._lesson

    def _regret(self, path: vec[i64], length: i64) -> float:
        key = self._position
        for index in range(length):
            key = _extended(key, path[index])
        slot = key % _SLOTS
        return self._regrets[slot] if self._keys[slot] == key else _UNKNOWN


def _extended(key: i64, move: i64) -> i64:
    """The tiles that pay for a dress differ from line to line, and are left out."""
    return key if verb_of(move) == PAY else (key * 8191 + move + 1) & _KEY
