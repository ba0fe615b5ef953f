"""A position's key in the transposition table: a hash of all that one seat sees of it."""

from mypy_extensions import i64, u64

from rokoko.engine.bits import WORD, count, first, rest
from rokoko.engine.chance import advance, mix
from rokoko.engine.piles import can_draw_tile
from rokoko.engine.sampling import known_hand
from rokoko.engine.state import Player, State


def key_of(state: State, seat: i64) -> int:
    """Equal keys mean the same stages with the same evaluations, in whichever world."""
    key = _number(0, seat | state.step << 4 | state.round << 8 | state.start << 12)
    key = _number(key, state.seat | (state.favour + 1) << 4 | i64(can_draw_tile(state)) << 8)
    key = _number(key, state.card + 1 | (state.bonus + 1) << 8 | (state.tile + 1) << 16)
    key = _number(key, state.dress + 1 | state.departed << 8 | state.odd_bale << 16)
    key = _set(_set(_set(key, state.picking), state.for_hire), state.owed)
    for segment in state.segments:
        key = _set(key, segment)
    for window in state.windows:
        key = _number(key, i64(window))
    for other in range(state.box.seats):
        key = _player(key, state, state.players[other], other == seat)
    return int(key >> 2)


def _player(key: u64, state: State, player: Player, own: bool) -> u64:
    key = _number(_number(key, player.livres), player.prestige)
    key = _number(_number(key, player.yarn), player.lace)
    key = _number(_number(key, player.all_halls), count(player.hand))
    key = _set(key, player.hand if own else known_hand(player))
    key = _set(_set(_set(key, player.staff), player.discard), player.tiles)
    key = _set(_set(key, player.guests), player.decorations)
    guests = player.guests
    while guests:
        key = _number(key, i64(state.worn[first(guests)]))
        guests = rest(guests)
    return key


def _number(key: u64, number: i64) -> u64:
    return _set(key, u64(number + 1))


def _set(key: u64, pieces: u64) -> u64:
    return mix((advance(key) + pieces) & WORD)
