"""Each turn of a game, judged on what its player could know then."""

from dataclasses import dataclass

from rokoko.bots.analysis import Turn, analyse
from rokoko.bots.forecast import winning_chances
from rokoko.game.game import COMPILED, Game
from rokoko.game.turns import Played

COSTLIEST = 3

_GLANCE = 1_500 if COMPILED else 60
_SECOND_LOOK = 4_500 if COMPILED else 180
# The best of many rough estimates is flattered by luck, so no turn is blamed for more than
# either of these until a deeper search, in other worlds, agrees.
_SUSPECT_LOSS = 0.04
_SUSPECT_POINTS = 1.0
# A turn that gave up less than both of these is as good as the best, for all the search can tell.
_SLIGHT_LOSS = 0.01
_SLIGHT_POINTS = 1.0
# Once a game is decided no turn moves the chances, and points alone tell its blunders apart.
_POINT = 0.01


@dataclass(frozen=True)
class Verdict:
    """Servers store these, and `rokoko review --json` prints them: add fields, never change one."""

    seat: int
    round: int
    at: int
    moves: list[str]
    best: list[str]
    chance: float  # Of winning after `moves`, as the player could have reckoned it.
    loss: float  # How much higher it would have been after `best`.
    points: float  # How many points `best` would have gained on the rivals by the end.
    chances: list[float]  # Every seat's after the turn, with all hands shown.

    @property
    def is_faulty(self) -> bool:
        return self.loss >= _SLIGHT_LOSS or self.points >= _SLIGHT_POINTS

    @property
    def cost(self) -> float:
        return self.loss + _POINT * self.points


def judge(game: Game, turn: Played) -> Verdict:
    position, moves = game.at(turn.at), list(turn.moves)
    best, given = _compare(position, turn.seat, moves)
    better = list(best.moves)
    if best is given and "draw" in moves[:-1]:
        # A plan ends at a draw. What was done with the tile is judged with the tile in sight.
        drawn = moves.index("draw") + 1
        best, given = _compare(game.at(turn.at + drawn), turn.seat, moves[drawn:])
        better = moves[:drawn] + list(best.moves)
    return Verdict(
        seat=turn.seat,
        round=turn.round,
        at=turn.at,
        moves=moves,
        best=moves if best is given else better,
        chance=round(given.chance, 4),
        loss=round(max(0.0, best.chance - given.chance), 4),
        points=round(best.margin - given.margin, 2),
        chances=[round(chance, 4) for chance in winning_chances(game.at(turn.end))],
    )


def _compare(position: Game, seat: int, moves: list[str]) -> tuple[Turn, Turn]:
    """The best turn and the one played: the same object if nothing is better."""
    for seed, nodes in enumerate((_GLANCE, _SECOND_LOOK)):
        found = analyse(position, seat, 1, moves, nodes=nodes, seed=seed)
        assert found.given is not None
        best, given = found.best[0], found.given
        loss, points = best.chance - given.chance, best.margin - given.margin
        if loss < _SUSPECT_LOSS and points < _SUSPECT_POINTS:
            break
    return (best if best.margin > given.margin and best.chance >= given.chance else given), given


def costliest(verdicts: list[Verdict], seat: int) -> list[int]:
    """The places in `verdicts` of the seat's worst turns, the worst first."""
    faulty = [
        place
        for place, verdict in enumerate(verdicts)
        if verdict.seat == seat and verdict.is_faulty
    ]
    return sorted(faulty, key=lambda place: -verdicts[place].cost)[:COSTLIEST]
