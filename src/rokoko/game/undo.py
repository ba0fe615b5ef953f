"""How far back a person may go without gaining knowledge or taking back another's move."""

from collections.abc import Collection

from rokoko.engine import moves
from rokoko.engine.bits import has
from rokoko.engine.moves import target_of, verb_of
from rokoko.engine.sampling import known_hand
from rokoko.engine.state import State
from rokoko.game.game import Game, history_of, state_of
from rokoko.game.offers import automatic_move


def undo_point(
    game: Game, seat: int, bots: Collection[int] = (), choices_only: bool = True
) -> int | None:
    """The move count just before the seat's last move, if that may be taken back.

    With `choices_only`, moves that an interface plays unasked are passed over.
    """
    if game.is_over:
        return None
    this_round = state_of(game).round
    for index in reversed(range(game.move_count)):
        before = game.at(index)
        state = state_of(before)
        mover, move = history_of(game, index)[0]
        if state.round != this_round or move == moves.DRAW:
            return None
        if mover != seat and (mover not in bots or _shows_a_pick(state, mover, move)):
            return None
        if mover == seat and not (choices_only and automatic_move(before, seat)):
            return index
    return None


def _shows_a_pick(state: State, seat: int, move: int) -> bool:
    if verb_of(move) not in (moves.USE, moves.DISMISS):
        return False
    player = state.players[seat]
    unseen = (player.hand | player.supply) & ~known_hand(player)
    return has(unseen, target_of(move))
