"""The fixed part of a game: the pieces and the board, as numbers. Many games share one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from rokoko.components import schema
from rokoko.engine.bits import NONE, Pieces, bit
from rokoko.engine.silk import COLOUR_NAMES, COLOURS, Silk, bales, silk_of
from rokoko.variant import Variant

MASTER: Final = 0
JOURNEYMAN: Final = 1
APPRENTICE: Final = 2
RANK_NAMES: Final = ("master", "journeyman", "apprentice")

COLLECTS: Final = 0
COUNTS_STAFF: Final = 1
GIVES_TRIM: Final = 2
BUYS: Final = 3
DRAWS: Final = 4
SEWS: Final = 5
FUNDS: Final = 6
DISMISSES: Final = 7
EXCHANGES: Final = 8
DONATES: Final = 9
KINDS: Final = {
    "collect": COLLECTS,
    "staff": COUNTS_STAFF,
    "trim": GIVES_TRIM,
    "buy": BUYS,
    "draw": DRAWS,
    "sew": SEWS,
    "fund": FUNDS,
    "dismiss": DISMISSES,
    "exchange": EXCHANGES,
    "donate": DONATES,
}

# What a `collect` bonus counts. The four colours come first.
DRESSES: Final = 4
DECORATIONS: Final = 5
MASTER_GUESTS: Final = 6
COUPLES: Final = 7
TRIM_PAIRS: Final = 8
_COUNT_NAMES: Final = [
    *COLOUR_NAMES,
    *("dresses", "decorations", "master_guests", "couples", "trim_pairs"),
]

# Guest spaces and decoration spaces are each numbered ten to a row, whatever the board.
ROW: Final = 10
HALLS: Final = 5
SPACES: Final = 5 * ROW
KINGS_HALL: Final[u64] = 0x3FF
MUSICIANS: Final[u64] = 0x3FF
FIREWORKS: Final[u64] = 0x3FF << ROW
STATUES: Final[u64] = 0x3FF << (2 * ROW)
UPPER_FOUNTAIN: Final[u64] = 0x3FF << (3 * ROW)
LOWER_FOUNTAIN: Final[u64] = 0x3FF << (4 * ROW)


def hall_spaces(hall: i64) -> Pieces:
    return KINGS_HALL << u64(hall * ROW)


def _pack(silk: schema.Silk) -> Silk:
    packed: Silk = 0
    for colour, amount in enumerate([silk.yellow, silk.green, silk.red, silk.blue]):
        packed += silk_of(colour, amount)
    return packed


def _set_of(flags: list[bool]) -> Pieces:
    pieces: Pieces = 0
    for piece, flag in enumerate(flags):
        if flag:
            pieces |= bit(piece)
    return pieces


@final
class Gain:
    def __init__(self, gain: schema.Gain) -> None:
        self.livres: Final[i64] = gain.livres
        self.prestige: Final[i64] = gain.prestige
        self.per: Final[i64] = _COUNT_NAMES.index(gain.per) if gain.per else NONE
        self.every: Final[i64] = gain.every


@final
class Card:
    """An employee. Of the bonus's figures, only those of its kind are filled in."""

    def __init__(self, card: schema.Card) -> None:
        bonus = card.bonus
        self.rank: Final[i64] = RANK_NAMES.index(card.rank)
        self.crown: Final = card.crown
        self.kind: Final[i64] = KINDS[bonus.kind] if bonus else NONE
        self.has_bonus_step: Final = bonus is not None and not card.crown
        self.cost: i64 = 0
        self.discount: i64 = 0
        self.waive: Pieces = 0
        self.bales: i64 = 0
        self.use_bonus = False
        self.gains = vec[Gain]()
        self.livres = vec[i64]()  # By size of staff, or by the rank dismissed.
        self.prestige = vec[i64]()
        if isinstance(bonus, schema.CollectBonus):
            self.gains = vec[Gain]([Gain(gain) for gain in bonus.gains])
        elif isinstance(bonus, schema.StaffBonus):
            self.livres = vec[i64](list(bonus.livres))
            self.prestige = vec[i64](list(bonus.prestige))
        elif isinstance(bonus, (schema.PaidBonus, schema.ExchangeBonus)):
            self.cost = bonus.cost
        elif isinstance(bonus, schema.SewBonus):
            self.waive = _set_of([name in bonus.waive for name in COLOUR_NAMES])
            self.bales = bonus.bales
        elif isinstance(bonus, schema.FundBonus):
            self.discount = bonus.discount
        elif isinstance(bonus, schema.DismissBonus):
            self.livres = vec[i64]([getattr(bonus.livres, rank) for rank in RANK_NAMES])
            self.use_bonus = bonus.use_bonus


