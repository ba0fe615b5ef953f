"""The value network: from a row of features to the margin that its seat has yet to gain."""

import os
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from threadpoolctl import ThreadpoolController

from rokoko.bots.native.features import FEATURES_VERSION, WIDTH
from rokoko.bots.native.rows import UNIT
from rokoko.components.files import FilePath, read_bytes
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.errors import InputError, reason

Floats = NDArray[np.float32]
Arrays = dict[str, NDArray[Any]]

MAX_BYTES = 32 * 2**20
_TABLES = MAX_PLAYERS - MIN_PLAYERS + 1


@dataclass
class Network:
    """Layers with a rectifier between them. The first takes cells, in which 1 is `UNIT`.

    `spreads` turns margins into winning chances. It has a row for each number of players:
    how many points make a winner e times likelier at the start, and how fast that shrinks.
    """

    weights: list[Floats]
    biases: list[Floats]
    spreads: Floats

    @classmethod
    def untrained(cls, hidden: tuple[int, ...], seed: int) -> Self:
        chance = np.random.default_rng(seed)
        shapes = list(pairwise([WIDTH, *hidden, 1]))
        weights = [chance.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        weights[0] /= 4 * UNIT
        biases = [np.zeros(outputs, np.float32) for _, outputs in shapes]
        return cls(weights, biases, np.array([[8, 0.5]] * _TABLES, np.float32))

    def guess(self, rows: NDArray[np.int16]) -> Floats:
        return self._finish(rows.astype(np.float32) @ self.weights[0])

    def evaluate(self, cells: Any) -> list[float]:
        """What the compiled search calls, with rows that are much alike.

        Four cells in five are the same in all of them, and are multiplied only once.
        """
        rows, weights = rows_in(cells), self.weights[0]
        common = rows[0].astype(np.float32)
        varying = (rows != rows[0]).any(axis=0).nonzero()[0]
        common[varying] = 0
        signal = rows.take(varying, axis=1).astype(np.float32) @ weights.take(varying, axis=0)
        signal += common @ weights
        guesses: list[float] = self._finish(signal).tolist()
        return guesses

    def _finish(self, signal: Floats) -> Floats:
        """From the first layer's sums."""
        for bias, weights in zip(self.biases, self.weights[1:], strict=False):
            signal += bias
            signal = np.maximum(signal, 0, out=signal) @ weights
        guesses: Floats = signal[:, 0] + self.biases[-1]
        return guesses

    def chances(self, margins: ArrayLike, left: float) -> list[float]:
        """Each seat's winning chance, with this share of the game left to play."""
        margins = np.asarray(margins, float)
        start, power = self.spreads[len(margins) - MIN_PLAYERS]
        odds = np.exp((margins - margins.max()) / max(start * left**power, 1e-6))
        chances: list[float] = (odds / odds.sum()).tolist()
        return chances

    def arrays(self) -> Arrays:
        return {
            "features": np.array(FEATURES_VERSION),
            "spreads": self.spreads,
            **{f"weights{layer}": it for layer, it in enumerate(self.weights)},
            **{f"biases{layer}": it for layer, it in enumerate(self.biases)},
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """Raises KeyError or ValueError for arrays that are no network of this release."""
        layers = range(sum(name.startswith("weights") for name in arrays))
        network = cls(
            [arrays[f"weights{layer}"].astype(np.float32) for layer in layers],
            [arrays[f"biases{layer}"].astype(np.float32) for layer in layers],
            arrays["spreads"].astype(np.float32),
        )
        if arrays["features"] != FEATURES_VERSION or network.spreads.shape != (_TABLES, 2):
            raise ValueError("other features")
        if not layers or not np.isfinite(network.guess(np.ones((1, WIDTH), np.int16))).all():
            raise ValueError("no numbers")
        return network


def rows_in(cells: Any) -> NDArray[np.int16]:
    return np.frombuffer(cells, np.int16).reshape(-1, WIDTH)


def unpack(content: bytes) -> Arrays:
    with np.load(BytesIO(content), allow_pickle=False) as archive:
        return dict(archive)


def read_network(path: FilePath) -> Network:
    """The network in a file that `rokoko train` wrote. It is read again once it has changed."""
    version = None
    with suppress(OSError, ValueError):  # Reading it will say why.
        file = Path(path).stat()
        version = file.st_ino, file.st_mtime_ns, file.st_size
    return _read(os.fspath(path), version)


@lru_cache(maxsize=8)
def _read(path: str, _version: object) -> Network:
    try:
        return Network.from_arrays(unpack(read_bytes(path, MAX_BYTES)))
    except InputError as error:
        raise InputError(error.reason, path) from None
    except Exception:  # NumPy, zipfile and zlib each have their own ways to refuse a file.
        raise InputError(reason("bots.not_weights"), path) from None


@cache
def shipped() -> Network:
    content = resources.files("rokoko.bots").joinpath("weights.npz").read_bytes()
    return Network.from_arrays(unpack(content))


def named_weights() -> str | None:
    return os.environ.get("ROKOKO_WEIGHTS") or None


def in_use() -> Network:
    """The weights that the variable ROKOKO_WEIGHTS names, or else the shipped ones."""
    path = named_weights()
    return read_network(path) if path else shipped()


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """Batcher this small are slower on several threads, and a bot is to use one core."""
    limit: AbstractContextManager[object] = _libraries().limit(limits=1, user_api="blas")
    return limit
