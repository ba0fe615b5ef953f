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
    # Positions can only be replayed forwards, so ever longer windows of the past are tried.
    window = 16
    while True:
        start = max(0, game.move_count - window)
        position, texts = game.at(start), notation_of(game).texts
        # `open_verb` is that of a hand or a payment under way. `is_decided` is false while the
        # answer may lie before this window.
        point, open_verb, is_decided = None, None, start == 0
        for at, (mover, move) in enumerate(history_of(game, start), start):
            verb, round_ = verb_of(move), position.round
            if mover != seat:
                is_final = mover not in bots or _shows_a_pick(state_of(position), mover, move)
            else:
                is_final = False
                open_verb = verb if verb == open_verb else None
                if not (choices_only and (open_verb or automatic_move(position, seat))):
                    point, open_verb = at, verb if verb in _MADE_TOGETHER else None
                    # A hand or a payment may have begun before this window did.
                    is_decided |= open_verb is None
            position.play(texts[move], mover)
            if not takeback and (is_final or move == moves.DRAW or position.round != round_):
                point, open_verb, is_decided = None, None, True
            if position.round != round_:
                open_verb = None
        if is_decided:
            return point
        window *= 4


def _shows_a_pick(state: State, seat: int, move: int) -> bool:
    if verb_of(move) not in (moves.USE, moves.DISMISS):
        return False
    player = state.players[seat]
    unseen = (player.hand | player.supply) & ~known_hand(player)
    return has(unseen, target_of(move))
