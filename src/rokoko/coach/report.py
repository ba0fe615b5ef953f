"""A review in words, as plain data for the terminal and the browser alike."""

from dataclasses import replace

from rokoko.coach.contract import Comparison, JudgedTurn, SeatReport
from rokoko.coach.plans import plan
from rokoko.coach.reasons import Edge, compare
from rokoko.coach.review import Verdict, accuracy, costliest
from rokoko.coach.takeaways import takeaways
from rokoko.game.game import Game
from rokoko.game.turns import after_moves
from rokoko.words import say
from rokoko.words.narrator import Narrator


def reports(
    verdicts: list[Verdict], players: int, lang: str, dictated: int = 0
) -> list[SeatReport]:
    """The turns before move `dictated` were the lesson's, and are not held against anybody."""
    own = [verdict for verdict in verdicts if verdict.at >= dictated]
    judged = [_without_fault(it) if it.at < dictated else it for it in verdicts]
    return [
        {
            "accuracy": accuracy(own, seat),
            "takeaways": takeaways(judged, seat, lang),
            "costliest": costliest(judged, seat),
        }
        for seat in range(players)
    ]


def explain_verdict(
    game: Game, verdict: Verdict, narrator: Narrator, dictated: int = 0
) -> JudgedTurn:
    if verdict.at < dictated:
        verdict = _without_fault(verdict)
    position, seat, lang = game.at(verdict.at), verdict.seat, narrator.lang
    player = position.view(seat)["players"][seat]
    behind, why, better = None, None, None
    if verdict.is_faulty:
        edge = Edge(verdict.loss, verdict.points, verdict.foreseen)
        reasons = _reasons(position, seat, verdict.best, verdict.moves, edge, "played", narrator)
        behind, ahead = (verdict.points, -verdict.points) if verdict.is_decided else (None, None)
        chance = min(1.0, verdict.chance + verdict.loss)
        better = plan(position, seat, verdict.best, narrator, chance, ahead, reasons)
    elif verdict.grade == "find":
        edge = Edge(verdict.lead, verdict.lead_points, verdict.foreseen)
        why = _reasons(position, seat, verdict.moves, verdict.second, edge, "second", narrator)
    # In older stored reviews, `chances` and `chance` are separate estimates. The graph is scaled
    # so that it shows the same figure as the turn's card.
    others = sum(verdict.chances) - verdict.chances[seat]
    share = (1 - verdict.chance) / others if others else 0
    chances = [round(chance * share, 4) for chance in verdict.chances]
    chances[seat] = verdict.chance
    return {
        "seat": seat,
        "round": verdict.round,
        "at": verdict.at,
        "grade": verdict.grade,
        "dictated": verdict.at < dictated,
        "cost": _cost(verdict, lang) if better else "",
        "shortfall": round(verdict.cost, 4),
        "hand": player["supply" if position.step == "pick" else "hand"] or [],
        "chances": chances,
        "played": plan(position, seat, verdict.moves, narrator, verdict.chance, behind, why),
        "better": better,
    }


def _reasons(
    game: Game, seat: int, one: list[str], other: list[str], edge: Edge, name: str, words: Narrator
) -> Comparison:
    # Turns that differ only after a draw are compared from the position with that tile drawn.
    known = one.index("draw") + 1 if "draw" in one[:-1] else 0
    if known and one[:known] == other[:known]:
        game, one, other = after_moves(game, seat, one[:known]), one[known:], other[known:]
    return compare(game, seat, (one, other), edge, say(words.lang, f"coach.verdict.{name}"), words)


def _cost(verdict: Verdict, lang: str) -> str:
    # Worked out from the two percentages as they are shown, so that the three figures agree.
    loss = round(100 * min(1.0, verdict.chance + verdict.loss)) - round(100 * verdict.chance)
    points = round(verdict.points)
    in_points = points > 0 and (verdict.is_decided or not loss)
    key = "cost_in_points" if in_points else "cost" if points > 0 else "cost_in_chance"
    return say(lang, f"coach.review.{key}", loss=say(lang, "coach.percent", n=loss), n=points)


def _without_fault(verdict: Verdict) -> Verdict:
    return replace(verdict, best=verdict.moves, loss=0.0, points=0.0, lead=0.0)
