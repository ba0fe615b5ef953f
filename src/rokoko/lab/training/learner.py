"""Gradient descent on the network, with Adam."""

from copy import deepcopy
from typing import Self

import numpy as np
from numpy.typing import NDArray

from rokoko.bots.native.rows import UNIT
from rokoko.bots.network import Arrays, Floats, Network

_MOMENTUM = 0.9
_MEMORY = 0.99
_AVERAGING = 0.005
_DECAY = 0.15
_WORST_ERROR = 8.0  # Points. A larger one pulls no harder.
_POINTS = 4.0  # The last layer speaks in points, so it takes larger steps.
_WATCH_EVERY = 8
# Added to gradients, or an idle unit's would fade to numbers so small that they are slow.
_TINY = 1e-12


class Learner:
    """The first layer takes its steps as if each feature were centred and of a flag's size.

    `average` is the running mean of the weights. It is the one that plays.
    """

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = deepcopy(network)
        self.steps = 0
        width = len(network.weights[0])
        self._first = [np.zeros_like(it) for it in self._parameters(network)]
        self._second = [np.zeros_like(it) for it in self._parameters(network)]
        self._mean = np.zeros(width, np.float32)
        self._variance = np.zeros(width, np.float32)

    def learn(self, rows: NDArray[np.int16], targets: Floats, rate: float) -> float:
        """One step. Returns the mean squared error before it."""
        inputs = rows.astype(np.float32)
        self._watch(inputs)
        self.steps += 1
        gradients, error = self.gradients(inputs, targets)
        layers = len(self.network.weights)
        gradients[0] -= np.outer(self._mean, gradients[layers])
        rate *= min(self.steps / 50, 1)
        steps = [self._adam(index, it) * np.float32(rate) for index, it in enumerate(gradients)]
        # A figure such as livres is scaled down; a rare flag is not scaled up.
        steps[0] /= np.sqrt(np.maximum(4 * self._variance, UNIT**2))[:, None]
        steps[layers - 1] *= _POINTS
        for layer in range(layers - 1):
            steps[layer] += self.network.weights[layer] * np.float32(rate * _DECAY)
        steps[layers] -= self._mean @ steps[0]
        share = np.float32(max(_AVERAGING, 4 / (self.steps + 3)))
        pairs = zip(self._parameters(self.network), self._parameters(self.average), strict=True)
        for step, (parameter, average) in zip(steps, pairs, strict=True):
            parameter -= step
            average += share * (parameter - average)
        return error

    def gradients(self, inputs: Floats, targets: Floats) -> tuple[list[Floats], float]:
        """Of the weights and then of the biases; and the mean squared error."""
        weights, biases = self.network.weights, self.network.biases
        signals = [inputs]
        for layer in range(len(weights) - 1):
            signal = signals[-1] @ weights[layer]
            signal += biases[layer]
            signals.append(np.maximum(signal, 0, out=signal))
        errors = signals[-1] @ weights[-1] + biases[-1] - targets[:, None]
        blame = (np.clip(errors, -_WORST_ERROR, _WORST_ERROR) / len(targets)).astype(np.float32)
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for layer in reversed(range(len(weights))):
            of_weights.insert(0, signals[layer].T @ blame)
            of_biases.insert(0, blame.sum(axis=0))
            if layer:
                blame = np.matmul(blame, weights[layer].T)
                np.multiply(blame, signals[layer] > 0, out=blame)
        return of_weights + of_biases, float(np.mean(errors**2))

    def _adam(self, index: int, gradient: Floats) -> Floats:
        first, second = self._first[index], self._second[index]
        gradient += _TINY
        first += (1 - _MOMENTUM) * (gradient - first)
        second += max(1 - _MEMORY, 1 / self.steps) * (gradient * gradient - second)
        step: Floats = np.divide(first, np.sqrt(second) + 1e-7, dtype=np.float32)
        return step

    def _watch(self, inputs: Floats) -> None:
        """Follows the features' means and variances."""
        if self.steps % _WATCH_EVERY == 0:
            share = np.float32(max(0.01, _WATCH_EVERY / (self.steps + _WATCH_EVERY)))
            self._mean += share * (inputs.mean(axis=0) - self._mean)
            self._variance += share * (inputs.var(axis=0) - self._variance)

    @staticmethod
    def _parameters(network: Network) -> list[Floats]:
        return network.weights + network.biases

    def arrays(self) -> Arrays:
        """All that it takes to go on. Read as a network, they are the one that plays."""
        return self.average.arrays() | {"steps": np.array(self.steps)} | self._memories()

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        learner = cls(Network.from_arrays(arrays))
        learner.steps = int(arrays["steps"])
        for name, memory in learner._memories().items():
            memory[...] = arrays[name]
        return learner

    def _memories(self) -> Arrays:
        memories: Arrays = {"mean": self._mean, "variance": self._variance}
        for index, parameter in enumerate(self._parameters(self.network)):
            memories[f"latest{index}"] = parameter
            memories[f"first{index}"] = self._first[index]
            memories[f"second{index}"] = self._second[index]
        return memories
