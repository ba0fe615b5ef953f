"""The score as it would stand now, with the details that a table shows."""

from collections.abc import Iterator

from rokoko.engine.bits import bit, count, members
from rokoko.engine.bonuses import takings
from rokoko.engine.box import COLLECTS, COUNTS_STAFF, FIREWORKS, HALLS, KINGS_HALL
from rokoko.engine.scoring import FIREWORKS_MAJORITY, FIRST, SECOND, next_to_terrace, place
from rokoko.engine.state import State
from rokoko.game.contract import Amounts, Majority, Standings
from rokoko.game.game import Game, notation_of, state_of
from rokoko.game.notation import Notation


def standings(game: Game) -> Standings:
    state, notation = state_of(game), notation_of(game)
    seats = range(game.players)
    return {
        "scores": game.scores(),
        "halls": [_leaders(state, hall) for hall in range(HALLS)],
        "fireworks": _leaders(state, FIREWORKS_MAJORITY),
        "terrace": [
            {
                "seat": seat,
                "space": notation.decorations[space],
                "guest": notation.guests[guest],
                "dress": notation.dresses[int(state.worn[guest])],
                "multiplier": state.box.decorations[space].multiplier,
            }
            for seat in seats
            for guest, space in terrace(state, seat)
        ],
        "card_gains": [_card_gains(state, notation, seat) for seat in seats],
    }


def _leaders(state: State, majority: int) -> Majority:
    places = [place(state, player, majority) for player in state.players]
    return {
        "first": [seat for seat, rank in enumerate(places) if rank == FIRST],
        "second": [seat for seat, rank in enumerate(places) if rank == SECOND],
    }


def terrace(state: State, seat: int) -> Iterator[tuple[int, int]]:
    """Each guest who goes up to the terrace, with the fireworks' space that they take."""
    guests = state.players[seat].guests & KINGS_HALL
    fireworks = state.players[seat].decorations & FIREWORKS
    while guests and fireworks:
        guest, space = next_to_terrace(state, guests, fireworks)
        yield guest, space
        guests, fireworks = guests & ~bit(guest), fireworks & ~bit(space)


def _card_gains(state: State, notation: Notation, seat: int) -> dict[str, Amounts]:
    """What each card that counts something would pay this seat now, hired if it is on offer."""
    player = state.players[seat]
    gains: dict[str, Amounts] = {}
    for index in members(player.staff | state.for_hire):
        card = state.box.cards[index]
        if card.kind in (COLLECTS, COUNTS_STAFF):
            staff = count(player.staff | bit(index))
            livres, prestige = takings(state.box, player, card, staff)
            gains[notation.cards[index]] = {"livres": livres, "prestige": prestige}
    return gains
