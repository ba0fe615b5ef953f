"""The table at one moment as one seat sees it, and the events that lead there, in words."""

from collections.abc import Sequence
from typing import cast

from rokoko.game.contract import Event
from rokoko.game.game import Game, state_of
from rokoko.game.outlook import outlook
from rokoko.game.standings import standings
from rokoko.table import contract
from rokoko.words.narrator import Narrator

ROUND_END = ("income", "round", "over")


def frame(game: Game, seat: int | None) -> contract.Frame:
    return {
        "at": game.move_count,
        "view": game.view(seat),
        "standings": standings(game),
        "outlook": outlook(game, seat),
    }


def closing_frame(game: Game, at: int, seat: int | None) -> contract.Frame:
    """Returns the frame after move `at`, which ended a round, before income and the new deal."""
    paused = game.at(at - 1)
    mover, move = game.moves[at - 1]
    neighbour = state_of(paused).players[(mover + 1) % game.players]
    neighbour.hand = 1  # While anyone holds a card, the round does not end.
    paused.play(move, mover)
    neighbour.hand = 0
    closing = frame(paused, seat)
    closing["view"]["to_move"] = []
    return {**closing, "closing": True}


def frames_since(
    game: Game, since: int, seat: int | None, events: Sequence[Event]
) -> list[contract.Frame]:
    """Returns a frame after each move but the last, with a closing one before a round's end."""
    round_ends = {event["at"] for event in events if event["type"] == "income"}
    replay, frames = game.at(since), []
    for at, (mover, move) in enumerate(game.moves[since:], since + 1):
        if at in round_ends:
            frames.append(closing_frame(game, at, seat))
        if at < game.move_count:
            replay.play(move, mover)
            frames.append(frame(replay, seat))
    return frames


def worded(game: Game, event: Event, narrator: Narrator) -> contract.GameEvent:
    told = cast(contract.GameEvent, {**event, "text": narrator.event(event)})
    if deed := narrator.deed(event):
        told["deed"] = deed
    if event["type"] == "round":
        told["dealt"] = contract.narrowed(contract.Dealt, game.at(event["at"]).view(None))
    return told
