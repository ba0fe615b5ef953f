"""The search's constants."""

from typing import Final, final


@final
class Tuning:
    def __init__(
        self,
        turns: float,
        worlds: float,
        hopeless: float,
        prior_temperature: float,
        backup_temperature: float,
        exploration: float,
        history: float,
        caution: float,
        own: float,
        doubt: float,
    ) -> None:
        # How many of each are searched, times the square root of the nodes.
        self.turns: Final = turns
        self.worlds: Final = worlds
        # All in points.
        self.hopeless: Final = hopeless  # A turn that looks this much worse is not searched.
        self.prior_temperature: Final = prior_temperature  # This much worse is e times less likely.
        self.backup_temperature: Final = backup_temperature
        self.exploration: Final = exploration
        self.history: Final = history  # Its window. With 0, `pruning.py` takes its place.
        # How far an untried stage is taken to be behind, for each point that it looks behind.
        self.caution: Final = caution
        self.own: Final = own  # How many visits a position's own evaluation counts for.
        # The share that is not believed of what is found beyond a deal, which is one of many.
        self.doubt: Final = doubt


# Ratings rest on levels 11 and 12, so theirs must not change.
LEVELS: Final = Tuning(0.065, 0.014, 5.0, 0.7, 0.7, 1.4, 0.0, 1.0, 1.0, 0.0)
