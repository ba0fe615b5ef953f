"""`rokoko.evaluate`."""

import operator
from typing import SupportsIndex, TypedDict

from rokoko.bots.base import check_budget
from rokoko.game.game import Game, seed_from

_TURNS = 5


class EvaluatedTurn(TypedDict):
    moves: list[str]
    chance: float
    points: float


class Evaluation(TypedDict):
    chances: list[float]
    turns: list[EvaluatedTurn]


def evaluate(
    game: Game,
    seat: SupportsIndex,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
) -> Evaluation:
    """Each seat's chance of winning, and the best turns of `seat`, from what it may know.

    A turn's `points` are the seat's final score less the mean of its rivals', as foreseen.
    A seat that owes no move has no turns. With a seed and no `seconds`, it is repeatable.
    """
    # Only now, so that `import rokoko` stays quick.
    from rokoko.bots.analysis import analyse
    from rokoko.bots.forecast import forecast

    check_budget(seconds, nodes)
    seat, seed = operator.index(seat), seed_from(seed)
    game.view(seat)  # It refuses a seat that is not at the table.
    if seat not in game.to_move:
        return {"chances": forecast(game, seat, seed=seed).chances, "turns": []}
    best = analyse(game, seat, _TURNS, nodes=nodes, seconds=seconds, seed=seed).best
    best.sort(key=lambda turn: (-turn.chance, -turn.margin))
    return {
        "chances": list(best[0].chances),
        "turns": [
            {"moves": list(it.moves), "chance": it.chance, "points": it.margin} for it in best
        ],
    }
