"""How far back a person may go without gaining knowledge or taking back another's move."""

from collections.abc import Collection

from rokoko.engine import moves
from rokoko.engine.bits import has
from rokoko.engine.moves import target_of, verb_of
from rokoko.engine.sampling import known_hand
from rokoko.engine.state import State
from rokoko.game.game import Game, history_of, notation_of, state_of
from rokoko.game.turns import automatic_move

_MADE_TOGETHER = (moves.PICK, moves.PAY)


def undo_point(
    game: Game,
    seat: int,
    bots: Collection[int] = (),
    choices_only: bool = True,
    takeback: bool = False,
) -> int | None:
    """The move count just before the seat's last move, if that may be taken back.

    With `choices_only`, what is played without asking is passed over, and a hand or a payment
    goes back whole. A `takeback` goes back whatever has been seen since.
    """
    if game.is_over:
        return None
    # Positions can only be replayed forwards, so ever longer stretches of the past are tried.
    stretch = 16
    while True:
        start = max(0, game.move_count - stretch)
        position, texts = game.at(start), notation_of(game).texts
        point, making, is_decided = None, None, start == 0
        for at, (mover, move) in enumerate(history_of(game, start), start):
            verb, round_ = verb_of(move), position.round
            if mover != seat:
                bars = mover not in bots or _shows_a_pick(state_of(position), mover, move)
            else:
                bars = False
                making = verb if verb == making else None
                if not (choices_only and (making or automatic_move(position, seat))):
                    point, making = at, verb if verb in _MADE_TOGETHER else None
                    # A hand or a payment may have begun before this stretch did.
                    is_decided |= making is None
            position.play(texts[move], mover)
            if not takeback and (bars or move == moves.DRAW or position.round != round_):
                point, making, is_decided = None, None, True
            if position.round != round_:
                making = None
        if is_decided:
            return point
        stretch *= 4


def _shows_a_pick(state: State, seat: int, move: int) -> bool:
    if verb_of(move) not in (moves.USE, moves.DISMISS):
        return False
    player = state.players[seat]
    unseen = (player.hand | player.supply) & ~known_hand(player)
    return has(unseen, target_of(move))