@final
class Dress:
    def __init__(self, dress: schema.Dress) -> None:
        self.colour: Final[i64] = COLOUR_NAMES.index(dress.colour)
        self.silk: Final[Silk] = _pack(dress.silk)
        self.yarn: Final[i64] = dress.yarn
        self.lace: Final[i64] = dress.lace
        self.thimble: Final = dress.thimble
        self.livres: Final[i64] = dress.livres
        self.prestige: Final[i64] = dress.prestige


@final
class Tile:
    def __init__(self, tile: schema.Tile) -> None:
        self.silk: Final[Silk] = _pack(tile.silk)
        self.yarn: Final = tile.trim in ("yarn", "either")
        self.lace: Final = tile.trim in ("lace", "either")
        self.both: Final = tile.trim == "both"


@final
class Guest:
    """The reward of a guest space."""

    def __init__(self, guest: schema.Guest | None) -> None:
        self.livres: Final[i64] = guest.livres if guest else 0
        self.yarn: Final[i64] = guest.yarn if guest else 0
        self.lace: Final[i64] = guest.lace if guest else 0
        self.tile: Final[bool] = guest.tile if guest else False


@final
class Decoration:
    def __init__(self, space: schema.Decoration | None) -> None:
        self.cost: Final[i64] = space.cost if space else 0
        self.prestige: Final[i64] = space.prestige if space else 0
        self.multiplier: Final[i64] = space.multiplier if isinstance(space, schema.Fireworks) else 1


@final
class Box:
    def __init__(self, components: schema.ComponentSet, seats: int, variant: Variant) -> None:
        board = components.board(seats)
        cards = components.cards
        self.seats: Final[i64] = seats
        self.keep_warehouse: Final[bool] = variant.warehouse == "keep"
        self.cards: Final = vec[Card]([Card(card) for card in cards])
        self.dresses: Final = vec[Dress]([Dress(dress) for dress in components.dresses])
        self.tiles: Final = vec[Tile]([Tile(tile) for tile in components.resources])
        self.window_prices: Final = vec[i64](list(components.windows))
        self.segment_size: Final[i64] = board.segment_size

        levels = [card.level if isinstance(card, schema.Employee) else NONE for card in cards]
        self.starting_staff: Final[Pieces] = _set_of([level == NONE for level in levels])
        self.employees: Final[Pieces] = _set_of([level != NONE for level in levels])
        self.levels: Final = vec[u64](
            [_set_of([level == it for level in levels]) for it in sorted(set(levels) - {NONE})]
        )
        self.crowns: Final[Pieces] = _set_of([card.crown for card in cards])
        self.masters: Final[Pieces] = _set_of([card.rank == "master" for card in cards])
        self.all_tiles: Final[Pieces] = _set_of([True] * len(components.resources))
        silks = [int(_pack(tile.silk)) for tile in components.resources]
        self.tiles_showing: Final = vec[u64](
            [_set_of([bales(silk, colour) > 0 for silk in silks]) for colour in range(COLOURS)]
        )
        self.bales_in_box: Final = vec[i64](
            [sum([int(bales(silk, colour)) for silk in silks]) for colour in range(COLOURS)]
        )

        guests: list[schema.Guest | None] = []
        for hall in board.halls:
            guests += [*hall.guests, *[None] * (ROW - len(hall.guests))]
        self.guests: Final = vec[Guest]([Guest(guest) for guest in guests])
        self.guest_spaces: Final[Pieces] = _set_of([guest is not None for guest in guests])
        self.master_spaces: Final[Pieces] = _set_of([bool(it and it.master) for it in guests])
        self.hall_first: Final = vec[i64]([hall.majority[0] for hall in board.halls])
        self.hall_second: Final = vec[i64]([hall.majority[1] for hall in board.halls])
        self.all_halls: Final = vec[i64](sorted(board.all_halls, reverse=True))

        spaces: list[schema.Decoration | None] = []
        for row in board.decoration_rows.values():
            spaces += [*row, *[None] * (ROW - len(row))]
        self.decorations: Final = vec[Decoration]([Decoration(space) for space in spaces])
        self.decoration_spaces: Final[Pieces] = _set_of([space is not None for space in spaces])
        self.fireworks_first: Final[i64] = board.fireworks_majority[0]
        self.fireworks_second: Final[i64] = board.fireworks_majority[1]
        costs = [space.cost if space else 0 for space in spaces]
        self._affordable: Final = vec[u64](
            [_set_of([cost <= livres for cost in costs]) for livres in range(max(costs) + 1)]
        )

    def decorations_within(self, livres: i64) -> Pieces:
        return self._affordable[min(livres, len(self._affordable) - 1)]
