"""What the apprentice thinks things are worth, in hundredths of a point."""

from typing import Final, final

from mypy_extensions import i64

from rokoko.engine import box as kinds
from rokoko.engine.bits import NONE, bit, count, has
from rokoko.engine.bonuses import takings
from rokoko.engine.box import (
    APPRENTICE,
    FIREWORKS,
    HALLS,
    KINGS_HALL,
    LOWER_FOUNTAIN,
    MASTER,
    MUSICIANS,
    ROW,
    STATUES,
    UPPER_FOUNTAIN,
    Dress,
)
from rokoko.engine.palace import is_present
from rokoko.engine.rounds import ROUNDS, WINDOWS_CLEARED
from rokoko.engine.scoring import FIREWORKS_MAJORITY, majority_points, statue_points, terrace_points
from rokoko.engine.silk import BLUE, RED, Silk, all_bales, bales, less
from rokoko.engine.state import Player, State

POINT: Final = 100


@final
class Appraiser:
    """One player's prices at one moment. Everything is worth less as the ball draws near."""

    def __init__(self, state: State, player: Player) -> None:
        self.state: Final = state
        self.player: Final = player
        self.rounds_left: Final[i64] = ROUNDS - state.round
        self.turns_left: Final[i64] = 3 * self.rounds_left + count(player.hand)
        self.livre: Final[i64] = self._livre()
        # Materials are worth nothing with no turn left to use them in.
        self.bale: Final[i64] = min(self.turns_left, i64(5)) * 10

    def _livre(self) -> i64:
        plenty = max(self.player.livres - 20, i64(0)) // 3
        return max(min(10 + 4 * self.turns_left, 22 + self.rounds_left) - plenty, i64(10))

    def silk(self, silk: Silk) -> i64:
        scarce = bales(silk, RED) + bales(silk, BLUE)
        return (2 * all_bales(silk) + scarce) * self.bale // 2

    def materials(self, silk: Silk, yarn: i64, lace: i64) -> i64:
        """Gaining these: a little for the stock, and more for coming nearer to a dress."""
        player = self.player
        stock = self.silk(silk) * 4 // (4 + all_bales(player.silk))
        stock += yarn * 2 * self.bale // (1 + player.yarn)
        stock += lace * 2 * self.bale // (1 + player.lace)
        now = self.plan(player.silk, player.yarn, player.lace)
        return stock + self.plan(player.silk + silk, player.yarn + yarn, player.lace + lace) - now

    def plan(self, silk: Silk, yarn: i64, lace: i64) -> i64:
        """The promise of the best dress in the workshop, halved for each purchase it lacks."""
        state = self.state
        windows = len(state.windows)
        best: i64 = 0
        for window in range(windows):
            if state.windows[window] == NONE:
                continue
            dress = state.box.dresses[i64(state.windows[window])]
            missing = less(dress.silk, silk)
            purchases = (all_bales(missing) + bales(missing, RED) + bales(missing, BLUE) + 1) // 2
            purchases += max(dress.yarn - yarn, i64(0)) + max(dress.lace - lace, i64(0))
            leaves_soon = window >= windows - WINDOWS_CLEARED
            if purchases < min(count(self.player.hand) if leaves_soon else 4, self.turns_left):
                worth = (dress.prestige + 1) * 70 - state.box.window_prices[window] * 8
                best = max(best, worth >> purchases)
        return best

    def rent(self, dress: Dress, space: i64) -> i64:
        state, player = self.state, self.player
        hall = space // ROW
        reward = state.box.guests[space]
        worth = dress.prestige * POINT + reward.livres * self.livre
        worth += (reward.yarn + reward.lace + 2 * i64(reward.tile)) * self.bale * 3 // 2
        worth += self._presence(hall)
        if bales(player.colours, dress.colour) < count(player.decorations & STATUES):
            worth += 2 * POINT
        if player.decorations & LOWER_FOUNTAIN:
            worth += self.rounds_left * self.livre
        if hall == 0:
            lifts = count(player.decorations & FIREWORKS) - count(player.guests & KINGS_HALL)
            worth += dress.prestige * (POINT if lifts > 0 else 10 * self.rounds_left)
        before = majority_points(state, player, hall)
        player.guests ^= bit(space)
        worth += self._majority(majority_points(state, player, hall) - before)
        player.guests ^= bit(space)
        return worth + 20 * i64(has(state.box.master_spaces, space))

    def _majority(self, points: i64) -> i64:
        """A lead taken early is likely to be lost again."""
        return points * (POINT - 8 * self.rounds_left)

    def _presence(self, hall: i64) -> i64:
        state, player = self.state, self.player
        if is_present(player, hall) or state.all_halls_taken == len(state.box.all_halls):
            return 0
        absent: i64 = 0
        for other in range(i64(HALLS)):
            absent += i64(not is_present(player, other))
        if 2 * (absent - 1) > self.turns_left:
            return 0
        return state.box.all_halls[state.all_halls_taken] * POINT // (1 + (absent - 1) * 2)

    def decoration(self, space: i64) -> i64:
        state, player = self.state, self.player
        worth = state.box.decorations[space].prestige * POINT
        incomes = self.rounds_left + 1
        if player.decorations & UPPER_FOUNTAIN:
            worth += incomes * self.livre
        if has(UPPER_FOUNTAIN, space):
            worth += incomes * (count(player.decorations) + 1 + incomes // 4) * self.livre * 3 // 4
        elif has(LOWER_FOUNTAIN, space):
            worth += incomes * (count(player.guests) + incomes // 2) * self.livre * 3 // 4
        elif has(MUSICIANS, space):
            worth += self._presence(space) + 10 * self.rounds_left
        elif has(STATUES, space) and not player.decorations & STATUES:
            worth += 50 * self.rounds_left
        majority = space if has(MUSICIANS, space) else FIREWORKS_MAJORITY
        lead = majority_points(state, player, majority)
        sure = terrace_points(state, player) + statue_points(player)
        player.decorations ^= bit(space)
        worth += self._majority(majority_points(state, player, majority) - lead)
        worth += (terrace_points(state, player) + statue_points(player) - sure) * POINT
        player.decorations ^= bit(space)
        return worth

    def bonus(self, index: i64) -> i64:
        """One use of a card's bonus, or a crown's points."""
        player = self.player
        card = self.state.box.cards[index]
        livres, prestige = takings(self.state.box, player, card, count(player.staff | bit(index)))
        worth = prestige * POINT if card.crown else prestige * POINT + livres * self.livre
        if card.kind == kinds.BUYS or card.kind == kinds.DRAWS:
            worth = 3 * self.bale
        elif card.kind == kinds.GIVES_TRIM or card.kind == kinds.DISMISSES:
            worth = self.bale
        elif card.kind == kinds.SEWS:
            worth = 2 * self.bale
        elif card.kind == kinds.FUNDS:
            worth = card.discount * self.livre
        elif card.kind == kinds.EXCHANGES:
            worth = player.livres // card.cost * max(POINT - card.cost * self.livre, i64(0))
        elif card.kind == kinds.DONATES:
            worth = all_bales(player.silk) * max(POINT * 2 // 3 - self.bale, i64(0))
        return worth

    def employee(self, index: i64) -> i64:
        """Having the card in the staff for the rounds to come."""
        card = self.state.box.cards[index]
        if card.crown:
            return self.bonus(index)
        skill = 0 if card.rank == APPRENTICE else 80 if card.rank == MASTER else 40
        others = count(self.player.staff & self.state.box.masters & ~bit(index))
        if card.rank == MASTER and others < 2:
            skill += 200 * (2 - others)
        return (self.bonus(index) + skill - 60) * self.rounds_left // 2
