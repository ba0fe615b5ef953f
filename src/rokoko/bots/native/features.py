"""A position as one seat sees it: the seat's own part, the mean of its rivals', and the table.

Pieces are described by their numbers, never by their ids, and nothing hidden is read.
Any change here makes trained weights useless: raise `FEATURES_VERSION` and train again.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.dress_features import WINDOWS
from rokoko.bots.native.player_features import write_player
from rokoko.bots.native.rows import UNIT, Rows
from rokoko.bots.native.staff_features import write_cards
from rokoko.engine import scoring
from rokoko.engine.bits import NONE, Pieces, count, first, has, rest
from rokoko.engine.box import FIREWORKS, HALLS, LOWER_FOUNTAIN, STATUES, UPPER_FOUNTAIN, hall_spaces
from rokoko.engine.palace import is_present
from rokoko.engine.rounds import ROUNDS
from rokoko.engine.silk import COLOURS, Silk, bales
from rokoko.engine.state import DONE, Player, State
from rokoko.engine.warehouse import segment_price, stock

FEATURES_VERSION: Final = 1
WIDTH: Final = 681

# The step of a position whose round has begun but whose new pieces are not yet seen.
UNDEALT: Final = DONE


def write_row(rows: Rows, state: State, roles: vec[i64], seat: i64) -> None:
    """Writes `WIDTH` cells."""
    seats = state.box.seats
    write_player(rows, state, roles, seat, True)
    start = rows.at
    rows.weight = UNIT // (seats - 1)
    for rival in range(seats):
        if rival != seat:
            rows.at = start
            write_player(rows, state, roles, rival, False)
    rows.weight = UNIT

    player = state.players[seat]
    _write_clock(rows, state, seat)
    _write_majorities(rows, state, player)
    _write_free_spaces(rows, state, player)
    write_cards(rows, state, roles, player, state.for_hire)
    rows.ladder(count(state.for_hire), 4)
    _write_warehouse(rows, state)
    _write_workshop(rows, state)


def _write_clock(rows: Rows, state: State, seat: i64) -> None:
    seats = state.box.seats
    rows.one_of(state.round - 1, ROUNDS)
    rows.figure(ROUNDS - state.round)
    rows.one_of(seats - 2, 4)
    rows.flag(state.box.keep_warehouse)
    rows.flag(state.step == UNDEALT)
    rows.flag(state.favour == NONE)
    rows.figure((seat + seats - state.seat) % seats)
    rows.figure((seat + seats - (state.start if state.favour == NONE else state.favour)) % seats)


def _write_majorities(rows: Rows, state: State, player: Player) -> None:
    for majority in range(i64(HALLS + 1)):
        own = scoring.claim(state, player, majority)
        best: i64 = 0
        second: i64 = 0
        for rival in state.players:
            if rival is not player:
                claim = scoring.claim(state, rival, majority)
                second = max(second, min(best, claim))
                best = max(best, claim)
        # Twice the lead in pieces, and one more for winning the tie-break.
        lead = 2 * ((own >> 6) - (best >> 6)) + i64(own & 63 > best & 63)
        rows.ladder(lead + 3, 7)
        rows.flag(own > 0)
        rows.flag(best > 0)
        rows.flag(own & 63 < best & 63)
        rows.flag(state.box.seats > 2 and own > 0 and own >= second)
        rows.figure(second >> 6)


def _write_free_spaces(rows: Rows, state: State, player: Player) -> None:
    box = state.box
    for hall in range(i64(HALLS)):
        free = state.free_guests & hall_spaces(hall)
        rows.ladder(count(free), 2)
        rows.figure(count(free & ~box.master_spaces))
        rows.figure(count(free & box.master_spaces))
        rows.flag(has(state.free_decorations, hall))
        rows.flag(is_present(player, hall))
    _write_row_of_decorations(rows, state, FIREWORKS)
    _write_row_of_decorations(rows, state, STATUES)
    _write_row_of_decorations(rows, state, UPPER_FOUNTAIN)
    _write_row_of_decorations(rows, state, LOWER_FOUNTAIN)
    taken = state.all_halls_taken
    rows.figure(box.all_halls[taken] if taken < len(box.all_halls) else 0)


def _write_row_of_decorations(rows: Rows, state: State, row: Pieces) -> None:
    free = state.free_decorations & row
    rows.flag(free != 0)
    rows.figure(count(free))
    rows.figure(state.box.decorations[first(free)].cost if free else 0)


def _write_warehouse(rows: Rows, state: State) -> None:
    for segment in state.segments:
        if segment:
            rows.mark(segment_price(segment), UNIT)
    rows.at += 3
    silk: Silk = 0
    yarn = lace = both = False
    tiles = stock(state)
    rows.figure(count(tiles))
    while tiles:
        tile = state.box.tiles[first(tiles)]
        tiles = rest(tiles)
        silk += tile.silk
        yarn, lace, both = yarn or tile.yarn, lace or tile.lace, both or tile.both
    rows.flag(yarn or both)
    rows.flag(lace or both)
    rows.flag(both)
    for colour in range(i64(COLOURS)):
        rows.figure(bales(silk, colour))
        rows.flag(bales(silk, colour) > 0)


def _write_workshop(rows: Rows, state: State) -> None:
    """Each window's prestige; and how many dresses are of each colour, or need what."""
    for window in range(len(state.windows)):
        index = i64(state.windows[window])
        if index == NONE:
            continue
        dress = state.box.dresses[index]
        place = min(len(state.windows) - 1 - window, i64(WINDOWS - 1))
        rows.mark(place, UNIT * min(dress.prestige, i64(8)))
        rows.mark(WINDOWS + dress.colour, UNIT)
        rows.mark(WINDOWS + COLOURS, UNIT * i64(dress.thimble))
        rows.mark(WINDOWS + COLOURS + 1, UNIT * i64(dress.yarn > 0))
        rows.mark(WINDOWS + COLOURS + 2, UNIT * i64(dress.lace > 0))
    rows.at += WINDOWS + COLOURS + 3
