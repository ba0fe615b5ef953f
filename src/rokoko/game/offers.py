"""What an interface shows beside the moves: prices, worth and reasons."""

from collections.abc import Iterable
from typing import cast

from rokoko.engine import moves
from rokoko.engine.bits import NONE, bit, first, members
from rokoko.engine.dressmaking import payable_tiles
from rokoko.engine.moves import target_of, verb_of
from rokoko.engine.payment import cheapest_tiles
from rokoko.engine.scoring import total
from rokoko.engine.silk import COLOURS
from rokoko.engine.state import PAYING, Note, State
from rokoko.engine.turns import apply
from rokoko.engine.warehouse import stock
from rokoko.game.contract import Amounts, PricedMove
from rokoko.game.events import changes
from rokoko.game.game import Game, notation_of, state_of
from rokoko.game.reasons import verbs_of_step, why_not

_NO_CHANGE: Amounts = {"livres": 0, "yarn": 0, "lace": 0, "prestige": 0}


def offers(game: Game, seat: int) -> list[PricedMove]:
    """Returns each move that this step offers, with its price or the reason why it is barred."""
    legal = set(game.legal_moves(seat))
    if not legal:
        return []
    state, notation = state_of(game), notation_of(game)
    found: list[PricedMove] = []
    for verb in verbs_of_step(state):
        for target in _on_the_table(state, seat, verb):
            move = notation.texts[verb + target]
            if move in legal:
                found.append(_outcome(state, seat, verb + target, move))
            else:
                found.append({"move": move, "reason": why_not(state, notation, seat, move)})
    return found


def _on_the_table(state: State, seat: int, verb: int) -> Iterable[int]:
    if verb == moves.SEW:
        return [int(dress) for dress in state.windows if dress != NONE]
    player = state.players[seat]
    pieces = {
        moves.PICK: player.supply,
        moves.USE: player.hand,
        moves.DISMISS: player.staff,
        moves.HIRE: state.for_hire,
        moves.BUY: stock(state),
        moves.PAY: player.tiles,
        moves.DONATE: player.tiles,
        moves.FUND: state.box.decoration_spaces,
        moves.RENT: state.box.guest_spaces,
    }
    return members(pieces[verb]) if verb in pieces else range(COLOURS if verb == moves.WAIVE else 1)


def _outcome(state: State, seat: int, move: int, text: str) -> PricedMove:
    """Returns what the move does to its player, leaving out any end of round that it brings."""
    after = state.copy()
    notes: list[Note] = []
    after.notes = notes
    apply(after, seat, move)
    player = notes[0].player
    after.players[seat].livres = player.livres
    after.favour = seat if move == moves.FAVOUR else state.favour
    worth = total(after, seat) - total(state, seat)
    change = _NO_CHANGE | changes(state.players[seat], player)
    return cast(PricedMove, {"move": text, **change, "worth": worth})


def cheapest_payment(game: Game) -> list[str]:
    """The `pay` moves that give up the least silk; none unless silk is owed now."""
    state = state_of(game).copy()
    seat = state.seat
    player = state.players[seat]
    payment = []
    tiles = cheapest_tiles(state.box, player.tiles, state.owed) if state.step == PAYING else 0
    while state.step == PAYING:
        move = moves.PAY + first(tiles & payable_tiles(state, player))
        payment.append(notation_of(game).texts[move])
        apply(state, seat, move)
    return payment


def loses_last_master(game: Game, seat: int, move: str) -> bool:
    """Whether a legal move leaves the staff with no master, and so unable ever to hire."""
    state = state_of(game)
    code = notation_of(game).codes[move]
    if verb_of(code) not in (moves.DEPUTE, moves.DISMISS):
        return False
    card = state.card if code == moves.DEPUTE else target_of(code)
    return state.players[seat].staff & state.box.masters == bit(card)
