"""Where each group of features lies in a row, and what the network's outputs are.

A group may grow at its end, and a new one may go anywhere: older weights are then read with
zeros for the new cells. Any other change to a cell would make users' weights useless.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

FEATURES_VERSION: Final = 2

# The groups of a player. A row has the viewer's, and then the mean of the rivals'.
MONEY: Final = 0
MATERIALS: Final = 1
COURT: Final = 2
ORDER: Final = 3
STAFF: Final = 4
UNDER_WAY: Final = 5
PROSPECTS: Final = 6
RIVALS: Final = 7  # Added to one of those.
# The groups of the table.
CLOCK: Final = 14
MAJORITIES: Final = 15  # The first of six.
HALL_SPACES: Final = 21  # The first of five.
DECORATIONS: Final = 26
FOR_HIRE: Final = 27
WAREHOUSE: Final = 28
WORKSHOP: Final = 29
RACES: Final = 30
BOX: Final = 31

# Each group's size in each version of the features. The accumulator compares cells in fours,
# so a group may end with spare cells.
_PLAYER: Final = [(16, 20), (27, 32), (40, 52), (4, 4), (106, 112), (15, 16), (37, 48)]
_TABLE: Final = [(17, 20), *[(12, 16)] * 6, *[(6, 8)] * 5, (13, 20), (31, 32), (15, 16), (13, 20)]
_SIZES: Final = [*_PLAYER, *_PLAYER, *_TABLE, (0, 8), (0, 32)]
GROUPS: Final = 32
WIDTH: Final = 852

# The outputs, all in points that are yet to come: the margin, each part of the score, and for
# each majority `MAJORITY_POINTS` times the change in the chance of being first.
FIRST_PART: Final = 1
FIRST_MAJORITY: Final = 12
OUTPUTS: Final = 18
MAJORITY_POINTS: Final = 4.0


def group_starts() -> vec[i64]:
    """One for each group, and the row's end."""
    starts = [0]
    for sizes in _SIZES:
        starts.append(starts[-1] + sizes[-1])
    return vec[i64](starts)


def cells_of(version: int) -> list[int]:
    """Where the cells of that version of the features lie now."""
    starts = group_starts()
    return [
        int(starts[group]) + cell
        for group, sizes in enumerate(_SIZES)
        for cell in range(sizes[version - 1])
    ]
