"""The two bots that do not search."""

from rokoko.bots.base import Bot
from rokoko.bots.native.heuristic import Heuristic
from rokoko.engine.chance import Dice
from rokoko.engine.moves import Options
from rokoko.engine.state import State
from rokoko.engine.turns import find_options


class RandomBot(Bot):
    """Any legal move, uniformly."""

    def _decide(self, world: State, seat: int, chance: Dice) -> int:
        options = Options()
        find_options(world, seat, options)
        return options.move(chance.roll(options.total))


class Apprentice(Bot):
    """Rules of thumb, with no look ahead."""

    def _decide(self, world: State, seat: int, chance: Dice) -> int:
        return Heuristic(chance).choose(world, seat)
