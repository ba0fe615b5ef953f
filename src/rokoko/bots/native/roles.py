"""What an employee is for. The network knows cards by role and rank, so it reads any set."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.engine import box as kinds
from rokoko.engine.bits import NONE, has
from rokoko.engine.box import Box, Card
from rokoko.engine.silk import BLUE, RED

# The roles whose bonus asks for a decision come first.
TRIMMER: Final = 0
BUYER: Final = 1
DRAWER: Final = 2
PLAIN_SEWER: Final = 3
FINE_SEWER: Final = 4
FUNDER: Final = 5
BORROWER: Final = 6
DISMISSER: Final = 7
EXCHANGER: Final = 8
DONOR: Final = 9
DECIDING_ROLES: Final = 10
IDLER: Final = 10
EARNER: Final = 11
STAFF_EARNER: Final = 12
COLOUR_EARNER: Final = 13
DRESS_EARNER: Final = 14
DECORATION_EARNER: Final = 15
DRESS_SCORER: Final = 16
DECORATION_SCORER: Final = 17
STAFF_CROWN: Final = 18
TRIM_CROWN: Final = 19
MASTER_CROWN: Final = 20
OTHER_CROWN: Final = 21
ROLES: Final = 22


def roles_in(box: Box) -> vec[i64]:
    return vec[i64]([_role(card) for card in box.cards])


def _role(card: Card) -> i64:
    kind = card.kind
    if card.crown:
        return _crown_role(card)
    if kind == kinds.COLLECTS:
        return _collector_role(card)
    if kind == kinds.SEWS:
        return FINE_SEWER if has(card.waive, RED) or has(card.waive, BLUE) else PLAIN_SEWER
    if kind == kinds.DISMISSES:
        return BORROWER if card.use_bonus else DISMISSER
    return {
        NONE: IDLER,
        kinds.COUNTS_STAFF: STAFF_EARNER,
        kinds.GIVES_TRIM: TRIMMER,
        kinds.BUYS: BUYER,
        kinds.DRAWS: DRAWER,
        kinds.FUNDS: FUNDER,
        kinds.EXCHANGES: EXCHANGER,
        kinds.DONATES: DONOR,
    }[kind]


def _collector_role(card: Card) -> i64:
    gain = card.gains[0]
    if gain.per == NONE:
        return EARNER
    if gain.per == kinds.DECORATIONS:
        return DECORATION_SCORER if gain.prestige else DECORATION_EARNER
    if gain.per < kinds.DRESSES:
        return COLOUR_EARNER
    return DRESS_SCORER if gain.prestige else DRESS_EARNER


def _crown_role(card: Card) -> i64:
    if card.kind == kinds.COUNTS_STAFF:
        return STAFF_CROWN
    for gain in card.gains:
        if gain.per == kinds.TRIM_PAIRS:
            return TRIM_CROWN
        if gain.per == kinds.MASTER_GUESTS:
            return MASTER_CROWN
    return OTHER_CROWN
