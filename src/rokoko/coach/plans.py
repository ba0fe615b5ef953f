"""A whole turn in words."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rokoko.bots.ideas import main_move
from rokoko.coach.contract import Comparison, Plan, PlanStep
from rokoko.coach.reasons import the_dress
from rokoko.game.contract import View
from rokoko.game.game import Game
from rokoko.game.offers import cheapest_payment
from rokoko.game.turns import after_moves
from rokoko.words import phrases, say
from rokoko.words.narrator import Narrator

_DECIDED = 0.03


def is_decided(*chances: float) -> bool:
    """Whether the game is as good as won, or lost, whichever of these turns is played."""
    return max(chances) < _DECIDED or min(chances) > 1 - _DECIDED


def plan(
    game: Game,
    seat: int,
    moves: Sequence[str],
    narrator: Narrator,
    chance: float,
    behind: float | None = None,
    why: Comparison | None = None,
) -> Plan:
    """Its figure is its points `behind` the best, if that is given, or else its chance."""
    trial, lang = game, narrator.lang
    steps: list[PlanStep] = []
    for _, alike in groupby(moves, lambda move: move.startswith("donate ") or move):
        *earlier, last = alike
        is_obvious = steps and last in cheapest_payment(trial)
        text = None if is_obvious else _step([*earlier, last], trial.view(seat), narrator)
        steps += [{"move": move, "text": None} for move in earlier]
        steps.append({"move": last, "text": text})
        trial = after_moves(trial, seat, [*earlier, last])
    if not any(step["text"] for step in steps):
        steps[0]["text"] = narrator.move(moves[0], game.view(seat))
    told = [step["move"] for step in steps if step["text"]]
    n = round(100 * chance if behind is None else behind)
    figure = "percent" if behind is None else "behind" if n > 0 else "top"
    return {
        "title": say(lang, f"coach.title.{main_verb(told)}"),
        "steps": steps,
        "chance": round(chance, 4),
        "figure": say(lang, f"coach.{figure}", n=n),
        "why": why,
    }


def main_verb(moves: Sequence[str]) -> str:
    """The verb that names a turn, with selling told apart from renting."""
    verb = main_move(moves).split()[0]
    return "sell" if verb == "sew" and "sell" in moves else verb


def _step(moves: list[str], view: View, narrator: Narrator) -> str | None:
    """One move, or all the prestige bought, or all the silk given up, in one sentence."""
    move, lang = moves[0], narrator.lang
    verb, _, target = move.partition(" ")
    if verb == "exchange":
        return say(lang, "coach.exchange", n=len(moves))
    if verb == "donate":
        tiles = (narrator.pieces.tiles[it.removeprefix("donate ")] for it in moves)
        silk = sum((Counter(dict(tile.silk)) for tile in tiles), Counter[str]())
        return say(lang, "game.move.donate", silk=phrases.silk(lang, silk))
    if verb == "collect" or (verb == "pass" and view["step"] == "bonus"):
        return None
    if verb == "sew":
        return say(lang, "game.move.sew", dress=the_dress(narrator, target))
    return narrator.move(move, view)
