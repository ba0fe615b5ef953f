"""The main actions: who may take which, and those that concern the Queen and the staff."""

from typing import Final

from mypy_extensions import i64

from rokoko.engine.bits import NONE, bit, count
from rokoko.engine.box import APPRENTICE, JOURNEYMAN, MASTER
from rokoko.engine.dressmaking import offer_dresses
from rokoko.engine.moves import BUY, DEPUTE, FAVOUR, FUND, HIRE, PASS, Options
from rokoko.engine.palace import fundable
from rokoko.engine.state import DONE, Player, State
from rokoko.engine.warehouse import affordable_tiles

FAVOUR_LIVRES: Final = 5
SMALLEST_STAFF: Final = 4


def offer_actions(state: State, player: Player, options: Options) -> None:
    rank = state.box.cards[state.card].rank
    options.add_each(BUY, affordable_tiles(state, player))
    options.add_each(FUND, fundable(state, player))
    if rank != APPRENTICE:
        options.add_if(state.favour == NONE, FAVOUR)
        offer_dresses(state, player, options)
    if rank == MASTER and player.livres >= hire_price(state):
        options.add_each(HIRE, state.for_hire)
    options.add_if(can_spare_a_card(player), DEPUTE)
    options.add(PASS)


def take_favour(state: State, player: Player) -> None:
    state.favour = state.seat
    player.livres += FAVOUR_LIVRES
    state.step = DONE


def hire_price(state: State) -> i64:
    """5, 3, 1 or 0 livres for 4, 3, 2 or 1 cards on offer."""
    return max(2 * count(state.for_hire) - 3, i64(0))


def hire(state: State, player: Player, card: i64) -> None:
    player.livres -= hire_price(state)
    state.for_hire &= ~bit(card)
    player.staff |= bit(card)
    player.hand |= bit(card)
    state.step = DONE


def can_spare_a_card(player: Player) -> bool:
    return count(player.staff) > SMALLEST_STAFF


def depute_livres(rank: i64) -> i64:
    return 10 if rank == MASTER else 7 if rank == JOURNEYMAN else 4


def depute(state: State, player: Player) -> None:
    player.livres += depute_livres(state.box.cards[state.card].rank)
    let_go(state, player, state.card)
    state.step = DONE


def let_go(state: State, player: Player, card: i64) -> None:
    """The card leaves the game, from wherever it is."""
    player.staff &= ~bit(card)
    player.supply &= player.staff
    player.hand &= player.staff
    player.discard &= player.staff
    state.departed += 1
