"""Events: what each move did, found by replaying it while the engine takes notes."""

from typing import cast

from rokoko.engine import moves
from rokoko.engine.bits import NONE
from rokoko.engine.moves import target_of, verb_of
from rokoko.engine.state import ALL_HALLS, GAME_OVER, INCOME, Note, Player, State
from rokoko.engine.turns import apply
from rokoko.game.contract import Amounts, Event
from rokoko.game.notation import VERBS, Notation

_PURSE = ("livres", "yarn", "lace", "prestige")
_CONSEQUENCES = {INCOME: "income", ALL_HALLS: "all_halls", GAME_OVER: "over"}


def events(
    state: State, notation: Notation, history: list[tuple[int, int]], viewer: int, since: int
) -> list[Event]:
    """Plays `history` on `state`, the position after `since` moves. Returns `viewer`'s events."""
    told: list[Event] = []
    for at, (seat, move) in enumerate(history, since + 1):
        before, notes = state.copy(), list[Note]()
        state.notes = notes
        apply(state, seat, move)
        state.notes = None
        players = list(before.players)
        # The first note is the move's own; the others followed from it.
        for note in notes:
            event: Event = {"at": at, "type": _CONSEQUENCES.get(note.what, ""), "seat": note.seat}
            if note.what == move:
                event = _move(before, state, notation, seat, move, at)
            elif note.what == ALL_HALLS:
                event["points"] = state.box.all_halls[note.player.all_halls]
            elif note.what == GAME_OVER:
                event["seat"] = None
            elif note.what != INCOME:
                event = round_begins(state, note.seat, at)
            if event["type"] == "pick" and seat != viewer:
                told.append({"at": at, "type": "pick", "seat": seat})
            else:
                told.append({**event, **changes(players[note.seat], note.player)})
            players[note.seat] = note.player
    return told


def round_begins(state: State, starter: int, at: int) -> Event:
    return {"at": at, "type": "round", "seat": starter, "round": state.round}


def changes(before: Player, after: Player) -> Amounts:
    differences = {name: getattr(after, name) - getattr(before, name) for name in _PURSE}
    return cast(Amounts, {name: change for name, change in differences.items() if change})


def _move(before: State, after: State, notation: Notation, seat: int, move: int, at: int) -> Event:
    verb = verb_of(move)
    word, kind = VERBS[verb]
    event: Event = {"at": at, "type": word, "seat": seat}
    if verb in (moves.DEPUTE, moves.PASS):
        event["card"] = notation.cards[before.card]
    if before.bonus != NONE:
        event["bonus"] = notation.cards[before.bonus]
    if before.dress != NONE:
        event["dress"] = notation.dresses[before.dress]
    tile = after.tile if verb == moves.DRAW else before.tile
    if tile != NONE:
        event["tile"] = notation.tiles[tile]
    if kind:
        event[kind] = notation.targets(verb)[target_of(move)]
    return event
