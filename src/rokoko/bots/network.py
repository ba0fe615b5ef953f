"""The network as it plays: a weights file's floats, quantised to integers."""

import os
from array import array
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from math import frexp, inf
from pathlib import Path
from typing import NamedTuple, Self

from rokoko.bots.native.layout import FEATURES_VERSION, OUTPUTS, WIDTH, cells_of
from rokoko.bots.npz import Array, read_arrays
from rokoko.components import is_named, standard
from rokoko.components.files import FilePath, read_bytes
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS, ComponentSet
from rokoko.errors import InputError, reason

MAX_BYTES = 32 * 2**20
TABLES = MAX_PLAYERS - MIN_PLAYERS + 1
_SIGNAL_BITS = 10
POINT = 2**_SIGNAL_BITS  # What 1 is, between the layers and in the outputs.
# The most bits that a sum gives to its fraction. The rest hold up to 512 points.
_SUM_BITS = 22
# What accumulator.c takes.
_UNITS_IN, MOST_UNITS, _MOST_LAYERS = 4, 2048, 8


class Layer(NamedTuple):
    weights: bytes  # Of 16 bits. The first layer's are by input, and the others' by unit.
    biases: bytes  # Of 32 bits.
    shift: int  # From its sums to its signals.


@dataclass
class Network:
    """Layers with a rectifier between them. The first takes a row of features.

    `spreads` turns margins into winning chances. It has a row for each number of players:
    how many points make a winner e times likelier at the start, and how fast that shrinks.
    """

    layers: tuple[Layer, ...]
    spreads: tuple[tuple[float, float], ...]

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        """Raises one of several errors for arrays that are no network of this release or before."""
        version, spreads = int(arrays["features"].values[0]), arrays["spreads"].values
        depth = sum(name.startswith("weights") for name in arrays)
        if not 1 <= version <= FEATURES_VERSION or not 2 <= depth <= _MOST_LAYERS:
            raise ValueError("other features")
        if len(spreads) != 2 * TABLES or not all(0 <= it < inf for it in spreads):
            raise ValueError("no spreads")
        layers, places, inputs = [], cells_of(version), WIDTH
        for index in range(depth):
            weights, biases = arrays[f"weights{index}"], arrays[f"biases{index}"].values
            units = len(biases)
            if weights.shape != (len(places), units) or not 0 < units <= MOST_UNITS:
                raise ValueError("layers that do not fit")
            padded = _round_up(max(units, OUTPUTS), _UNITS_IN)
            layers.append(_quantise(weights.values, biases, places, inputs, padded, index == 0))
            places, inputs = list(range(units)), padded
        starts = [max(start, 0.01) for start in spreads[::2]]
        return cls(tuple(layers), tuple(zip(starts, spreads[1::2], strict=True)))


def _round_up(number: int, step: int) -> int:
    return -(-number // step) * step


def _quantise(
    weights: Sequence[float],
    biases: Sequence[float],
    places: list[int],
    inputs: int,
    padded: int,
    first: bool,
) -> Layer:
    """`places` tells which input each row of `weights` is for. The rest, as the units that pad
    the layer, get zeros. Scales are powers of two, so every platform gives the same integers."""
    input_bits = 0 if first else _SIGNAL_BITS
    largest = max(max(weights), -min(weights)) * 1.001
    bits = min(15 - frexp(largest)[1], _SUM_BITS - input_bits)
    shift = bits + input_bits - _SIGNAL_BITS
    if shift < 0:
        raise ValueError("weights too large")
    whole = array("h", map(round, map((2.0**bits).__mul__, weights)))
    units = len(biases)
    laid_out = array("h", bytes(2 * inputs * padded))
    for row, place in enumerate(places):
        start, step = (place * padded, 1) if first else (place, inputs)
        laid_out[start : start + units * step : step] = whole[row * units : (row + 1) * units]
    # The half makes the shift round to the nearest.
    offsets = [round((bias * POINT + 0.5) * 2**shift) for bias in biases] + [0] * (padded - units)
    return Layer(laid_out.tobytes(), array("i", offsets).tobytes(), shift)


def _from_bytes(content: bytes) -> Network:
    names = ("features", "spreads", "weights", "biases")
    return Network.from_arrays(read_arrays(content, names, MAX_BYTES))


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
        return _from_bytes(read_bytes(path, MAX_BYTES))
    except InputError as error:
        raise InputError(error.reason, path) from None
    except Exception:  # zipfile, zlib, ast and struct each have their own ways to refuse a file.
        raise InputError(reason("bots.not_weights"), path) from None


def shipped_file(name: str = "weights.npz") -> bytes:
    return resources.files("rokoko.bots").joinpath(name).read_bytes()


@cache
def shipped(name: str = "weights.npz") -> Network:
    return _from_bytes(shipped_file(name))


def shipped_for(components: ComponentSet, strongest: bool) -> Network:
    """The master has its own for the sets that it was trained on: `balanced` and the fresh boxes.
    On any other it is weaker than the levels', which have met more kinds of set."""
    own = strongest and components.name != standard().name and is_named(components)
    return shipped("master.npz" if own else "weights.npz")


def named_weights() -> str | None:
    return os.environ.get("ROKOKO_WEIGHTS") or None


def in_use(components: ComponentSet) -> Network:
    """The weights that the variable ROKOKO_WEIGHTS names, or else the master's."""
    path = named_weights()
    return read_network(path) if path else shipped_for(components, strongest=True)
