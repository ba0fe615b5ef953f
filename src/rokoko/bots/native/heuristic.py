from mypy_extensions import i64

from rokoko.engine.chance import Dice
from rokoko.engine.moves import Options
from rokoko.engine.state import State
from rokoko.engine.turns import find_options


class Heuristic:
    def __init__(self, chance: Dice) -> None:
        self.chance = chance

    def choose(self, state: State, seat: i64) -> i64:
        options = Options()
        find_options(state, seat, options)
        return options.move(self.chance.roll(options.total))
