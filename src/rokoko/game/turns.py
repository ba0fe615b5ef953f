"""Turns: where one ends, and what is played in it without asking.

A turn is a card and all that follows from it, or the picks of one hand.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rokoko.engine.bits import NONE, has
from rokoko.game.game import Game, state_of
from rokoko.game.offers import cheapest_payment


@dataclass(frozen=True)
class Played:
    """A whole turn."""

    seat: int
    round: int
    at: int  # How many moves had been played before it,
    end: int  # and how many after it. Others' picks may lie between those of a hand.
    moves: tuple[str, ...]


def is_pick(move: str) -> bool:
    return move.startswith("pick ")


def ended_turn(game: Game, seat: int, move: str) -> bool:
    """Whether the move that was just played was the last of its turn."""
    state = state_of(game)
    return not has(state.picking, seat) if is_pick(move) else state.card == NONE


def automatic_move(game: Game, seat: int) -> str | None:
    """Returns a move not worth asking about: the only one, a plain gain, or the only payment."""
    legal = game.legal_moves(seat)
    if len(legal) == 1:
        return legal[0]
    if legal and game.step == "pay":
        payment = cheapest_payment(game)
        return payment[0] if len(payment) == len(legal) else None
    return "collect" if "collect" in legal else None


def take_turn(game: Game, seat: int, choose: Callable[[Game, int], str]) -> list[str]:
    """Plays to the end of the seat's turn, and returns the moves."""
    moves: list[str] = []
    while not (moves and ended_turn(game, seat, moves[-1])):
        moves.append(choose(game, seat))
        game.play(moves[-1], seat)
    return moves


def after_moves(game: Game, seat: int, moves: Iterable[str]) -> Game:
    after = game.copy()
    for move in moves:
        after.play(move, seat)
    return after


def turns_of(game: Game) -> list[Played]:
    """In the order in which they ended. A turn still unfinished is left out."""
    position = game.at(0)
    begun: dict[int, tuple[int, int, list[str]]] = {}
    turns = []
    for at, (seat, move) in enumerate(game.moves):
        round_, start, moves = begun.setdefault(seat, (position.round, at, []))
        moves.append(move)
        position.play(move, seat)
        if ended_turn(position, seat, move):
            turns.append(Played(seat, round_, start, at + 1, tuple(moves)))
            del begun[seat]
    return turns


def turn_name(game: Game, seat: int) -> str:
    """Returns a name for the turn that the seat owes, unique among its turns. Tables store it."""
    if game.step == "pick":
        return f"hand {game.round}"
    cards = sum(mover == seat and move.startswith("use ") for mover, move in game.moves)
    return f"card {cards + (game.step == 'use')}"
