"""The master's best ideas for a seat's turn, from what that seat may see."""

from operator import attrgetter

from rokoko.bots.analysis import Turn, analyse
from rokoko.bots.base import Allow
from rokoko.bots.ideas import idea_of, most_different
from rokoko.coach.contract import Comparison, Plan
from rokoko.coach.foresight import foresee
from rokoko.coach.plans import is_decided, plan
from rokoko.coach.reasons import Edge, compare
from rokoko.game.game import COMPILED, Game
from rokoko.words.narrator import Narrator

LETTERS = "ABC"
NODES = 30_000 if COMPILED else 500


def hints(
    game: Game, seat: int, narrator: Narrator, seconds: float | None = None, allow: Allow = None
) -> list[Turn]:
    """The best turn of each of the best ideas, best first. `seconds` cuts the search short."""
    # One more than is shown, since turns with twin pieces read the same.
    found = analyse(
        game, seat, len(LETTERS) + 1, nodes=NODES, seconds=seconds, allow=allow, different=True
    ).best
    by_words: dict[tuple[str, ...], Turn] = {}
    for turn in found:
        steps = plan(game, seat, turn.moves, narrator, turn.chance)["steps"]
        by_words.setdefault(tuple(sorted(step["text"] for step in steps if step["text"])), turn)
    chosen = most_different(list(by_words.values()), attrgetter("moves"), len(LETTERS))
    return sorted(chosen, key=found.index)


def explain_hints(
    game: Game, seat: int, narrator: Narrator, seconds: float | None = None, allow: Allow = None
) -> list[Plan]:
    """Returns the hints as plans, each compared with the best hint that has a different idea."""
    turns = hints(game, seat, narrator, seconds, allow)
    decided = is_decided(*(turn.chance for turn in turns))
    most = max(turn.margin for turn in turns)
    # Verdicts are worked out from the figures as they are shown, so that the two agree.
    chances = [round(turn.chance, 2) for turn in turns]
    behind = [round(most - turn.margin) if decided else most - turn.margin for turn in turns]

    def reasons(one: int, other: int) -> Comparison:
        edge = Edge(chances[one] - chances[other], behind[other] - behind[one])
        both = turns[one].moves, turns[other].moves
        # The forecast knows nothing of refused moves, and might promise their points.
        if not edge.is_slight and allow is None:
            edge = edge._replace(foreseen=foresee(game, seat, *both))
        return compare(game, seat, both, edge, LETTERS[other], narrator)

    plans: list[Plan] = []
    for place, turn in enumerate(turns):
        others = [n for n, it in enumerate(turns) if idea_of(it.moves) != idea_of(turn.moves)]
        whys = (reasons(place, n) for n in others or range(len(turns)) if n != place)
        why = next(whys, None)
        if why and any(it["why"] and it["why"]["now"] == why["now"] for it in plans):
            # Another hint has these same reasons, so this one is compared with the next instead.
            why = next(whys, why)
        points = behind[place] if decided else None
        plans.append(plan(game, seat, turn.moves, narrator, chances[place], points, why))
    return plans
