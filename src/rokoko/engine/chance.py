"""The engine's own generator, SplitMix64. It is part of the record format: never change it."""

from hashlib import sha256
from typing import Final, final

from mypy_extensions import i64, u64

from rokoko.engine.bits import WORD

_STEP: Final[u64] = 0x9E37_79B9_7F4A_7C15
_FIRST_MIX: Final[u64] = 0xBF58_476D_1CE4_E5B9
_SECOND_MIX: Final[u64] = 0x94D0_49BB_1331_11EB


def advance(stream: u64) -> u64:
    return (stream + _STEP) & WORD


def mix(stream: u64) -> u64:
    word = ((stream ^ (stream >> 30)) * _FIRST_MIX) & WORD
    word = ((word ^ (word >> 27)) * _SECOND_MIX) & WORD
    return word ^ (word >> 31)


def roll(stream: u64, sides: i64) -> i64:
    """A number from 0 to `sides` - 1."""
    return _scale(mix(stream), sides)


def _scale(word: u64, sides: i64) -> i64:
    return i64(((word >> 32) * u64(sides)) >> 32)


def streams(purpose: str, seed: int) -> tuple[u64, u64, u64]:
    """Three unrelated streams. Hashing lets a seed be any integer, and keeps it from being
    worked out from the pieces drawn."""
    digest = sha256(f"{purpose} {seed}".encode()).digest()
    return _word(digest, 0), _word(digest, 8), _word(digest, 16)


def _word(digest: bytes, start: i64) -> u64:
    word: u64 = 0
    for index in range(start, start + 8):
        word = (word << 8) | u64(digest[index])
    return word


@final
class Dice:
    """A stream of chance outside the game: for playouts, sampling and bots."""

    def __init__(self, stream: u64) -> None:
        self._stream: u64 = advance(stream)
        # Mixed one roll ahead, so that the processor has it ready when it is asked for.
        self._next: u64 = mix(self._stream)

    def roll(self, sides: i64) -> i64:
        return _scale(self.word(), sides)

    def word(self) -> u64:
        word = self._next
        self._stream = advance(self._stream)
        self._next = mix(self._stream)
        return word


def dice(purpose: str, seed: int) -> Dice:
    return Dice(streams(purpose, seed)[0])
