"""A seat's view, built from a list of what may be seen. No secret is ever put in."""

from typing import Final, get_args

from mypy_extensions import i64

from rokoko.engine.actions import hire_price
from rokoko.engine.bits import NONE, count, members
from rokoko.engine.dressmaking import by_master
from rokoko.engine.piles import discarded_dresses
from rokoko.engine.rounds import income
from rokoko.engine.sampling import known_hand
from rokoko.engine.scoring import all_halls_points
from rokoko.engine.silk import COLOUR_NAMES, Silk, bales
from rokoko.engine.state import Player, State
from rokoko.engine.turns import to_move
from rokoko.engine.warehouse import segment_price
from rokoko.game import contract
from rokoko.game.notation import Notation, name_of, names_of

STEP_NAMES: Final[list[contract.Step]] = list(get_args(contract.Step))


def view(state: State, notation: Notation, viewer: i64) -> contract.View:
    guests: dict[str, contract.Guest] = {}
    decorations: dict[str, int] = {}
    players: list[contract.Player] = []
    for seat in range(state.box.seats):
        player = state.players[seat]
        players.append(_player(state, notation, player, seat == viewer))
        for space in members(player.guests):
            dress = notation.dresses[int(state.worn[space])]
            guests[notation.guests[space]] = {"seat": seat, "dress": dress}
        for name in names_of(notation.decorations, player.decorations):
            decorations[name] = seat
    return {
        "seat": None if viewer == NONE else viewer,
        "round": state.round,
        "step": STEP_NAMES[state.step],
        "to_move": members(to_move(state)),
        "start": state.start,
        "favour": None if state.favour == NONE else state.favour,
        "hire": names_of(notation.cards, state.for_hire),
        "warehouse": [names_of(notation.tiles, tiles) for tiles in state.segments],
        "workshop": [name_of(notation.dresses, i64(dress)) for dress in state.windows],
        "prices": {
            "hire": hire_price(state),
            "warehouse": [segment_price(tiles) for tiles in state.segments],
            "workshop": list(state.box.window_prices),
        },
        "card": name_of(notation.cards, state.card),
        "bonus": name_of(notation.cards, state.bonus),
        "tile": name_of(notation.tiles, state.tile),
        "dress": name_of(notation.dresses, state.dress),
        "by_master": state.dress != NONE and by_master(state),
        "owed": by_colour(state.owed),
        "odd_bale": state.odd_bale == 1,
        "departed": state.departed,
        "guests": guests,
        "decorations": decorations,
        "players": players,
        "piles": {
            "employees": count(state.employee_pile),
            "tiles": count(state.tile_pile),
            "dresses": state.dress_pile,
        },
        "discards": {
            "tiles": names_of(notation.tiles, state.tile_discards),
            "dresses": [notation.dresses[dress] for dress in discarded_dresses(state)],
        },
    }


def _player(state: State, notation: Notation, player: Player, own: bool) -> contract.Player:
    return {
        "livres": player.livres,
        "yarn": player.yarn,
        "lace": player.lace,
        "prestige": player.prestige,
        "silk": names_of(notation.tiles, player.tiles),
        "staff": names_of(notation.cards, player.staff),
        "discard": names_of(notation.cards, player.discard),
        "hand": names_of(notation.cards, player.hand) if own else None,
        "hand_size": count(player.hand),
        "supply": names_of(notation.cards, player.supply) if own else None,
        "supply_size": count(player.supply),
        "known": names_of(notation.cards, known_hand(player)),
        "all_halls": None if player.all_halls == NONE else all_halls_points(state, player),
        "income": income(player),
    }


def by_colour(silk: Silk) -> dict[str, int]:
    return {
        name: bales(silk, colour) for colour, name in enumerate(COLOUR_NAMES) if bales(silk, colour)
    }
