"""A player's money, materials, standing at court and place in the order of play."""

from mypy_extensions import i64, u64

from rokoko.bots.native.profile import Profile
from rokoko.bots.native.row import Row
from rokoko.bots.native.standings import CONTESTS, Standings, first_prize, room
from rokoko.engine import scoring
from rokoko.engine.bits import NONE, Pieces, bit, count, first, rest
from rokoko.engine.bonuses import tally
from rokoko.engine.box import (
    COUPLES,
    FIREWORKS,
    HALLS,
    KINGS_HALL,
    LOWER_FOUNTAIN,
    MUSICIANS,
    STATUES,
    UPPER_FOUNTAIN,
)
from rokoko.engine.palace import is_present, open_decorations
from rokoko.engine.rounds import ROUNDS, income
from rokoko.engine.silk import BLUE, COLOURS, RED, all_bales, bales
from rokoko.engine.state import Player, State


def write_money(row: Row, state: State, player: Player) -> None:
    rounds_left = ROUNDS - state.round
    livres, due = player.livres, income(player)
    row.figure(livres)
    row.between(livres, 0, 2)
    row.between(livres, 2, 5)
    row.between(livres, 5, 9)
    row.between(livres, 9, 13)
    row.between(livres, 13, 18)
    row.between(livres, 18, 24)
    row.between(livres, 24, 32)
    row.between(livres, 32, 45)
    row.figure((livres * rounds_left) >> 1)
    row.figure_if(not rounds_left, (livres + due) // scoring.LIVRES_A_POINT)
    row.figure(due)
    row.figure(due * rounds_left)
    affordable = state.free_decorations & state.box.decorations_within(livres)
    row.figure(count(affordable))
    row.flag(affordable & STATUES != 0)
    row.flag(affordable & FIREWORKS != 0)
    row.figure_if(not rounds_left, (livres + due) % scoring.LIVRES_A_POINT)
    row.figure(count(affordable & MUSICIANS))
    row.flag(affordable & open_decorations(state, player) & (UPPER_FOUNTAIN | LOWER_FOUNTAIN) != 0)


def write_materials(row: Row, state: State, player: Player, profile: Profile) -> None:
    rounds_left = ROUNDS - state.round
    row.ladder(player.yarn, 3)
    row.ladder(player.lace, 3)
    row.figure(min(player.yarn, player.lace))
    row.figure(player.yarn + player.lace)
    for colour in range(i64(COLOURS)):
        row.ladder(bales(player.silk, colour), 4)
    silk = all_bales(player.silk) + bales(player.silk, RED) + bales(player.silk, BLUE)
    row.figure(count(player.tiles))
    row.figure(silk)
    row.figure(silk * rounds_left)
    # How well they suit the dresses that later rounds may bring, in 32nds of the box.
    covered = profile.with_silk(player) if rounds_left else u64(0)
    ready = covered & profile.with_trim(player)
    share = 2048 // max(profile.sampled, i64(1))
    row.figure((count(covered) * share) >> 6)
    row.figure((count(ready) * share) >> 6)
    row.figure((count(ready & profile.fine) * share) >> 6)
    row.figure_if(not rounds_left, silk)


def write_order(row: Row, state: State, seat: i64) -> None:
    row.flag(state.seat == seat)
    row.flag(state.start == seat)
    row.flag(state.favour == seat)
    row.flag(state.favour == seat and state.round == ROUNDS)


def write_court(row: Row, state: State, seat: i64, standings: Standings) -> None:
    box, player = state.box, state.players[seat]
    statues = count(player.decorations & STATUES)
    next_statue: i64 = 0
    for colour in range(i64(COLOURS)):
        row.ladder(bales(player.colours, colour), 2)
        row.flag(bales(player.colours, colour) < statues)
        next_statue += i64(bales(player.colours, colour) > statues)
    row.ladder(statues, 2)
    row.ladder(next_statue if state.free_decorations & STATUES else i64(0), COLOURS)
    row.figure(count(player.guests))
    row.figure(count(player.guests & box.master_spaces))
    row.figure(tally(box, player, COUPLES))
    row.figure(count(player.decorations))
    row.flag(player.decorations & UPPER_FOUNTAIN != 0)
    row.flag(player.decorations & LOWER_FOUNTAIN != 0)
    absent: i64 = 0
    hall_points: i64 = 0
    for hall in range(i64(HALLS)):
        absent += i64(not is_present(player, hall))
        hall_points += standings.points(seat, hall)
    row.figure(hall_points)
    row.figure(standings.points(seat, scoring.FIREWORKS_MAJORITY))
    waiting = _write_terrace(row, state, player)
    racing = player.all_halls == NONE and state.all_halls_taken < len(box.all_halls)
    row.flag(racing)
    row.ladder(HALLS - absent if racing else i64(0), HALLS - 1)

    prize = box.all_halls[state.all_halls_taken] if racing else i64(0)
    row.figure_if(absent == 1, prize)
    row.figure_if(absent == 2, prize)
    row.figure_if(state.free_decorations & FIREWORKS != 0, waiting)
    spaces, rounds_left = open_decorations(state, player), ROUNDS - state.round
    row.figure_if(spaces & UPPER_FOUNTAIN != 0, count(player.decorations) * rounds_left)
    row.figure_if(spaces & LOWER_FOUNTAIN != 0, count(player.guests) * rounds_left)
    _write_stakes(row, state, seat, standings)


def _write_terrace(row: Row, state: State, player: Player) -> i64:
    """The guests that wait for fireworks, or the fireworks that wait for guests.

    Returns the prestige of the best guest that waits.
    """
    guests: Pieces = player.guests & KINGS_HALL
    fireworks: Pieces = player.decorations & FIREWORKS
    row.ladder(count(fireworks), 3)
    while guests and fireworks:
        guest, space = scoring.next_to_terrace(state, guests, fireworks)
        guests &= ~bit(guest)
        fireworks &= ~bit(space)
    row.ladder(count(guests), 2)
    row.ladder(count(fireworks), 2)
    prestige: i64 = 0
    best: i64 = 0
    while guests:
        own = scoring.guest_prestige(state, first(guests))
        prestige += own
        best = max(best, own)
        guests = rest(guests)
    lift: i64 = 0
    while fireworks:
        lift += state.box.decorations[first(fireworks)].multiplier - 1
        fireworks = rest(fireworks)
    row.figure(prestige)
    row.figure(max(lift, i64(0)))
    return best


def _write_stakes(row: Row, state: State, seat: i64, standings: Standings) -> None:
    """The points of majorities that are safe, that one piece would lose, and that one would win."""
    safe: i64 = 0
    ahead: i64 = 0
    exposed: i64 = 0
    within_reach: i64 = 0
    best_reach: i64 = 0
    for majority in range(i64(CONTESTS)):
        lead, free = standings.lead(seat, majority), room(state, majority)
        points = standings.points(seat, majority)
        if not free or lead > 2 * free:
            safe += points
        elif lead > 2:
            ahead += points
        else:
            exposed += points
            if lead >= -1:
                gain = max(first_prize(state.box, majority) - points, i64(0))
                within_reach += gain
                best_reach = max(best_reach, gain)
    row.figure(safe)
    row.figure(ahead)
    row.figure_if(state.round == ROUNDS, exposed)
    row.figure(within_reach)
    row.figure(best_reach)
