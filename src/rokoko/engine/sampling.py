"""Dealing anew all that a seat cannot see."""

from librt.vecs import vec
from mypy_extensions import i16, i64

from rokoko.engine.bits import NONE, Pieces, bit, count, nth
from rokoko.engine.chance import Dice
from rokoko.engine.state import Player, State


def known_hand(player: Player) -> Pieces:
    """The cards that everyone knows to be in the hand: hired, or taken with no move."""
    return player.hand & ~player.picked


def sample(state: State, viewer: i64, dice: Dice) -> State:
    """A copy decided by what `viewer` knows and by `dice` alone. NONE is a spectator."""
    world = state.copy()
    world.employee_chance = dice.word()
    world.tile_chance = dice.word()
    world.dress_chance = dice.word()
    _sort_dress_pile(world)
    for seat in range(world.box.seats):
        if seat != viewer:
            _pick_anew(world.players[seat], dice)
    return world


def _sort_dress_pile(state: State) -> None:
    """The order in which the pile is stored follows from past chance, so it must not survive."""
    dresses = state.dresses
    in_pile = vec[bool]([False] * len(dresses))
    for index in range(state.dress_pile):
        in_pile[i64(dresses[index])] = True
    for index in range(len(dresses) - state.dress_discards):
        dresses[index] = NONE
    index = 0
    for dress in range(len(dresses)):
        if in_pile[dress]:
            dresses[index] = i16(dress)
            index += 1


def _pick_anew(player: Player, dice: Dice) -> None:
    secret = player.hand & player.picked
    player.hand &= ~secret
    player.supply |= secret
    player.picked = 0
    for _ in range(count(secret)):
        card = bit(nth(player.supply, dice.roll(count(player.supply))))
        player.supply &= ~card
        player.hand |= card
        player.picked |= card
