"""What each employee is worth in points, by experiment.

A game is stopped at the round in which an employee comes out, and the card is taken off the table.
One player then gets it in hand after their first turn, as if hired for no action and no livres.
The game is played to its end with that gift and without, by the same bot with the same piles.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i32

from rokoko.engine.bits import bit, members
from rokoko.engine.rounds import ROUNDS
from rokoko.engine.state import State
from rokoko.game.game import Game, assemble, notation_of, state_of
from rokoko.lab.arena import Match, play_on
from rokoko.lab.cluster import Cluster


class Trial(NamedTuple):
    employee: str
    without: int
    with_it: int


def play_trials(match: Match, deals: int, cluster: Cluster) -> Iterator[list[Trial]]:
    """For each round of each deal, the final scores of a player without and with each employee."""
    rounds = ((number, round_) for number in range(deals) for round_ in range(1, ROUNDS + 1))
    return cluster.map(partial(_try_round, match), rounds)


def _try_round(match: Match, job: tuple[int, int]) -> list[Trial]:
    number, round_ = job
    game, seat = match.deal(number), number % match.players
    if play_on(match, number, game, until=lambda: game.round == round_):
        return []
    trials = (_try(match, number, game, seat, it) for it in members(state_of(game).for_hire))
    return [trial for trial in trials if trial]


def _try(match: Match, number: int, start: Game, seat: int, card: int) -> Trial | None:
    """None if a bot forfeits, or if the round is over before the card could be played."""
    state = state_of(start).copy()
    state.for_hire &= ~bit(card)
    without = _from(state, start)

    def has_had_a_turn() -> bool:
        used = any(mover == seat and move.startswith("use ") for mover, move in without.moves)
        return used and without.step in ("use", "pick")

    forfeit = play_on(match, number, without, until=has_had_a_turn)
    if forfeit or without.is_over or without.round != start.round:
        return None
    state = state_of(without).copy()
    state.players[seat].staff |= bit(card)
    state.players[seat].hand |= bit(card)
    games = _from(state_of(without).copy(), start), _from(state, start)
    if any(play_on(match, number, game) for game in games):
        return None
    return Trial(notation_of(start).cards[card], *(game.scores()[seat]["total"] for game in games))


def _from(state: State, like: Game) -> Game:
    return assemble(notation_of(like), state, state.copy(), vec[i32]())
