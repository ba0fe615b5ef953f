"""Why one turn is better or worse than another: what is certain now, and what is foreseen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rokoko.coach.contract import Comparison, Fact, Outlook
from rokoko.coach.differences import Difference, differences
from rokoko.game.game import Game
from rokoko.words import phrases, say
from rokoko.words.narrator import Narrator

# The search cannot tell two turns apart if they differ by less than both of these.
SLIGHT_CHANCE = 0.015
SLIGHT_POINTS = 1.0
_FOR, _AGAINST = 2, 1  # How many reasons of each side are told.


class Edge(NamedTuple):
    """One turn's advantage over another. `foreseen` is from `foresight.py`."""

    chance: float
    points: float
    foreseen: Mapping[str, int] = {}

    @property
    def is_slight(self) -> bool:
        return abs(self.chance) < SLIGHT_CHANCE and abs(self.points) < SLIGHT_POINTS

    @property
    def sign(self) -> int:
        lead = self.chance if abs(self.chance) >= SLIGHT_CHANCE else self.points
        return 1 if lead >= 0 else -1


def compare(
    game: Game,
    seat: int,
    turns: tuple[Sequence[str], Sequence[str]],
    edge: Edge,
    other_name: str,
    narrator: Narrator,
) -> Comparison:
    """Returns why the first of two turns is better or worse than the second."""
    found = differences(game, seat, *turns, narrator.pieces)
    sign = 1 if edge.is_slight else edge.sign
    ours = [it for it in found if it.worth * sign > 0]
    theirs = [it for it in found if it.worth * sign < 0]
    told = ours[: _FOR + (not theirs)] + theirs[: _AGAINST + (len(ours) < _FOR)]
    points, side = round(edge.points * edge.sign), "better" if edge.sign > 0 else "worse"
    verdict = "as_good" if edge.is_slight else side if points > 0 else f"{side}_chance"
    return {
        "verdict": say(narrator.lang, f"coach.verdict.{verdict}", other=other_name, n=points),
        "now": [_fact(it, narrator) for it in told],
        "foreseen": _outlook(edge, seat, narrator),
    }


def _outlook(edge: Edge, seat: int, narrator: Narrator) -> list[Outlook]:
    gains, sign, lang = edge.foreseen, edge.sign, narrator.lang
    ranked = sorted(gains, key=lambda part: -sign * gains[part])
    ours = [part for part in ranked if gains[part] * sign > 0][:_FOR]
    # Parts that go against the verdict are told only beside one that supports it.
    theirs = [part for part in reversed(ranked) if ours and gains[part] * sign < 0][:_AGAINST]
    rivals = (
        say(lang, "coach.foreseen.the_rivals") if narrator.names[2:] else narrator.name(1 - seat)
    )
    outlook: list[Outlook] = []
    for part in ours + theirs:
        points, is_own = gains[part], part != "rivals"
        key = f"coach.foreseen.{'part' if is_own else 'rivals'}_{'more' if points > 0 else 'less'}"
        source = is_own and say(lang, f"coach.source.{part}")
        text = say(lang, key, n=abs(points), source=source, rivals=rivals)
        outlook.append({"part": part, "points": points, "text": text})
    return outlook


def _fact(difference: Difference, narrator: Narrator) -> Fact:
    (kind, subject, amount), lang, pieces = difference, narrator.lang, narrator.pieces
    n, what = abs(amount), ""
    match kind:
        case "livres" | "yarn" | "lace":
            kind, what = "goods", phrases.amount(lang, kind, n)
        case "silk":
            kind, what = "goods", phrases.silk(lang, {subject: n})
        case "income":
            what = phrases.amount(lang, "livres", n)
        case "points":
            what = say(lang, f"coach.source.{subject}")
        case "leads" | "guests":
            what = pieces.hall(int(subject), "the_")
        case "funds":
            what = pieces.space(subject)
        case "can_sew":
            what = the_dress(narrator, subject)
        case "staff" | "holds":
            what = pieces.a_card_in_full(subject)
        case "rival":
            what = narrator.name(int(subject))
    text = say(lang, f"coach.now.{kind}_{'more' if amount > 0 else 'less'}", n=n, what=what)
    return {"text": text, "good": difference.worth > 0}


def the_dress(narrator: Narrator, dress: str) -> str:
    """`the 4-point red gown`"""
    face = narrator.pieces.dresses[dress]
    return say(narrator.lang, f"coach.dress.{face.colour}", n=face.prestige)
