"""The yardstick for the master: `rokoko arena master rokoko.bots.baseline:PlainSearch`."""

from rokoko.bots.base import Bot
from rokoko.bots.native.ismcts import ismcts
from rokoko.engine.chance import Dice
from rokoko.engine.state import State

_UNLIMITED = 10**9


class PlainSearch(Bot):
    """ISMCTS with the apprentice's rollouts. `nodes` counts rollouts."""

    # The moves of a turn that have a choice, on average. Each gets an equal share of its budget.
    CHOICES_A_TURN = 3

    def _decide(self, world: State, seat: int, chance: Dice) -> int:
        seconds = self.seconds or (_UNLIMITED if self.nodes else 1.0)
        rollouts = 1 + (self.nodes or _UNLIMITED) // self.CHOICES_A_TURN
        return ismcts(world, seat, chance, rollouts, seconds / self.CHOICES_A_TURN)
