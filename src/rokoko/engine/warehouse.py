"""Buying resource tiles, and taking them as silk or trim."""

from typing import Final

from mypy_extensions import i64

from rokoko.engine.bits import NONE, Pieces, bit, count, has
from rokoko.engine.moves import BOTH, KEEP, LACE, YARN, Options
from rokoko.engine.state import DONE, GIFT, SEGMENTS, TAKING, Player, State

DEAREST_TILE: Final = 2


def segment_price(tiles: Pieces) -> i64:
    """2 livres for three tiles or more, 1 for two, 0 for one."""
    return min(max(count(tiles) - 1, i64(0)), i64(DEAREST_TILE))


def segment_of(state: State, tile: i64) -> i64:
    for segment in range(i64(SEGMENTS)):
        if has(state.segments[segment], tile):
            return segment
    return NONE


def stock(state: State) -> Pieces:
    return state.segments[0] | state.segments[1] | state.segments[2]


def affordable_tiles(state: State, player: Player) -> Pieces:
    if player.livres >= DEAREST_TILE:
        return stock(state)
    tiles: Pieces = 0
    for segment in state.segments:
        if segment_price(segment) <= player.livres:
            tiles |= segment
    return tiles


def buy(state: State, player: Player, tile: i64) -> None:
    segment = segment_of(state, tile)
    if state.step != GIFT:
        player.livres -= segment_price(state.segments[segment])
    state.segments[segment] &= ~bit(tile)
    state.tile = tile
    state.step = TAKING


def offer_tile_uses(state: State, options: Options) -> None:
    tile = state.box.tiles[state.tile]
    options.add(KEEP)
    options.add_if(tile.yarn, YARN)
    options.add_if(tile.lace, LACE)
    options.add_if(tile.both, BOTH)


def take_tile(state: State, player: Player, use: i64) -> None:
    if use == KEEP:
        player.tiles |= bit(state.tile)
        player.silk += state.box.tiles[state.tile].silk
    else:
        state.tile_discards |= bit(state.tile)
        player.yarn += i64(use != LACE)
        player.lace += i64(use != YARN)
    state.tile = NONE
    state.step = DONE


def discard_silk(state: State, player: Player, tile: i64) -> None:
    player.tiles &= ~bit(tile)
    player.silk -= state.box.tiles[tile].silk
    state.tile_discards |= bit(tile)
