"""Funding decorations, and being present in all five halls."""

from mypy_extensions import i64

from rokoko.engine.bits import NONE, Pieces, bit, has
from rokoko.engine.box import HALLS, LOWER_FOUNTAIN, UPPER_FOUNTAIN, hall_spaces
from rokoko.engine.state import ALL_HALLS, DONE, Player, State


def _discount(state: State) -> i64:
    return i64(0) if state.bonus == NONE else state.box.cards[state.bonus].discount


def decoration_price(state: State, space: i64) -> i64:
    return max(state.box.decorations[space].cost - _discount(state), i64(0))


def open_decorations(state: State, player: Player) -> Pieces:
    """The free spaces, but for a fountain row in which the player has one."""
    spaces = state.free_decorations
    if player.decorations & UPPER_FOUNTAIN:
        spaces &= ~UPPER_FOUNTAIN
    if player.decorations & LOWER_FOUNTAIN:
        spaces &= ~LOWER_FOUNTAIN
    return spaces


def fundable(state: State, player: Player) -> Pieces:
    affordable = state.box.decorations_within(player.livres + _discount(state))
    return open_decorations(state, player) & affordable


def fund(state: State, player: Player, space: i64) -> None:
    player.livres -= decoration_price(state, space)
    player.decorations |= bit(space)
    state.free_decorations &= ~bit(space)
    state.step = DONE


def is_present(player: Player, hall: i64) -> bool:
    # The musicians are the first row of decorations, by hall.
    return player.guests & hall_spaces(hall) != 0 or has(player.decorations, hall)


def claim_all_halls(state: State, player: Player) -> None:
    if player.all_halls != NONE or state.all_halls_taken == len(state.box.all_halls):
        return
    for hall in range(i64(HALLS)):
        if not is_present(player, hall):
            return
    player.all_halls = state.all_halls_taken
    state.all_halls_taken += 1
    state.note(ALL_HALLS, state.seat)
