"""The replay buffer: the latest rows, kept to be learnt from more than once."""

import numpy as np
from numpy.typing import NDArray

from rokoko.lab.training.model import Floats


class Replay:
    def __init__(self, capacity: int, row: tuple[int, ...], target: tuple[int, ...]) -> None:
        """`row` and `target` are the shapes of one of each."""
        self._rows = np.empty((capacity, *row), np.int16)
        self._targets = np.empty((capacity, *target), np.float32)
        self._added = 0

    def __len__(self) -> int:
        return min(self._added, len(self._targets))

    def add(self, rows: NDArray[np.int16], targets: Floats) -> None:
        places = (self._added + np.arange(len(targets))) % len(self._targets)
        self._rows[places] = rows
        self._targets[places] = targets
        self._added += len(targets)

    def draw(
        self, size: int, latest: int, chance: np.random.Generator
    ) -> tuple[NDArray[np.int16], Floats]:
        """`size` rows at random from among the `latest`; none if there are none."""
        ages = chance.integers(min(latest, len(self)), size=size if len(self) else 0)
        places = (self._added - 1 - ages) % len(self._targets)
        return self._rows[places], self._targets[places]
