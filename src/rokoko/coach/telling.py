"""Hints and reviews in words, as plain data for the terminal and the browser alike."""

from collections.abc import Sequence
from typing import Any

from rokoko.bots.forecast import winning_chances
from rokoko.coach.facts import advantages, facts, the_dress
from rokoko.coach.hints import hints
from rokoko.coach.review import Verdict, costliest
from rokoko.game.contract import View
from rokoko.game.game import Game
from rokoko.game.offers import cheapest_payment
from rokoko.words import say
from rokoko.words.narrator import Narrator

Json = dict[str, Any]

_REASONS = 3


def tell_hints(
    game: Game, seat: int, narrator: Narrator, seconds: float | None = None
) -> list[Json]:
    return [
        {
            "chance": round(turn.chance, 4),
            **_plan(game, seat, turn.moves, narrator),
            "reasons": facts(game, seat, turn.moves, narrator)[:_REASONS],
        }
        for turn in hints(game, seat, seconds)
    ]


def tell_review(game: Game, verdicts: list[Verdict], narrator: Narrator) -> Json:
    return {
        "start": [round(chance, 4) for chance in winning_chances(game.at(0))],
        "turns": [_tell_verdict(game, verdict, narrator) for verdict in verdicts],
        "costliest": [costliest(verdicts, seat) for seat in range(game.players)],
    }


def _tell_verdict(game: Game, verdict: Verdict, narrator: Narrator) -> Json:
    position, seat = game.at(verdict.at), verdict.seat
    did = facts(position, seat, verdict.moves, narrator)
    played = _plan(position, seat, verdict.moves, narrator)
    better = None
    if verdict.best != verdict.moves:
        reasons = advantages(position, seat, verdict.best, verdict.moves, narrator)
        foreseen = say(narrator.lang, "coach.fact.foreseen")
        better = _plan(position, seat, verdict.best, narrator) | {
            "chance": round(verdict.chance + verdict.loss, 4),
            "reasons": reasons[:_REASONS] or [foreseen],
        }
    return {
        **{name: getattr(verdict, name) for name in ("seat", "round", "at", "loss", "points")},
        "chances": verdict.chances,
        "played": played | {"chance": verdict.chance, "reasons": did[:_REASONS]},
        "better": better,
    }


def _plan(game: Game, seat: int, moves: Sequence[str], narrator: Narrator) -> Json:
    """The moves with their words, which the mere formalities lack, and the one that names it."""
    trial = game.copy()
    steps: list[Json] = []
    for move in moves:
        is_obvious = steps and move in cheapest_payment(trial)
        text = None if is_obvious else _step(move, trial.view(seat), narrator)
        steps.append({"move": move, "text": text})
        trial.play(move, seat)
    told = [step for step in steps if step["text"]]
    if not told:
        view = game.view(seat)
        told = [{"move": moves[0], "text": narrator.move(moves[0], view)}]
        steps[0] = told[0]
    main = next((step for step in told if not step["move"].startswith("use ")), told[0])
    verb = main["move"].split()[0]
    if verb == "sew" and "sell" in moves:
        verb = "sell"
    return {"steps": steps, "title": say(narrator.lang, f"coach.title.{verb}")}


def _step(move: str, view: View, narrator: Narrator) -> str | None:
    verb, _, target = move.partition(" ")
    if verb == "collect" or (verb == "pass" and view["step"] == "bonus"):
        return None
    if verb == "sew":
        return say(narrator.lang, "game.move.sew", dress=the_dress(narrator, target))
    return narrator.move(move, view)
