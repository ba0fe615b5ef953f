"""The balanced set changes only what is inferred or our own, and the standard one never changes."""

import hashlib
from collections import Counter

from rokoko.components import shipped, standard


def published(box):
    def span(numbers):
        return min(numbers := list(numbers)), max(numbers)

    return {
        "starting staff": box.starting_staff,
        "employees": [(it.id, it.level, it.bonus, it.crown) for it in box.employees],
        "colours": Counter(dress.colour for dress in box.dresses),
        "livres": span(dress.livres for dress in box.dresses),
        "prestige": span(dress.prestige for dress in box.dresses),
        "tiles": len(box.resources),
        "windows": (len(box.windows), span(box.windows)),
        "boards": [
            (
                *(board.players, board.segment_size, board.fireworks_majority),
                [len(row) for row in (*board.decoration_rows.values(), board.all_halls)],
                [len(hall.guests) for hall in board.halls],
            )
            for board in box.boards
        ],
    }


def test_the_balanced_set_keeps_every_published_fact():
    assert published(shipped("balanced")) == published(standard())


def test_the_standard_set_is_the_released_one():
    digest = hashlib.sha256(standard().fingerprint.encode()).hexdigest()
    assert digest[:16] == "07487913cbd8dec7"
