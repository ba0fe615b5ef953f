"""A seat's view as a row of numbers. Like a view, it lists what may be seen."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from rokoko.engine.bits import NONE, Pieces, bit, count, first, has, rest
from rokoko.engine.dressmaking import by_master
from rokoko.engine.rounds import ROUNDS
from rokoko.engine.sampling import known_hand
from rokoko.engine.scoring import all_halls_points, total
from rokoko.engine.silk import COLOURS, bales
from rokoko.engine.state import OVER, SEGMENTS, Player, State
from rokoko.engine.turns import to_move


@final
class Sheet:
    """Filled from left to right. `sections`, if given, learns each one's name, rows and start."""

    def __init__(self, size: i64, sections: list[tuple[str, int, int]] | None = None) -> None:
        self.cells: Final = vec[i32]([0] * size)
        self.filled: i64 = 0
        self._sections: Final = sections

    def section(self, name: str, rows: i64 = 1) -> None:
        if self._sections is not None:
            self._sections.append((name, rows, self.filled))

    def number(self, value: i64) -> None:
        self.cells[self.filled] = i32(value)
        self.filled += 1

    def one_of(self, choice: i64, choices: i64) -> None:
        if choice != NONE:
            self.cells[self.filled + choice] = 1
        self.filled += choices

    def some_of(self, pieces: Pieces, every: Pieces) -> None:
        """A column for each piece of `every`."""
        pieces &= every
        while pieces:
            self.cells[self.filled + count(every & (bit(first(pieces)) - 1))] = 1
            pieces = rest(pieces)
        self.filled += count(every)


def observe(state: State, viewer: i64, sheet: Sheet) -> None:
    """Seats run clockwise from the viewer's. All the flags come before all the counts."""
    seats = state.box.seats
    players = [state.players[(viewer + step) % seats] for step in range(seats)]
    _turn(state, viewer, sheet)
    _market(state, sheet)
    _holdings(state, players, sheet)
    _palace(state, players, sheet)
    _counts(state, viewer, sheet)


def _turn(state: State, viewer: i64, sheet: Sheet) -> None:
    box, seats = state.box, state.box.seats
    sheet.section("seat")
    sheet.one_of(viewer, seats)
    sheet.section("start")
    sheet.one_of((state.start + seats - viewer) % seats, seats)
    sheet.section("favour")
    sheet.one_of(NONE if state.favour == NONE else (state.favour + seats - viewer) % seats, seats)
    sheet.section("to_move")
    for step in range(seats):
        sheet.number(i64(has(to_move(state), (viewer + step) % seats)))
    sheet.section("round")
    sheet.one_of(state.round - 1, ROUNDS)
    sheet.section("step")
    sheet.one_of(state.step, OVER + 1)
    sheet.section("card")
    sheet.one_of(state.card, len(box.cards))
    sheet.section("bonus")
    sheet.one_of(state.bonus, len(box.cards))
    sheet.section("tile")
    sheet.one_of(state.tile, len(box.tiles))
    sheet.section("dress")
    sheet.one_of(state.dress, len(box.dresses))
    sheet.section("by_master")
    sheet.number(i64(state.dress != NONE and by_master(state)))


def _market(state: State, sheet: Sheet) -> None:
    box, dresses = state.box, state.dresses
    sheet.section("hire")
    sheet.some_of(state.for_hire, box.starting_staff | box.employees)
    sheet.section("warehouse", SEGMENTS)
    for segment in state.segments:
        sheet.some_of(segment, box.all_tiles)
    sheet.section("workshop", len(state.windows))
    for dress in state.windows:
        sheet.one_of(i64(dress), len(dresses))
    # Which employees are yet to come is open to all who remember; only their order is not.
    sheet.section("employee_pile")
    sheet.some_of(state.employee_pile, box.starting_staff | box.employees)
    sheet.section("tile_discards")
    sheet.some_of(state.tile_discards, box.all_tiles)
    sheet.section("dress_discards")
    for index in range(len(dresses) - state.dress_discards, len(dresses)):
        sheet.cells[sheet.filled + i64(dresses[index])] = 1
    sheet.filled += len(dresses)


def _holdings(state: State, players: list[Player], sheet: Sheet) -> None:
    cards = state.box.starting_staff | state.box.employees
    sheet.section("hand")
    sheet.some_of(players[0].hand, cards)
    sheet.section("supply")
    sheet.some_of(players[0].supply, cards)
    sheet.section("staff", len(players))
    for player in players:
        sheet.some_of(player.staff, cards)
    sheet.section("discard", len(players))
    for player in players:
        sheet.some_of(player.discard, cards)
    sheet.section("known", len(players))
    for player in players:
        sheet.some_of(known_hand(player), cards)
    sheet.section("silk", len(players))
    for player in players:
        sheet.some_of(player.tiles, state.box.all_tiles)


def _palace(state: State, players: list[Player], sheet: Sheet) -> None:
    box = state.box
    sheet.section("guests", len(players))
    for player in players:
        sheet.some_of(player.guests, box.guest_spaces)
    sheet.section("decorations", len(players))
    for player in players:
        sheet.some_of(player.decorations, box.decoration_spaces)
    sheet.section("all_halls")
    for player in players:
        sheet.number(i64(player.all_halls != NONE))
    spaces = box.guest_spaces
    sheet.section("worn", count(spaces))
    while spaces:
        sheet.one_of(i64(state.worn[first(spaces)]), len(box.dresses))
        spaces = rest(spaces)


def _counts(state: State, viewer: i64, sheet: Sheet) -> None:
    seats = state.box.seats
    sheet.section("players", seats)
    for step in range(seats):
        seat = (viewer + step) % seats
        player = state.players[seat]
        sheet.number(player.livres)
        sheet.number(player.yarn)
        sheet.number(player.lace)
        sheet.number(player.prestige)
        sheet.number(count(player.hand))
        sheet.number(count(player.supply))
        sheet.number(all_halls_points(state, player))
        sheet.number(total(state, seat))
    sheet.section("owed")
    for colour in range(i64(COLOURS)):
        sheet.number(bales(state.owed, colour))
    sheet.section("piles")
    sheet.number(count(state.employee_pile))
    sheet.number(count(state.tile_pile))
    sheet.number(state.dress_pile)
    sheet.section("odd_bale")
    sheet.number(state.odd_bale)
    sheet.section("departed")
    sheet.number(state.departed)
