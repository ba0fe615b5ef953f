"""The options that change the rules. Each is declared here, and they travel as one value."""

from typing import Final, NamedTuple


class Variant(NamedTuple):
    """In the order in which `Game` takes them, so `Game(players, seed, set, *variant)` works."""

    warehouse: str = "refresh"


PUBLISHED: Final = Variant()
CHOICES: Final = {"warehouse": ("refresh", "keep")}
