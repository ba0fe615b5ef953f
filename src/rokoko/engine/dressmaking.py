"""Making a dress: its window, the waiver, the silk, and then selling or renting it."""

from mypy_extensions import i16, i64

from rokoko.engine.bits import NONE, Pieces, bit, has
from rokoko.engine.box import MASTER
from rokoko.engine.moves import RENT, SELL, Options
from rokoko.engine.piles import discard_dress
from rokoko.engine.silk import COLOURS, Silk, bales, covers, less, silk_of
from rokoko.engine.state import DONE, GIFT, PAYING, PLACING, WAIVING, Player, State
from rokoko.engine.warehouse import discard_silk, stock


def by_master(state: State) -> bool:
    """A dress from a bonus never counts as made by a master."""
    return state.bonus == NONE and state.box.cards[state.card].rank == MASTER


def offer_dresses(state: State, player: Player, options: Options) -> None:
    master = by_master(state)
    for window in range(len(state.windows)):
        index = i64(state.windows[window])
        if index == NONE:
            continue
        dress = state.box.dresses[index]
        has_silk = covers(player.silk, dress.silk)
        if state.bonus != NONE and not has_silk:
            has_silk = waivers(state, player, dress.silk) != 0
        # `&` rather than `and`: five hard-to-predict branches cost more than five comparisons.
        legal = (
            has_silk
            & (player.livres >= state.box.window_prices[window])
            & (player.yarn >= dress.yarn)
            & (player.lace >= dress.lace)
            & (master | (not dress.thimble))
        )
        if legal:
            options.add_dress(index)


def after_waiver(state: State, need: Silk, colour: i64) -> Silk:
    return less(need, silk_of(colour, state.box.cards[state.bonus].bales))


def waivers(state: State, player: Player, need: Silk) -> Pieces:
    """The colours that the bonus in use may waive, leaving the rest payable."""
    colours: Pieces = 0
    for colour in range(i64(COLOURS)):
        if (
            has(state.box.cards[state.bonus].waive, colour)
            and bales(need, colour) > 0
            and covers(player.silk, after_waiver(state, need, colour))
        ):
            colours |= bit(colour)
    return colours


def window_of(state: State, dress: i64) -> i64:
    for window in range(len(state.windows)):
        if i64(state.windows[window]) == dress:
            return window
    return NONE


def sew(state: State, player: Player, index: i64) -> None:
    dress = state.box.dresses[index]
    window = window_of(state, index)
    player.livres -= state.box.window_prices[window]
    player.yarn -= dress.yarn
    player.lace -= dress.lace
    state.windows[window] = NONE
    state.dress = index
    _owe(state, dress.silk)
    if state.bonus != NONE and waivers(state, player, dress.silk):
        state.step = WAIVING


def _owe(state: State, silk: Silk) -> None:
    state.owed = silk
    state.step = PAYING if silk else PLACING


def waive(state: State, colour: i64) -> None:
    _owe(state, after_waiver(state, state.owed, colour))


def payable_tiles(state: State, player: Player) -> Pieces:
    """Those that supply at least one bale still owed."""
    useful: Pieces = 0
    for colour in range(i64(COLOURS)):
        if bales(state.owed, colour):
            useful |= state.box.tiles_showing[colour]
    return player.tiles & useful


def pay(state: State, player: Player, tile: i64) -> None:
    discard_silk(state, player, tile)
    _owe(state, less(state.owed, state.box.tiles[tile].silk))


def offer_places(state: State, options: Options) -> None:
    options.add(SELL)
    if by_master(state):
        options.add_each(RENT, state.free_guests)
    else:
        options.add_each(RENT, state.free_guests & ~state.box.master_spaces)


def sell(state: State, player: Player) -> None:
    player.livres += state.box.dresses[state.dress].livres
    discard_dress(state, state.dress)
    state.dress = NONE
    state.step = DONE


def rent(state: State, player: Player, space: i64) -> None:
    state.free_guests &= ~bit(space)
    state.worn[space] = i16(state.dress)
    player.guests |= bit(space)
    player.colours += silk_of(state.box.dresses[state.dress].colour, 1)
    state.dress = NONE
    reward = state.box.guests[space]
    player.livres += reward.livres
    player.yarn += reward.yarn
    player.lace += reward.lace
    state.step = GIFT if reward.tile and stock(state) else DONE
