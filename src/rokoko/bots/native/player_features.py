"""One player's part of a row: means, standing at court, staff and prospects."""

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.dress_features import write_prospects
from rokoko.bots.native.rows import Rows
from rokoko.bots.native.staff_features import write_staff
from rokoko.engine import scoring
from rokoko.engine.bits import NONE, bit, count, first, has, rest
from rokoko.engine.bonuses import tally
from rokoko.engine.box import (
    COUPLES,
    FIREWORKS,
    HALLS,
    KINGS_HALL,
    LOWER_FOUNTAIN,
    STATUES,
    UPPER_FOUNTAIN,
)
from rokoko.engine.palace import is_present
from rokoko.engine.rounds import ROUNDS, income
from rokoko.engine.silk import BLUE, COLOURS, RED, all_bales, bales
from rokoko.engine.state import Player, State


def write_player(rows: Rows, state: State, roles: vec[i64], seat: i64, own: bool) -> None:
    player = state.players[seat]
    _write_means(rows, state, player)
    _write_court(rows, state, player)
    rows.flag(state.seat == seat)
    rows.flag(state.start == seat)
    rows.flag(state.favour == seat)
    rows.flag(state.favour == seat and state.round == ROUNDS)
    write_staff(rows, state, roles, seat, own)
    hand = player.hand
    if has(state.picking, seat) or (not own and player.hand & player.picked != 0):
        hand |= player.supply
    write_prospects(rows, state, seat, hand)


def secured_points(state: State, player: Player) -> i64:
    """The points that nobody can take away. The network need only guess the rest."""
    return (
        player.prestige
        + scoring.terrace_points(state, player)
        + scoring.statue_points(player)
        + scoring.dress_points(state, player)
        + scoring.decoration_points(state, player)
        + scoring.all_halls_points(state, player)
        + scoring.crown_points(state, player)
    )


def _write_means(rows: Rows, state: State, player: Player) -> None:
    rounds_left = ROUNDS - state.round
    livres = player.livres
    rows.figure(livres)
    rows.between(livres, 0, 2)
    rows.between(livres, 2, 5)
    rows.between(livres, 5, 9)
    rows.between(livres, 9, 13)
    rows.between(livres, 13, 18)
    rows.between(livres, 18, 24)
    rows.between(livres, 24, 32)
    rows.between(livres, 32, 45)
    rows.figure((livres * rounds_left) >> 1)
    rows.figure(0 if rounds_left else (livres + income(player)) // scoring.LIVRES_A_POINT)
    rows.figure(income(player))
    rows.figure(income(player) * rounds_left)
    affordable = state.free_decorations & state.box.decorations_within(livres)
    rows.figure(count(affordable))
    rows.flag(affordable & STATUES != 0)
    rows.flag(affordable & FIREWORKS != 0)

    rows.ladder(player.yarn, 3)
    rows.ladder(player.lace, 3)
    rows.figure(min(player.yarn, player.lace))
    rows.figure(player.yarn + player.lace)
    for colour in range(i64(COLOURS)):
        rows.ladder(bales(player.silk, colour), 4)
    silk = all_bales(player.silk) + bales(player.silk, RED) + bales(player.silk, BLUE)
    rows.figure(count(player.tiles))
    rows.figure(silk)
    rows.figure(silk * rounds_left)


def _write_court(rows: Rows, state: State, player: Player) -> None:
    box = state.box
    statues = count(player.decorations & STATUES)
    next_statue: i64 = 0
    for colour in range(i64(COLOURS)):
        rows.ladder(bales(player.colours, colour), 2)
        rows.flag(bales(player.colours, colour) < statues)
        next_statue += i64(bales(player.colours, colour) > statues)
    rows.ladder(statues, 2)
    rows.ladder(next_statue if state.free_decorations & STATUES else 0, COLOURS)
    rows.figure(count(player.guests))
    rows.figure(count(player.guests & box.master_spaces))
    rows.figure(tally(box, player, COUPLES))
    rows.figure(count(player.decorations))
    rows.flag(player.decorations & UPPER_FOUNTAIN != 0)
    rows.flag(player.decorations & LOWER_FOUNTAIN != 0)
    rows.figure(scoring.hall_points(state, player))
    rows.figure(scoring.majority_points(state, player, scoring.FIREWORKS_MAJORITY))
    _write_terrace(rows, state, player)

    absent: i64 = 0
    for hall in range(i64(HALLS)):
        absent += i64(not is_present(player, hall))
    racing = player.all_halls == NONE and state.all_halls_taken < len(box.all_halls)
    rows.flag(racing)
    rows.ladder(HALLS - absent if racing else 0, HALLS - 1)


def _write_terrace(rows: Rows, state: State, player: Player) -> None:
    """The guests that wait for fireworks, or the fireworks that wait for guests."""
    guests = player.guests & KINGS_HALL
    fireworks = player.decorations & FIREWORKS
    rows.ladder(count(fireworks), 3)
    while guests and fireworks:
        guest, space = scoring.next_to_terrace(state, guests, fireworks)
        guests &= ~bit(guest)
        fireworks &= ~bit(space)
    rows.ladder(count(guests), 2)
    rows.ladder(count(fireworks), 2)
    prestige: i64 = 0
    while guests:
        prestige += scoring.guest_prestige(state, first(guests))
        guests = rest(guests)
    lift: i64 = 0
    while fireworks:
        lift += state.box.decorations[first(fireworks)].multiplier - 1
        fireworks = rest(fireworks)
    rows.figure(prestige)
    rows.figure(max(lift, i64(0)))
