"""The network during training, in floats."""

from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from rokoko.bots.native.layout import FEATURES_VERSION, OUTPUTS, WIDTH, cells_of
from rokoko.bots.native.row import UNIT
from rokoko.bots.network import MOST_UNITS, TABLES, Network, read_network, shipped_file
from rokoko.bots.npz import Array

Floats = NDArray[np.float32]
Arrays = dict[str, NDArray[Any]]

# The last hidden layer ends with these units, which serve the forecasts and never the margin.
FORECAST_UNITS = 32


@dataclass
class Model:
    """As `Network`, which is made from it. The first layer takes cells, in which 1 is `UNIT`."""

    weights: list[Floats]
    biases: list[Floats]
    spreads: Floats

    @classmethod
    def untrained(cls, hidden: tuple[int, ...], seed: int) -> Self:
        chance = np.random.default_rng(seed)
        shapes = list(pairwise([WIDTH, *hidden[:-1], hidden[-1] + FORECAST_UNITS, OUTPUTS]))
        weights = [chance.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        weights[0] /= 4 * UNIT
        weights[-1][-FORECAST_UNITS:, 0] = 0
        biases = [np.zeros(outputs, np.float32) for _, outputs in shapes]
        return cls(weights, biases, np.array([[8, 0.5]] * TABLES, np.float32))

    @classmethod
    def shipped(cls) -> Self:
        return cls.from_arrays(unpack(shipped_file()))

    @classmethod
    def read(cls, path: Path) -> Self:
        read_network(path)  # It says what is wrong with a file.
        return cls.from_arrays(unpack(path.read_bytes()))

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """Raises one of several errors for arrays that are no network of this release or before."""
        layers = range(sum(name.startswith("weights") for name in arrays))
        names = [f"{kind}{layer}" for kind in ("weights", "biases") for layer in layers]
        parameters = upgraded([arrays[name] for name in names], int(arrays["features"]))
        spreads = arrays["spreads"].astype(np.float32)
        model = cls(parameters[: len(layers)], parameters[len(layers) :], spreads)
        model.network()  # It checks the shapes and the numbers.
        return model

    @property
    def parameters(self) -> list[Floats]:
        return self.weights + self.biases

    def arrays(self) -> Arrays:
        return {
            "features": np.array(FEATURES_VERSION),
            "spreads": self.spreads,
            **{f"weights{layer}": it for layer, it in enumerate(self.weights)},
            **{f"biases{layer}": it for layer, it in enumerate(self.biases)},
        }

    def wake(self) -> None:
        """Randomises the forecasts' units if they are all zero, from which they could not learn."""
        weights = self.weights[-2][:, -FORECAST_UNITS:]
        if not weights.any():
            weights[:] = np.random.default_rng(0).normal(0, self.weights[-2].std(), weights.shape)

    def widen(self) -> None:
        """Gives each hidden layer a third more units for the margin, which as yet change nothing.

        Each is the difference of two old ones, so it is of their size, and on half of the time.
        """
        chance = np.random.default_rng(0)
        for layer, biases in enumerate(self.biases[:-1]):
            weights, above = self.weights[layer : layer + 2]
            units = len(biases) - FORECAST_UNITS * (above is self.weights[-1])
            more = min(units // 3, MOST_UNITS - len(biases))
            one, other = chance.permutation(units)[: 2 * more].reshape(2, more)
            self.weights[layer] = np.hstack([weights[:, one] - weights[:, other], weights])
            self.biases[layer] = np.hstack([biases[one] - biases[other], biases])
            self.weights[layer + 1] = np.pad(above, [(more, 0), (0, 0)])

    def network(self) -> Network:
        return Network.from_arrays({name: Array.of(it) for name, it in self.arrays().items()})

    def signals(self, inputs: Floats) -> list[Floats]:
        """The inputs, each hidden layer's signals, and the outputs."""
        signals = [inputs]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            signal = signals[-1] @ weights
            signal += biases
            signals.append(
                signal if biases is self.biases[-1] else np.maximum(signal, 0, out=signal)
            )
        return signals


def upgraded(parameters: list[NDArray[Any]], version: int) -> list[Floats]:
    """Arrays shaped like a model's parameters, with zeros for what later versions added."""
    if not 1 <= version <= FEATURES_VERSION:
        raise ValueError("other features")
    floats = [it.astype(np.float32) for it in parameters]
    first = np.zeros((WIDTH, floats[0].shape[1]), np.float32)
    first[cells_of(version)] = floats[0]
    floats[0] = first
    if version == 1:  # It had no forecasts.
        last, units, outputs = len(floats) // 2 - 1, (0, FORECAST_UNITS), (0, OUTPUTS - 1)
        floats[last - 1] = np.pad(floats[last - 1], [(0, 0), units])
        floats[last] = np.pad(floats[last], [units, outputs])
        floats[-2], floats[-1] = np.pad(floats[-2], units), np.pad(floats[-1], outputs)
    return floats


def unpack(content: bytes) -> Arrays:
    with np.load(BytesIO(content), allow_pickle=False) as archive:
        return dict(archive)
