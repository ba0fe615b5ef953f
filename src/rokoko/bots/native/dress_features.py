"""How near a player is to making each dress in the workshop."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.profile import Profile
from rokoko.bots.native.row import Row
from rokoko.bots.native.staff_features import hand_size, may_hold, pending_bonus
from rokoko.engine.bits import NONE, Pieces, bit, count, first, has, last, rest
from rokoko.engine.box import SEWS, STATUES, Card, Dress
from rokoko.engine.rounds import ROUNDS, WINDOWS_CLEARED
from rokoko.engine.silk import BLUE, COLOURS, GREEN, RED, YELLOW, Silk, bales, covers, less, silk_of
from rokoko.engine.state import Player, State
from rokoko.engine.warehouse import stock

# Windows are counted from the right; any beyond these share the last one's cells.
WINDOWS: Final = 6
_READY: Final = 0
_ONE_AWAY: Final = 1
_TWO_AWAY: Final = 2
_FAR: Final = 3


def distances_of(state: State, player: Player) -> i64:
    """Two bits for each window: how far the player is from its dress."""
    packed: i64 = 0
    for window in range(len(state.windows)):
        index = i64(state.windows[window])
        distance = (
            i64(_FAR) if index == NONE else _distance(state, player, state.box.dresses[index])
        )
        packed |= distance << (2 * window)
    return packed


def _at(distances: i64, window: i64) -> i64:
    return (distances >> (2 * window)) & 3


def write_prospects(
    row: Row, state: State, profile: Profile, seat: i64, own: bool, distances: i64
) -> None:
    box = state.box
    player = state.players[seat]
    hand = may_hold(state, seat, own)
    sewer = last(hand & profile.sewers) if hand & profile.sewers else i64(NONE)
    pending = pending_bonus(state, seat)
    if pending != NONE and box.cards[pending].kind == SEWS:
        sewer = pending

    ready: Pieces = 0
    colours: Pieces = 0
    best: i64 = 0
    second: i64 = 0
    best_now: i64 = 0
    best_plain: i64 = 0
    best_sale: i64 = 0
    sale_now: i64 = 0
    best_waived: i64 = 0
    best_near: i64 = 0
    near_sale: i64 = 0
    best_staying: i64 = 0
    staying_sale: i64 = 0
    all_worth: i64 = 0
    staying_worth: i64 = 0
    shortfall: i64 = 0
    for window in range(len(state.windows)):
        index, distance = i64(state.windows[window]), _at(distances, window)
        if index == NONE or (distance == _FAR and sewer == NONE):
            continue
        dress = box.dresses[index]
        place = len(state.windows) - 1 - window
        price = box.window_prices[window]
        if distance < _FAR:
            row.mark(min(place, i64(WINDOWS - 1)) * _FAR + distance, row.weight)
            worth = dress.prestige * (4 >> distance)
            all_worth += worth
            if place >= WINDOWS_CLEARED:
                staying_worth += worth
                best_staying = max(best_staying, worth)
                staying_sale = max(staying_sale, dress.livres >> distance)
        if distance == _READY:
            ready |= bit(window)
            colours |= bit(dress.colour)
            second = max(second, min(best, dress.prestige))
            best = max(best, dress.prestige)
            best_sale = max(best_sale, dress.livres - price)
            shortfall = max(shortfall, price - player.livres)
            if not dress.thimble:
                best_plain = max(best_plain, dress.prestige)
            if player.livres >= price and hand & (
                box.masters if dress.thimble else profile.skilled
            ):
                best_now = max(best_now, dress.prestige)
                sale_now = max(sale_now, dress.livres - price)
        elif distance == _ONE_AWAY:
            best_near = max(best_near, dress.prestige)
            near_sale = max(near_sale, dress.livres - price)
        if sewer != NONE and player.livres >= price and _waivable(player, dress, box.cards[sewer]):
            best_waived = max(best_waived, dress.prestige)
    row.at += WINDOWS * _FAR

    statues = count(player.decorations & STATUES)
    for_a_statue = False
    for colour in range(i64(COLOURS)):
        row.flag(has(colours, colour))
        for_a_statue |= has(colours, colour) & (bales(player.colours, colour) < statues)
    row.flag(ready != 0)
    row.flag(best_now > 0)
    row.flag(best_near > 0)
    row.flag(best_waived > 0)
    row.figure(best)
    row.figure(best_now)
    row.figure(best_plain)
    row.figure(best_sale)
    row.figure(best_waived)
    row.figure_if(sewer == pending, best_waived)
    row.figure(best_near)
    row.figure(best_staying)
    row.figure(all_worth)
    row.figure(staying_worth)
    two = _can_make_two(state, player, ready)
    row.flag(two)

    last_round = state.round == ROUNDS
    time_for_two = hand_size(state, seat) > 1 and hand & profile.skilled != 0
    row.flag(second > 0)
    row.flag(for_a_statue)
    row.figure_if(two, second)
    row.figure_if(two and time_for_two, second)
    row.figure(sale_now)
    row.figure(near_sale)
    row.figure_if(not last_round, staying_sale)
    row.figure(shortfall)
    row.figure_if(time_for_two, best_near)
    row.figure_if(last_round, best_now)
    row.figure_if(time_for_two and last_round, best_near)


def write_races(row: Row, state: State, viewer: i64, distances: vec[i64]) -> None:
    """The best dress that the viewer is nearer to than all rivals, as near, or less near."""
    rivals_can_act = False
    for seat in range(state.box.seats):
        rivals_can_act |= seat != viewer and hand_size(state, seat) > 0
    nearer: i64 = 0
    level: i64 = 0
    further: i64 = 0
    theirs: i64 = 0
    for window in range(len(state.windows)):
        own = _at(distances[viewer], window)
        rival: i64 = _FAR
        for seat in range(state.box.seats):
            if seat != viewer:
                rival = min(rival, _at(distances[seat], window))
        if min(own, rival) > _ONE_AWAY:
            continue
        prestige = state.box.dresses[i64(state.windows[window])].prestige
        if own < rival:
            nearer = max(nearer, prestige * (2 - own))
        elif own == rival:
            level = max(level, prestige * (2 - own))
        else:
            theirs = max(theirs, prestige * (2 - rival))
            further = max(further, prestige if own == _ONE_AWAY else i64(0))
    first_to_act = state.seat == viewer and state.card == NONE
    row.figure(nearer)
    row.figure_if(first_to_act, level)
    row.figure_if(not first_to_act, level)
    row.figure_if(rivals_can_act, level)
    row.figure(further)
    row.figure(theirs)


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
