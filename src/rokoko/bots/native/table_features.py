"""The table as one seat sees it: the clock, the palace, the warehouse and the workshop."""

from mypy_extensions import i64

from rokoko.bots.native.dress_features import WINDOWS
from rokoko.bots.native.row import UNIT, Row
from rokoko.bots.native.standings import (
    PIECE,
    TIE_BREAK,
    Standings,
    first_prize,
    room,
    second_prize,
)
from rokoko.engine.bits import NONE, Pieces, count, first, has, last, rest
from rokoko.engine.box import FIREWORKS, LOWER_FOUNTAIN, STATUES, UPPER_FOUNTAIN, hall_spaces
from rokoko.engine.palace import is_present
from rokoko.engine.rounds import ROUNDS
from rokoko.engine.silk import COLOURS, Silk, bales
from rokoko.engine.state import Player, State
from rokoko.engine.warehouse import segment_price, stock


def write_clock(row: Row, state: State, seat: i64, undealt: bool) -> None:
    seats = state.box.seats
    row.one_of(state.round - 1, ROUNDS)
    row.figure(ROUNDS - state.round)
    row.one_of(seats - 2, 4)
    row.flag(state.box.keep_warehouse)
    row.flag(undealt)
    row.flag(state.favour == NONE)
    row.figure(_seats_after(seat, state.seat, seats))
    row.figure(_seats_after(seat, state.start if state.favour == NONE else state.favour, seats))


def _seats_after(seat: i64, other: i64, seats: i64) -> i64:
    return seat - other + (seats if seat < other else i64(0))


def write_majority(row: Row, state: State, seat: i64, majority: i64, standings: Standings) -> None:
    own, lead = standings.claim(seat, majority), standings.lead(seat, majority)
    best: i64 = 0
    second: i64 = 0
    for rival in range(state.box.seats):
        if rival != seat:
            claim = standings.claim(rival, majority)
            second = max(second, min(best, claim))
            best = max(best, claim)
    row.ladder(lead + 3, 7)
    row.flag(own > 0)
    row.flag(best > 0)
    row.flag(own & TIE_BREAK < best & TIE_BREAK)
    row.flag(state.box.seats > 2 and own > 0 and own >= second)
    row.figure(second >> PIECE)
    free = room(state, majority)
    row.figure(first_prize(state.box, majority))
    row.figure_if(state.box.seats > 2, second_prize(state.box, majority))
    row.flag(lead > 2 * free)
    row.flag(lead < -2 * free)


def write_hall_spaces(row: Row, state: State, player: Player, hall: i64) -> None:
    box = state.box
    free = state.free_guests & hall_spaces(hall)
    musician = has(state.free_decorations, hall)
    row.ladder(count(free), 2)
    row.figure(count(free & ~box.master_spaces))
    row.figure(count(free & box.master_spaces))
    row.flag(musician)
    row.flag(is_present(player, hall))
    row.figure_if(musician, box.decorations[hall].cost)
    row.figure_if(musician, box.decorations[hall].prestige)


def write_decorations(row: Row, state: State) -> None:
    box, free = state.box, state.free_decorations
    _write_row_of_decorations(row, state, FIREWORKS)
    _write_row_of_decorations(row, state, STATUES)
    _write_row_of_decorations(row, state, UPPER_FOUNTAIN)
    _write_row_of_decorations(row, state, LOWER_FOUNTAIN)
    taken = state.all_halls_taken
    row.figure(box.all_halls[taken] if taken < len(box.all_halls) else i64(0))
    fireworks, statues = free & FIREWORKS, free & STATUES
    row.figure(box.decorations[first(statues)].prestige if statues else i64(0))
    if fireworks:
        cheapest, dearest = box.decorations[first(fireworks)], box.decorations[last(fireworks)]
        row.figure(cheapest.prestige)
        row.figure(cheapest.multiplier)
        row.figure(dearest.prestige)
        row.figure(dearest.multiplier)
        row.figure(dearest.cost)
    else:
        row.at += 5


def _write_row_of_decorations(row: Row, state: State, spaces: Pieces) -> None:
    free = state.free_decorations & spaces
    row.flag(free != 0)
    row.figure(count(free))
    row.figure(state.box.decorations[first(free)].cost if free else i64(0))


def write_warehouse(row: Row, state: State) -> None:
    for segment in state.segments:
        if segment:
            row.mark(segment_price(segment), UNIT)
    row.at += 3
    silk: Silk = 0
    yarn = lace = both = False
    tiles = stock(state)
    row.figure(count(tiles))
    while tiles:
        tile = state.box.tiles[first(tiles)]
        tiles = rest(tiles)
        silk += tile.silk
        yarn, lace, both = yarn or tile.yarn, lace or tile.lace, both or tile.both
    row.flag(yarn or both)
    row.flag(lace or both)
    row.flag(both)
    for colour in range(i64(COLOURS)):
        row.figure(bales(silk, colour))
        row.flag(bales(silk, colour) > 0)


def write_workshop(row: Row, state: State) -> None:
    """Each window's prestige; how many dresses are of each colour, or need what; each sale."""
    for window in range(len(state.windows)):
        index = i64(state.windows[window])
        if index == NONE:
            continue
        dress = state.box.dresses[index]
        place = min(len(state.windows) - 1 - window, i64(WINDOWS - 1))
        row.mark(place, UNIT * min(dress.prestige, i64(8)))
        row.mark(WINDOWS + dress.colour, UNIT)
        row.mark(WINDOWS + COLOURS, UNIT * i64(dress.thimble))
        row.mark(WINDOWS + COLOURS + 1, UNIT * i64(dress.yarn > 0))
        row.mark(WINDOWS + COLOURS + 2, UNIT * i64(dress.lace > 0))
        row.mark(WINDOWS + COLOURS + 3 + place, UNIT * min(dress.livres >> 2, i64(10)))
    row.at += WINDOWS + COLOURS + 3 + WINDOWS
