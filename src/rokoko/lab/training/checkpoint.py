"""A training folder: the weights to play with, and all that it takes to go on."""

import hashlib
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np

from rokoko.atomic import write_whole
from rokoko.bots.network import MAX_BYTES
from rokoko.components import ComponentSet
from rokoko.components.files import read_bytes
from rokoko.errors import InputError, reason
from rokoko.lab.training.learner import Learner
from rokoko.lab.training.model import Arrays, unpack

WEIGHTS = "weights.npz"
CHECKPOINT = "checkpoint.npz"
RATE = 0.0016  # At the start of a run.


@dataclass
class Checkpoint:
    learner: Learner
    seed: int
    components: str  # As `signature` gives it.
    games: int = 0
    rate: float = RATE

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        origin: Arrays = {
            "seed": np.array(str(self.seed)),
            "components": np.array(self.components),
            "games": np.array(self.games),
            "rate": np.array(self.rate),
        }
        _write(folder / CHECKPOINT, self.learner.arrays() | origin)
        # Half the bits play as well, and halve the file that a phone downloads.
        weights = {
            name: it.astype(np.float16).astype(it.dtype)
            for name, it in self.learner.average.arrays().items()
        }
        _write(folder / WEIGHTS, weights | origin)


def signature(components: ComponentSet) -> str:
    return hashlib.sha256(components.fingerprint.encode()).hexdigest()


def read_checkpoint(folder: Path) -> Checkpoint | None:
    """None for a folder in which nothing was trained yet."""
    path = folder / CHECKPOINT
    if not path.exists():
        if (folder / WEIGHTS).exists():
            raise InputError(reason("train.weights_in_the_way"), str(folder / WEIGHTS))
        return None
    try:
        arrays = unpack(read_bytes(path, MAX_BYTES))
        seed, components = int(str(arrays["seed"])), str(arrays["components"])
        games, rate = int(arrays["games"]), float(arrays.get("rate", RATE))
        return Checkpoint(Learner.from_arrays(arrays), seed, components, games, rate)
    except InputError as error:
        raise InputError(error.reason, str(path)) from None
    except Exception:  # NumPy, zipfile and zlib each have their own ways to refuse a file.
        raise InputError(reason("train.not_a_checkpoint"), str(path)) from None


def _write(path: Path, arrays: Arrays) -> None:
    content = BytesIO()
    np.savez_compressed(content, allow_pickle=False, **arrays)
    write_whole(path, content.getvalue())
