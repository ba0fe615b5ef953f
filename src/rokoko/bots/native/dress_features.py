"""How near a player is to making each dress in the workshop."""

from typing import Final

from mypy_extensions import i64

from rokoko.bots.native.rows import Rows
from rokoko.bots.native.staff_features import pending_bonus
from rokoko.engine.bits import NONE, Pieces, bit, first, has, rest
from rokoko.engine.box import APPRENTICE, SEWS, Card, Dress
from rokoko.engine.rounds import WINDOWS_CLEARED
from rokoko.engine.silk import BLUE, COLOURS, GREEN, RED, YELLOW, Silk, bales, covers, less, silk_of
from rokoko.engine.state import Player, State
from rokoko.engine.warehouse import stock

# Windows are counted from the right; any beyond these share the last one's cells.
WINDOWS: Final = 6
_READY: Final = 0
_ONE_AWAY: Final = 1
_TWO_AWAY: Final = 2
_FAR: Final = 3


def write_prospects(rows: Rows, state: State, seat: i64, hand: Pieces) -> None:
    """`hand` is the cards that the player may hold, for all that the viewer knows."""
    box = state.box
    player = state.players[seat]
    sewer: i64 = NONE
    can_sew = False
    cards = hand
    while cards:
        card = box.cards[first(cards)]
        can_sew = can_sew or card.rank != APPRENTICE
        if card.kind == SEWS:
            sewer = first(cards)
        cards = rest(cards)
    pending = pending_bonus(state, seat)
    if pending != NONE and box.cards[pending].kind == SEWS:
        sewer = pending

    ready: Pieces = 0
    colours: Pieces = 0
    best: i64 = 0
    best_now: i64 = 0
    best_plain: i64 = 0
    best_sale: i64 = 0
    best_waived: i64 = 0
    best_near: i64 = 0
    best_staying: i64 = 0
    promise: i64 = 0
    staying_promise: i64 = 0
    for window in range(len(state.windows)):
        index = i64(state.windows[window])
        if index == NONE:
            continue
        dress = box.dresses[index]
        place = len(state.windows) - 1 - window
        price = box.window_prices[window]
        distance = _distance(state, player, dress)
        if distance < _FAR:
            rows.mark(min(place, i64(WINDOWS - 1)) * _FAR + distance, rows.weight)
            worth = dress.prestige * (4 >> distance)
            promise += worth
            if place >= WINDOWS_CLEARED:
                staying_promise += worth
                best_staying = max(best_staying, worth)
        if distance == _READY:
            ready |= bit(window)
            colours |= bit(dress.colour)
            best = max(best, dress.prestige)
            best_sale = max(best_sale, dress.livres - price)
            if not dress.thimble:
                best_plain = max(best_plain, dress.prestige)
            if player.livres >= price and (hand & box.masters != 0 if dress.thimble else can_sew):
                best_now = max(best_now, dress.prestige)
        elif distance == _ONE_AWAY:
            best_near = max(best_near, dress.prestige)
        if sewer != NONE and player.livres >= price and _waivable(player, dress, box.cards[sewer]):
            best_waived = max(best_waived, dress.prestige)
    rows.at += WINDOWS * _FAR

    for colour in range(i64(COLOURS)):
        rows.flag(has(colours, colour))
    rows.flag(ready != 0)
    rows.flag(best_now > 0)
    rows.flag(best_near > 0)
    rows.flag(best_waived > 0)
    rows.figure(best)
    rows.figure(best_now)
    rows.figure(best_plain)
    rows.figure(best_sale)
    rows.figure(best_waived)
    rows.figure(best_waived if sewer == pending else 0)
    rows.figure(best_near)
    rows.figure(best_staying)
    rows.figure(promise)
    rows.figure(staying_promise)
    rows.flag(_can_make_two(state, player, ready))


def _distance(state: State, player: Player, dress: Dress) -> i64:
    """Roughly how many more tiles it takes. One away means that the tile is on sale."""
    trim = max(dress.yarn - player.yarn, i64(0)) + max(dress.lace - player.lace, i64(0))
    if covers(player.silk, dress.silk):
        return min(trim, i64(_FAR))
    if trim > 1:
        return _FAR
    missing = less(dress.silk, player.silk)
    if _on_sale(state, missing):
        return _ONE_AWAY + trim
    plain = ((bales(missing, YELLOW) + 1) >> 1) + ((bales(missing, GREEN) + 1) >> 1)
    tiles = plain + bales(missing, RED) + bales(missing, BLUE) + trim
    return _TWO_AWAY if tiles <= (1 if stock(state) == 0 else 2) else _FAR


def _on_sale(state: State, missing: Silk) -> bool:
    tiles = stock(state) & state.box.tiles_showing[first(missing) >> 4]
    while tiles:
        if covers(state.box.tiles[first(tiles)].silk, missing):
            return True
        tiles = rest(tiles)
    return False


def _waivable(player: Player, dress: Dress, sewer: Card) -> bool:
    if dress.thimble or player.yarn < dress.yarn or player.lace < dress.lace:
        return False
    colours = sewer.waive
    while colours:
        if covers(player.silk, less(dress.silk, silk_of(first(colours), sewer.bales))):
            return True
        colours = rest(colours)
    return covers(player.silk, dress.silk)


def _can_make_two(state: State, player: Player, ready: Pieces) -> bool:
    while ready:
        one = state.box.dresses[i64(state.windows[first(ready)])]
        ready = rest(ready)
        others = ready
        while others:
            other = state.box.dresses[i64(state.windows[first(others)])]
            others = rest(others)
            if (
                covers(player.silk, one.silk + other.silk)
                and player.yarn >= one.yarn + other.yarn
                and player.lace >= one.lace + other.lace
            ):
                return True
    return False
