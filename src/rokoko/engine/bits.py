"""Sets of pieces as the bits of one 64-bit word.

Native integers wrap only when compiled, so all arithmetic here stays in range or is masked.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64, u64

Pieces: TypeAlias = u64

NONE: Final = -1
WORD: Final[u64] = 0xFFFF_FFFF_FFFF_FFFF
_ONE: Final[u64] = 1
_EVERY_BYTE: Final[u64] = 0x0101_0101_0101_0101
_BYTE_TOPS: Final[u64] = 0x8080_8080_8080_8080


def bit(piece: i64) -> Pieces:
    return _ONE << u64(piece)


def has(pieces: Pieces, piece: i64) -> bool:
    return pieces & bit(piece) != 0


def _count_by_byte(pieces: Pieces) -> u64:
    pairs = pieces - ((pieces >> 1) & 0x5555_5555_5555_5555)
    nibbles = (pairs & 0x3333_3333_3333_3333) + ((pairs >> 2) & 0x3333_3333_3333_3333)
    return (nibbles + (nibbles >> 4)) & 0x0F0F_0F0F_0F0F_0F0F


def count(pieces: Pieces) -> i64:
    # C compilers know this idiom, and make one instruction of it.
    return i64(((_count_by_byte(pieces) * _EVERY_BYTE) & WORD) >> 56)


def first(pieces: Pieces) -> i64:
    """The lowest piece of a set that is not empty."""
    return count(~pieces & (pieces - 1))


def rest(pieces: Pieces) -> Pieces:
    """The set without its lowest piece."""
    return pieces & (pieces - 1)


def last(pieces: Pieces) -> i64:
    """The highest piece of a set that is not empty."""
    return nth(pieces, count(pieces) - 1)


def nth(pieces: Pieces, index: i64) -> i64:
    """The piece at `index`, counting from the lowest.

    It finds the byte and then the bit with no branch, since a random index defeats prediction.
    """
    totals = (_count_by_byte(pieces) * _EVERY_BYTE) & WORD
    skipped = _bytes_up_to(totals, u64(index)) << 3
    within = u64(index) - ((((totals << 8) & WORD) >> skipped) & 0xFF)
    spread = (((pieces >> skipped) & 0xFF) * _EVERY_BYTE) & 0x8040_2010_0804_0201
    ones = ((spread + 0x7F7F_7F7F_7F7F_7F7F) & _BYTE_TOPS) >> 7
    return i64(skipped + _bytes_up_to((ones * _EVERY_BYTE) & WORD, within))


def _bytes_up_to(totals: u64, limit: u64) -> u64:
    """How many of the eight bytes of `totals` are at most `limit`."""
    return u64(count((((limit * _EVERY_BYTE) | _BYTE_TOPS) - totals) & _BYTE_TOPS))


def members(pieces: Pieces) -> list[int]:
    found: list[int] = []
    while pieces:
        found.append(first(pieces))
        pieces = rest(pieces)
    return found
