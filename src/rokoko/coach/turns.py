"""A game's moves, gathered into whole turns and hands."""

from dataclasses import dataclass

from rokoko.engine.bits import NONE, has
from rokoko.game.game import Game, state_of


@dataclass(frozen=True)
class Played:
    """A card and all that followed from it, or the picks of one hand."""

    seat: int
    round: int
    at: int  # How many moves had been played before it,
    end: int  # and how many after it. Others' picks may lie between those of a hand.
    moves: tuple[str, ...]


def turns_of(game: Game) -> list[Played]:
    """In the order in which they ended. A turn still unfinished is left out."""
    position = game.at(0)
    state = state_of(position)
    begun: dict[int, tuple[int, int, list[str]]] = {}
    turns = []
    for at, (seat, move) in enumerate(game.moves):
        if seat not in begun:
            begun[seat] = state.round, at, []
        round_, start, moves = begun[seat]
        moves.append(move)
        position.play(move, seat)
        goes_on = has(state.picking, seat) if move.startswith("pick ") else state.card != NONE
        if not goes_on:
            turns.append(Played(seat, round_, start, at + 1, tuple(moves)))
            del begun[seat]
    return turns
