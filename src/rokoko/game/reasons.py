"""Why the engine bars a move. This only explains: it never decides what is legal."""

from rokoko.components.fields import quote
from rokoko.engine import box, moves
from rokoko.engine import state as steps
from rokoko.engine.actions import SMALLEST_STAFF, can_spare_a_card, hire_price
from rokoko.engine.bits import NONE, has
from rokoko.engine.dressmaking import after_waiver, by_master, window_of
from rokoko.engine.moves import target_of, verb_of
from rokoko.engine.palace import decoration_price, open_decorations
from rokoko.engine.piles import can_draw_tile
from rokoko.engine.silk import COLOURS, all_bales, bales, less
from rokoko.engine.state import Player, State
from rokoko.engine.warehouse import segment_of, segment_price
from rokoko.errors import Reason, reason
from rokoko.game.notation import VERBS, Notation
from rokoko.game.views import STEP_NAMES, by_colour

_STEP_VERBS: dict[int, tuple[int, ...]] = {
    steps.PICKING: (moves.PICK,),
    steps.USING: (moves.USE,),
    steps.ACTING: (
        *(moves.FAVOUR, moves.BUY, moves.SEW, moves.HIRE, moves.DEPUTE, moves.FUND, moves.PASS),
    ),
    steps.TAKING: (moves.KEEP, moves.YARN, moves.LACE, moves.BOTH),
    steps.WAIVING: (moves.WAIVE,),
    steps.PAYING: (moves.PAY,),
    steps.PLACING: (moves.RENT, moves.SELL),
    steps.GIFT: (moves.BUY,),
}
_BONUS_VERBS: dict[int, tuple[int, ...]] = {
    box.COLLECTS: (moves.COLLECT,),
    box.COUNTS_STAFF: (moves.COLLECT,),
    box.GIVES_TRIM: (moves.YARN, moves.LACE),
    box.BUYS: (moves.BUY,),
    box.DRAWS: (moves.DRAW,),
    box.SEWS: (moves.SEW,),
    box.FUNDS: (moves.FUND,),
    box.DISMISSES: (moves.DISMISS,),
    box.EXCHANGES: (moves.EXCHANGE,),
    box.DONATES: (moves.DONATE,),
}


def verbs_of_step(state: State) -> tuple[int, ...]:
    """The verbs that this step is about, legal or not."""
    if state.step == steps.BONUS:
        return (*_BONUS_VERBS[state.box.cards[state.bonus].kind], moves.PASS)
    return _STEP_VERBS.get(state.step, ())


def why_not(state: State, notation: Notation, seat: int, move: str) -> Reason:
    """`seat` is NONE for one that owes no move."""
    if not isinstance(move, str):  # The compiled `Game` raises the same before it gets here.
        raise TypeError(f"str object expected; got {type(move).__name__}")
    if state.step == steps.OVER:
        return reason("game_is_over")
    if seat == NONE:
        return reason("hand_is_full" if state.step == steps.PICKING else "not_your_move")
    if move not in notation.codes:
        return _why_unknown(notation, move)
    verb, target = verb_of(notation.codes[move]), target_of(notation.codes[move])
    if verb not in verbs_of_step(state):
        return reason(f"wrong_step_{STEP_NAMES[state.step]}")
    player, cards = state.players[seat], state.box.cards
    if state.step == steps.TAKING:
        return reason(f"tile_gives_no_{VERBS[verb][0]}")
    match verb:
        case moves.PICK:
            return reason("card_not_in_supply")
        case moves.USE:
            return reason("card_not_in_hand")
        case moves.FAVOUR:
            is_apprentice = cards[state.card].rank == box.APPRENTICE
            return reason("apprentice_cannot_ask" if is_apprentice else "favour_taken")
        case moves.HIRE if cards[state.card].rank != box.MASTER:
            return reason("only_master_hires")
        case moves.HIRE if not has(state.for_hire, target):
            return reason("card_not_on_offer")
        case moves.HIRE:
            return _short_of(player, hire_price(state))
        case moves.DEPUTE | moves.DISMISS if can_spare_a_card(player):
            return reason("card_not_in_staff")
        case moves.DEPUTE | moves.DISMISS:
            return reason("staff_too_small", least=SMALLEST_STAFF)
        case moves.SEW:
            return _about_sewing(state, player, target)
        case moves.RENT:
            return reason("space_for_master" if has(state.free_guests, target) else "guest_dressed")
        case moves.WAIVE if not has(cards[state.bonus].waive, target):
            return reason("colour_not_waived")
        case moves.WAIVE:
            return reason("rest_unpayable" if bales(state.owed, target) else "colour_not_needed")
        case moves.PAY | moves.DONATE:
            return reason("tile_pays_nothing" if has(player.tiles, target) else "tile_not_yours")
        case moves.BUY if segment_of(state, target) == NONE:
            return reason("tile_not_in_warehouse")
        case moves.BUY:
            return _short_of(player, segment_price(state.segments[segment_of(state, target)]))
        case moves.FUND if not has(state.free_decorations, target):
            return reason("space_funded")
        case moves.FUND if not has(open_decorations(state, player), target):
            return reason("one_in_each_fountain_row")
        case moves.FUND:
            return _short_of(player, decoration_price(state, target))
        case moves.DRAW if not can_draw_tile(state):
            return reason("no_tile_to_draw")
    return _short_of(player, cards[state.bonus].cost)


def _why_unknown(notation: Notation, move: str) -> Reason:
    if (exact := notation.tidy(move)) != move:
        return reason("move_misspelt", found=quote(move), close=exact)
    word = move.partition(" ")[0]
    for name, kind in VERBS.values():
        if name == word and kind:
            return reason(f"move_names_no_{kind}", found=quote(move))
    return reason("not_a_move", found=quote(move))


def _about_sewing(state: State, player: Player, index: int) -> Reason:
    dress = state.box.dresses[index]
    window = window_of(state, index)
    if state.bonus == NONE and state.box.cards[state.card].rank == box.APPRENTICE:
        return reason("apprentice_cannot_sew")
    if window == NONE:
        return reason("dress_not_in_workshop")
    if dress.thimble and not by_master(state):
        return reason("thimble_needs_master" if state.bonus == NONE else "thimble_not_by_bonus")
    needs = [dress.silk]
    if state.bonus != NONE:
        waive = state.box.cards[state.bonus].waive
        needs += [after_waiver(state, dress.silk, c) for c in range(COLOURS) if has(waive, c)]
    missing = min((less(need, player.silk) for need in needs), key=all_bales)
    for colour, amount in by_colour(missing).items():
        return reason(f"needs_{colour}_silk", n=amount)
    if player.yarn < dress.yarn:
        return reason("needs_yarn", n=dress.yarn - player.yarn)
    if player.lace < dress.lace:
        return reason("needs_lace", n=dress.lace - player.lace)
    return _short_of(player, state.box.window_prices[window])


def _short_of(player: Player, price: int) -> Reason:
    return reason("needs_livres", n=price - player.livres)
