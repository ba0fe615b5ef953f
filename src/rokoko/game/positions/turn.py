"""Whether the turn under way in a position is one that the engine can go on with."""

from rokoko.components.fields import fault, quote
from rokoko.engine.bits import NONE, has, members
from rokoko.engine.box import APPRENTICE, BUYS, DONATES, DRAWS, SEWS
from rokoko.engine.moves import Options
from rokoko.engine.rounds import ROUNDS, picks_owed
from rokoko.engine.silk import covers
from rokoko.engine.state import State
from rokoko.engine.turns import find_options, to_move
from rokoko.errors import InputError
from rokoko.game.notation import Notation
from rokoko.game.views import STEP_NAMES

# What each step needs, and what else it may have.
_HOLDS = {
    "pick": ("", ""),
    "use": ("", "favour"),
    "action": ("card", "favour"),
    "bonus": ("card bonus", "favour departed odd_bale"),
    "take": ("card tile", "favour bonus departed"),
    "waive": ("card bonus dress owed", "favour departed"),
    "pay": ("card dress owed", "favour bonus departed"),
    "place": ("card dress", "favour bonus departed"),
    "gift": ("card", "favour bonus departed"),
    "over": ("", "favour"),
}


def check_turn(state: State, notation: Notation) -> None:
    step = STEP_NAMES[state.step]
    needed, allowed = (names.split() for names in _HOLDS[step])
    holds = {name: getattr(state, name) != NONE for name in ("card", "bonus", "tile", "dress")}
    holds |= {name: getattr(state, name) != 0 for name in ("owed", "departed", "odd_bale")}
    for name, held in (holds | {"favour": state.favour != NONE}).items():
        if name not in allowed and held != (name in needed):
            raise fault("view.not_at_step" if held else "view.needed_at_step", name, step=step)
    if state.card != NONE:
        _check_cards(state, notation, step)
    if state.dress != NONE:
        _check_dress(state, step)
    if step == "over" and (state.round < ROUNDS or any(it.hand for it in state.players)):
        raise fault("view.not_over", "step", rounds=ROUNDS)
    if step == "pick":
        owing = [seat for seat, player in enumerate(state.players) if picks_owed(player)]
        if members(state.picking) != owing:
            raise fault("view.disagrees", "to_move", found=members(state.picking), expected=owing)
    options = Options()
    for seat in members(to_move(state)):
        find_options(state, seat, options)
    if not options.total and step != "over":
        raise fault("view.no_move", "step", step=step)


def _check_cards(state: State, notation: Notation, step: str) -> None:
    """A card in play that is on no staff was let go in this turn, and its bonus still counts."""
    cards, staff = state.box.cards, state.players[state.seat].staff
    elsewhere = state.for_hire
    for player in state.players:
        elsewhere |= player.staff & state.box.employees

    def wrong(key: str, place: str) -> InputError:
        name = notation.cards[getattr(state, place)]
        return fault(key, place, found=quote(name), step=step)

    for place, card in (("card", state.card), ("bonus", state.bonus)):
        was_let_go = state.departed and state.bonus != NONE and card != NONE
        if card != NONE and not has(staff, card) and (has(elsewhere, card) or not was_let_go):
            raise wrong("view.not_on_staff", place)
    if state.bonus == NONE:
        if step in ("pay", "place", "gift") and cards[state.card].rank == APPRENTICE:
            raise wrong("view.cannot_lead_here", "card")
        return
    bonus = cards[state.bonus]
    kinds = {"bonus": [DONATES if state.odd_bale else bonus.kind], "take": [BUYS, DRAWS, SEWS]}
    passed_on = cards[state.card].use_bonus and not has(staff, state.bonus)
    fits = bonus.has_bonus_step and bonus.kind in kinds.get(step, [SEWS])
    if not fits or not (state.bonus == state.card or passed_on):
        raise wrong("view.cannot_lead_here", "bonus")


def _check_dress(state: State, step: str) -> None:
    silk, held = state.box.dresses[state.dress].silk, state.players[state.seat].silk
    if not covers(silk, state.owed) or (step == "waive" and state.owed != silk):
        raise fault("view.owed", "owed")
    if step == "pay" and not covers(held, state.owed):
        raise fault("view.cannot_pay", "owed")
