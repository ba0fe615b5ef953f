"""Gradient descent on the model, with Adam."""

from copy import deepcopy
from typing import Self

import numpy as np
from numpy.typing import NDArray

from rokoko.bots.native.layout import OUTPUTS, WIDTH
from rokoko.bots.native.row import UNIT
from rokoko.lab.training.model import Arrays, Floats, Model, upgraded

_MOMENTUM = 0.9
_MEMORY = 0.99
_AVERAGING = 0.005
_DECAY = 0.15
_WORST_ERROR = 8.0  # Points. A larger one pulls no harder.
_POINTS = 4.0  # The last layer speaks in points, so it takes larger steps.
# The margin is what plays. The forecasts are learnt beside it, and must not crowd it out.
_IMPORTANCE = np.array([1.0] + [0.1] * (OUTPUTS - 1), np.float32)
_WATCH_EVERY = 8
# Added to gradients, or an idle unit's would fade to numbers so small that they are slow.
_TINY = 1e-12


class Learner:
    """The first layer takes its steps as if each feature were centred and of a flag's size.

    `average` is the running mean of the weights. It is the one that plays.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        self.average = deepcopy(model)
        self.steps = 0
        self._first = [np.zeros_like(it) for it in model.parameters]
        self._second = [np.zeros_like(it) for it in model.parameters]
        self._watched = 0
        self._mean = np.zeros(WIDTH, np.float32)
        self._variance = np.zeros(WIDTH, np.float32)

    def learn(self, rows: NDArray[np.int16], targets: Floats, rate: float) -> float:
        """One step. Returns the margin's mean squared error before it."""
        inputs = rows.astype(np.float32)
        self._watch(inputs)
        self.steps += 1
        gradients, error = self.gradients(inputs, targets)
        layers = len(self.model.weights)
        gradients[0] -= np.outer(self._mean, gradients[layers])
        rate *= min(self.steps / 50, 1)
        steps = [self._adam(index, it) * np.float32(rate) for index, it in enumerate(gradients)]
        # A figure such as livres is scaled down; a rare flag is not scaled up.
        steps[0] /= np.sqrt(np.maximum(4 * self._variance, UNIT**2))[:, None]
        steps[layers - 1] *= _POINTS
        for layer in range(layers - 1):
            steps[layer] += self.model.weights[layer] * np.float32(rate * _DECAY)
        steps[layers] -= self._mean @ steps[0]
        share = np.float32(max(_AVERAGING, 4 / (self.steps + 3)))
        pairs = zip(self.model.parameters, self.average.parameters, strict=True)
        for step, (parameter, average) in zip(steps, pairs, strict=True):
            parameter -= step
            average += share * (parameter - average)
        return error

    def gradients(self, inputs: Floats, targets: Floats) -> tuple[list[Floats], float]:
        """Of the weights and then of the biases; and the margin's mean squared error."""
        *signals, outputs = self.model.signals(inputs)
        errors = outputs - targets
        gradient = np.clip(errors, -_WORST_ERROR, _WORST_ERROR) * (_IMPORTANCE / len(targets))
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for layer in reversed(range(len(signals))):
            of_weights.insert(0, signals[layer].T @ gradient)
            of_biases.insert(0, gradient.sum(axis=0))
            if layer:
                gradient = np.matmul(gradient, self.model.weights[layer].T)
                np.multiply(gradient, signals[layer] > 0, out=gradient)
        return of_weights + of_biases, float(np.mean(errors[:, 0] ** 2))

    def _adam(self, index: int, gradient: Floats) -> Floats:
        first, second = self._first[index], self._second[index]
        gradient += _TINY
        first += (1 - _MOMENTUM) * (gradient - first)
        second += max(1 - _MEMORY, 1 / self.steps) * (gradient * gradient - second)
        step: Floats = np.divide(first, np.sqrt(second) + 1e-7, dtype=np.float32)
        return step

    def _watch(self, inputs: Floats) -> None:
        """Follows the features' means and variances."""
        if self._watched % _WATCH_EVERY == 0:
            share = np.float32(max(0.01, _WATCH_EVERY / (self._watched + _WATCH_EVERY)))
            mean = inputs.mean(axis=0)
            # The drift counts, or a feature that is the same in a whole batch would seem small.
            drift = (mean - self._mean) ** 2 * (1 - share)
            self._variance += share * (inputs.var(axis=0) + drift - self._variance)
            self._mean += share * (mean - self._mean)
        self._watched += 1

    def arrays(self) -> Arrays:
        """All that it takes to go on. Read as a model, they are the one that plays."""
        arrays = self.average.arrays() | {"steps": np.array(self.steps)}
        for name, memories in self._memories().items():
            arrays |= {f"{name}{index}": it for index, it in enumerate(memories)}
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        learner = cls(Model.from_arrays(arrays))
        learner.steps = int(arrays["steps"])
        for name, memories in learner._memories().items():
            saved = [arrays[f"{name}{index}"] for index in range(len(memories))]
            for memory, it in zip(memories, upgraded(saved, int(arrays["features"])), strict=True):
                memory[...] = it
        return learner

    def _memories(self) -> dict[str, list[Floats]]:
        return {"latest": self.model.parameters, "first": self._first, "second": self._second}
