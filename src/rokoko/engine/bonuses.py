"""The employees' bonuses."""

from mypy_extensions import i64

from rokoko.engine.actions import SMALLEST_STAFF, can_spare_a_card, let_go
from rokoko.engine.bits import NONE, count
from rokoko.engine.box import (
    BUYS,
    COLLECTS,
    COUNTS_STAFF,
    COUPLES,
    DECORATIONS,
    DISMISSES,
    DONATES,
    DRAWS,
    DRESSES,
    EXCHANGES,
    FUNDS,
    GIVES_TRIM,
    MASTER_GUESTS,
    SEWS,
    TRIM_PAIRS,
    Box,
    Card,
)
from rokoko.engine.dressmaking import offer_dresses
from rokoko.engine.moves import (
    BUY,
    COLLECT,
    DISMISS,
    DONATE,
    DRAW,
    EXCHANGE,
    FUND,
    LACE,
    PASS,
    YARN,
    Options,
)
from rokoko.engine.palace import fundable
from rokoko.engine.piles import can_draw_tile, draw_tile
from rokoko.engine.silk import BLUE, GREEN, RED, YELLOW, bales
from rokoko.engine.state import BONUS, DONE, TAKING, Player, State
from rokoko.engine.warehouse import affordable_tiles, discard_silk


def begin_bonus(state: State, card: i64) -> None:
    state.bonus = card
    state.step = BONUS if state.box.cards[card].has_bonus_step else DONE


def offer_bonus(state: State, player: Player, options: Options) -> None:
    kind = state.box.cards[state.bonus].kind
    can_pay = player.livres >= state.box.cards[state.bonus].cost
    if kind in (COLLECTS, COUNTS_STAFF):
        options.add(COLLECT)
    elif kind == BUYS:
        options.add_each(BUY, affordable_tiles(state, player))
    elif kind == GIVES_TRIM:
        options.add_if(can_pay, YARN)
        options.add_if(can_pay, LACE)
    elif kind == DRAWS:
        options.add_if(can_pay and can_draw_tile(state), DRAW)
    elif kind == SEWS:
        offer_dresses(state, player, options)
    elif kind == FUNDS:
        options.add_each(FUND, fundable(state, player))
    elif kind == DISMISSES and can_spare_a_card(player):
        options.add_each(DISMISS, player.staff)
    elif kind == EXCHANGES:
        options.add_if(can_pay, EXCHANGE)
    elif kind == DONATES:
        options.add_each(DONATE, player.tiles)
    options.add(PASS)


def tally(box: Box, player: Player, what: i64) -> i64:
    if what == NONE:
        return 1
    if what == DRESSES:
        return count(player.guests)
    if what == DECORATIONS:
        return count(player.decorations)
    if what == MASTER_GUESTS:
        return count(player.guests & box.master_spaces)
    if what == COUPLES:
        gowns = bales(player.colours, YELLOW) + bales(player.colours, RED)
        coats = bales(player.colours, GREEN) + bales(player.colours, BLUE)
        return min(gowns, coats)
    if what == TRIM_PAIRS:
        return min(player.yarn, player.lace)
    return bales(player.colours, what)


def takings(box: Box, player: Player, card: Card, staff: i64) -> tuple[i64, i64]:
    """The livres and prestige of a `collect` or `staff` bonus; nothing for another kind."""
    if card.kind == COUNTS_STAFF and staff > SMALLEST_STAFF:
        # 5-6, 7-8, 9-10, 11 or more.
        figure = min((staff - SMALLEST_STAFF - 1) >> 1, i64(3))
        return card.livres[figure], card.prestige[figure]
    livres: i64 = 0
    prestige: i64 = 0
    for gain in card.gains:
        times = tally(box, player, gain.per)
        if gain.per != NONE:
            times //= gain.every
        livres += gain.livres * times
        prestige += gain.prestige * times
    return livres, prestige


def collect(state: State, player: Player) -> None:
    # A card that left this turn still counts.
    staff = count(player.staff) + state.departed
    livres, prestige = takings(state.box, player, state.box.cards[state.bonus], staff)
    player.livres += livres
    player.prestige += prestige
    state.step = DONE


def buy_trim(state: State, player: Player, trim: i64) -> None:
    player.livres -= state.box.cards[state.bonus].cost
    if trim == YARN:
        player.yarn += 1
    else:
        player.lace += 1
    state.step = DONE


def draw(state: State, player: Player) -> None:
    player.livres -= state.box.cards[state.bonus].cost
    state.tile = draw_tile(state)
    state.step = TAKING


def dismiss(state: State, player: Player, card: i64) -> None:
    bonus = state.box.cards[state.bonus]
    player.livres += bonus.livres[state.box.cards[card].rank]
    let_go(state, player, card)
    if bonus.use_bonus:
        begin_bonus(state, card)
    else:
        state.step = DONE


def exchange(state: State, player: Player) -> None:
    player.livres -= state.box.cards[state.bonus].cost
    player.prestige += 1


def donate(state: State, player: Player, tile: i64) -> None:
    silk = state.box.tiles[tile].silk
    plain = bales(silk, YELLOW) + bales(silk, GREEN) + state.odd_bale
    player.prestige += bales(silk, RED) + bales(silk, BLUE) + (plain >> 1)
    state.odd_bale = plain & 1
    discard_silk(state, player, tile)
