"""Gradient descent on the model, with Adam on gradients that Shampoo has evened out."""

from copy import deepcopy
from typing import Self

import numpy as np
from numpy.typing import NDArray

from rokoko.bots.native.layout import WIDTH
from rokoko.bots.native.row import UNIT
from rokoko.lab.training.model import FORECAST_UNITS, Arrays, Floats, Model, upgraded
from rokoko.lab.training.shampoo import Shampoo

_MOMENTUM = 0.9
_SECOND_MOMENT_DECAY = 0.99
_AVERAGING = 0.005
_DECAY = 0.15
_WORST_ERROR = 8.0  # Points. The gradient is clipped there, as in Huber's loss.
_POINTS = 4.0  # The last layer's outputs are in points, so it takes larger steps.
_PAIR_WEIGHT = 2.0  # A pair's error counts for more than a row's, which is mostly noise.
_NO_LEADS = np.zeros(0, np.float32)
_WATCH_EVERY = 8
# Added to gradients, or an idle unit's would decay to denormal numbers, which are slow.
_TINY = 1e-12


class Learner:
    """The first layer takes its steps as if each feature were centred and of a flag's size.

    The forecasts read the margin's units but do not train them, so learning to forecast never
    costs strength. `average` is the running mean of the weights. It is the one that plays.
    """

    def __init__(self, model: Model) -> None:
        model.wake()
        self.model = model
        self.average = deepcopy(model)
        self.steps = 0
        self._first = [np.zeros_like(it) for it in model.parameters]
        self._second = [np.zeros_like(it) for it in model.parameters]
        self._shampoos = [Shampoo(it.shape) for it in _for_margin(model.weights)]
        self._watched = 0
        self._mean = np.zeros(WIDTH, np.float32)
        self._variance = np.zeros(WIDTH, np.float32)

    def learn(
        self,
        rows: NDArray[np.int16],
        targets: Floats,
        rate: float,
        boost: float = 1.0,
        leads: Floats = _NO_LEADS,
    ) -> float:
        """One step, `boost` times as long for the forecasts. Returns the margin's mean squared
        error before it. The rows that have no targets come last, as a pair for each of `leads`."""
        inputs = rows.astype(np.float32)
        self._track_inputs(inputs)
        self.steps += 1
        gradients, error = self.gradients(inputs, targets, leads)
        layers = len(self.model.weights)
        gradients[0] -= np.outer(self._mean, gradients[layers])
        # A figure such as livres is scaled down; a rare flag is not scaled up.
        scales = np.sqrt(np.maximum(4 * self._variance / UNIT**2, 1))[:, None]
        gradients[0] /= scales
        for shampoo, gradient in zip(self._shampoos, _for_margin(gradients[:layers]), strict=True):
            gradient[:] = shampoo.precondition(gradient)
        rate *= min(self.steps / 50, 1)
        steps = [self._adam(index, it) * np.float32(rate) for index, it in enumerate(gradients)]
        steps[0] /= scales * UNIT
        steps[layers - 1] *= _POINTS
        for index, first in (
            (layers - 2, -FORECAST_UNITS),
            (-2, -FORECAST_UNITS),
            (layers - 1, 1),
            (-1, 1),
        ):
            steps[index][..., first:] *= boost
        for layer in range(layers - 1):
            steps[layer] += self.model.weights[layer] * np.float32(rate * _DECAY)
        steps[layers] -= self._mean @ steps[0]
        steps[layers - 1][-FORECAST_UNITS:, 0] = 0
        share = np.float32(max(_AVERAGING, 4 / (self.steps + 3)))
        pairs = zip(self.model.parameters, self.average.parameters, strict=True)
        for step, (parameter, average) in zip(steps, pairs, strict=True):
            parameter -= step
            average += share * (parameter - average)
        return error

    def gradients(
        self, inputs: Floats, targets: Floats, leads: Floats = _NO_LEADS
    ) -> tuple[list[Floats], float]:
        """Of the weights and then of the biases; and the margin's mean squared error."""
        *signals, outputs = self.model.signals(inputs)
        errors, pairs = outputs[: len(targets)] - targets, outputs[len(targets) :, 0]
        gradient = np.pad(errors, [(0, len(pairs)), (0, 0)])
        wrong = pairs[::2] - pairs[1::2] - leads
        gradient[len(targets) :, 0] = np.outer(wrong, [_PAIR_WEIGHT, -_PAIR_WEIGHT]).ravel()
        gradient = np.clip(gradient, -_WORST_ERROR, _WORST_ERROR) / np.float32(len(inputs))
        *hidden, last = self.model.weights
        of_weights, of_biases = [signals[-1].T @ gradient], [gradient.sum(axis=0)]
        margins = np.outer(gradient[:, 0], last[:-FORECAST_UNITS, 0])
        gradient = np.hstack([margins, gradient[:, 1:] @ last[-FORECAST_UNITS:, 1:].T])
        for layer in reversed(range(len(hidden))):
            np.multiply(gradient, signals[layer + 1] > 0, out=gradient)
            of_weights.insert(0, signals[layer].T @ gradient)
            of_biases.insert(0, gradient.sum(axis=0))
            if layer:
                units = -FORECAST_UNITS if layer == len(hidden) - 1 else None
                gradient = gradient[:, :units] @ hidden[layer][:, :units].T
        return of_weights + of_biases, float(np.mean(errors[:, 0] ** 2))

    def _adam(self, index: int, gradient: Floats) -> Floats:
        first, second = self._first[index], self._second[index]
        gradient += _TINY
        first += (1 - _MOMENTUM) * (gradient - first)
        second += max(1 - _SECOND_MOMENT_DECAY, 1 / self.steps) * (gradient * gradient - second)
        step: Floats = np.divide(first, np.sqrt(second) + 1e-7, dtype=np.float32)
        return step

    def _track_inputs(self, inputs: Floats) -> None:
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
        """Returns all that is needed to resume. Read as a model, they are the averaged weights."""
        arrays = self.average.arrays() | {"steps": np.array(self.steps)}
        for name, memories in self._optimizer_state().items():
            arrays |= {f"{name}{index}": it for index, it in enumerate(memories)}
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        learner = cls(Model.from_arrays(arrays))
        learner.steps = int(arrays["steps"])
        for name, memories in learner._optimizer_state().items():
            saved = [arrays[f"{name}{index}"] for index in range(len(memories))]
            for memory, it in zip(memories, upgraded(saved, int(arrays["features"])), strict=True):
                memory[...] = it
        learner.model.wake()
        return learner

    def _optimizer_state(self) -> dict[str, list[Floats]]:
        return {"latest": self.model.parameters, "first": self._first, "second": self._second}


def _for_margin(layers: list[Floats]) -> list[Floats]:
    """Views of the hidden layers, less the forecasts' units."""
    return [*layers[:-2], layers[-2][:, :-FORECAST_UNITS]]
