"""A number for each of the four colours, packed in one word so that `+` adds all four.

Sixteen bits a colour hold the most that a valid set allows: 64 tiles of 999 bales.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64, u64

Silk: TypeAlias = u64

YELLOW: Final = 0
GREEN: Final = 1
RED: Final = 2
BLUE: Final = 3
COLOURS: Final = 4
COLOUR_NAMES: Final = ("yellow", "green", "red", "blue")

_EVEN: Final[u64] = 0x0000_FFFF_0000_FFFF
_GUARDS: Final[u64] = 0x0001_0000_0001_0000


def silk_of(colour: i64, amount: i64) -> Silk:
    return u64(amount) << u64(colour << 4)


def bales(silk: Silk, colour: i64) -> i64:
    return i64((silk >> u64(colour << 4)) & 0xFFFF)


def all_bales(silk: Silk) -> i64:
    return bales(silk, YELLOW) + bales(silk, GREEN) + bales(silk, RED) + bales(silk, BLUE)


def covers(have: Silk, need: Silk) -> bool:
    # Two colours at a time, each under a guard bit that a shortfall borrows.
    even = ((have & _EVEN) | _GUARDS) - (need & _EVEN)
    odd = (((have >> 16) & _EVEN) | _GUARDS) - ((need >> 16) & _EVEN)
    return even & odd & _GUARDS == _GUARDS


def less(need: Silk, have: Silk) -> Silk:
    """What is still needed of each colour; spare bales count for nothing."""
    missing: Silk = 0
    for colour in range(i64(COLOURS)):
        missing += silk_of(colour, max(bales(need, colour) - bales(have, colour), i64(0)))
    return missing
