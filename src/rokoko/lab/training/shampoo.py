"""The Shampoo preconditioner: it evens out a layer's gradient over inputs that move together.

Most features rise and fall with many others, and what tells two moves apart is the little in which
they do not. Plain gradient descent is slowest to learn exactly that.
"""

import numpy as np

from rokoko.lab.training.model import Floats

_POWER = -0.35
_DAMPING = 0.003  # Of the mean eigenvalue.
_WATCH_EVERY = 4
_MEMORY = 50  # In gradients that were watched.
_REFRESH_EVERY = 256


class Shampoo:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._steps = 0
        self._moments = [np.zeros((size, size), np.float32) for size in shape]
        self._roots = [np.eye(size, dtype=np.float32) for size in shape]

    def precondition(self, gradient: Floats) -> Floats:
        self._steps += 1
        if self._steps % _WATCH_EVERY == 0:
            for moment, side in zip(self._moments, (gradient, gradient.T), strict=True):
                moment += (side @ side.T - moment) / _MEMORY
        if self._steps % _REFRESH_EVERY == 8 * _WATCH_EVERY:
            self._roots = [_root(it) for it in self._moments]
        left, right = self._roots
        return left @ gradient @ right


def _root(moment: Floats) -> Floats:
    values, vectors = np.linalg.eigh(moment)
    shares = np.maximum(values, 0) / max(values.mean(), np.finfo(np.float32).tiny)
    root: Floats = (vectors * (shares + _DAMPING) ** _POWER) @ vectors.T
    return root
