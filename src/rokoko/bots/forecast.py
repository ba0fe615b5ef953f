"""How the network expects a game to end, at once and with no search."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.analysis import stage_of
from rokoko.bots.native.chances import softmax
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.layout import FIRST_PART
from rokoko.bots.native.limits import Limits
from rokoko.bots.native.movegen import Stage
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.worlds import likely_worlds
from rokoko.bots.network import in_use
from rokoko.engine import scoring
from rokoko.engine.bits import NONE
from rokoko.engine.chance import dice
from rokoko.engine.rounds import ROUNDS
from rokoko.engine.sampling import sample
from rokoko.engine.state import ACTING, OVER, PAYING, PLACING, TAKING, WAIVING, State
from rokoko.game.game import Game, state_of

_WORLDS = 4
_NODES = 5_000  # Far more than it takes to finish an action, but for a chain of bonuses.
# The parts of the score that no move can lower.
_KEPT = ("tokens", "terrace", "statues", "dresses", "decorations", "all_halls")


@dataclass(frozen=True)
class Forecast:
    """Each list has an entry for each seat."""

    chances: list[float]  # Of winning.
    margins: list[float]  # The final score less the mean of the rivals'.
    points: list[dict[str, float]]  # The final points, with the keys of `Game.scores`.


def forecast(
    game: Game, seat: int | None = None, after: Sequence[str] = (), seed: int = 0
) -> Forecast:
    """From what `seat` may know, and after its whole turn `after`, which sees no new piece.

    With no seat every hand counts, which is for the review of a finished game.
    """
    picker, stages = _positions(game, seat, after, seed)
    each = [_forecast(picker, stage) for stage in stages]
    seats = range(game.players)
    return Forecast(
        [fmean(it.chances[at] for it in each) for at in seats],
        [fmean(it.margins[at] for it in each) for at in seats],
        [
            {key: fmean(it.points[at][key] for it in each) for key in each[0].points[0]}
            for at in seats
        ],
    )


def _positions(
    game: Game, seat: int | None, after: Sequence[str], seed: int
) -> tuple[MovePicker, list[Stage]]:
    state = state_of(game)
    picker = MovePicker(Evaluator(state.box, in_use(game.components)), Limits(_NODES, 0.0))
    worlds = [state.copy()]
    if seat is not None:
        chance = dice("forecast", seed)
        worlds = likely_worlds(picker, sample(state, seat, chance), seat, _WORLDS, chance)
    if not after:
        return picker, [_between_actions(picker, world) for world in worlds]
    mover = game.to_move[0] if seat is None and game.to_move else seat or 0
    return picker, [stage_of(game, world, mover, after, picker) for world in worlds]


def _between_actions(picker: MovePicker, state: State) -> Stage:
    if state.step in (ACTING, TAKING, WAIVING, PAYING, PLACING):
        # The network is not taught the middle of an action.
        return picker.whole_turns(state, state.seat, 1)[0]
    return Stage(vec[i64](), state, False)


def _forecast(picker: MovePicker, stage: Stage) -> Forecast:
    state, evaluator = stage.state, picker.evaluator
    found = picker.margins(stage, NONE)
    chances, margins = list(softmax(found, evaluator.spread(state))), list(found)
    seats = range(len(margins))
    known = [list(evaluator.as_it_stands(state, seat, stage.undealt)) for seat in seats]
    to_come = [list(evaluator.to_come(state, seat, stage.undealt)) for seat in seats]
    points = [_points(state, seat, known[seat], to_come[seat]) for seat in seats]
    if state.step != OVER:
        _agree_with(margins, points, known)
    return Forecast(chances, margins, [it | {"total": sum(it.values())} for it in points])


def _points(state: State, seat: int, known: list[float], to_come: list[float]) -> dict[str, float]:
    points = {}
    for index, part in enumerate(scoring.PARTS, FIRST_PART):
        points[part] = max(known[index] + to_come[index], known[index] if part in _KEPT else 0.0)
    if state.round == ROUNDS and state.favour != NONE:
        points["favour"] = known[FIRST_PART + scoring.PARTS.index("favour")]
    return points


def _agree_with(
    margins: list[float], points: list[dict[str, float]], known: list[list[float]]
) -> None:
    """The margins are better guesses than the sums of the parts. So each seat's points that are
    yet to come are scaled, as far as halving or doubling, until the totals give those margins."""
    totals = [sum(sheet.values()) for sheet in points]
    mean, seats = fmean(totals), len(totals)
    for margin, sheet, total, now in zip(margins, points, totals, known, strict=True):
        gains = {
            part: max(sheet[part] - now[index], 0.0)
            for index, part in enumerate(scoring.PARTS, FIRST_PART)
        }
        missing = mean + margin * (seats - 1) / seats - total
        scale = min(max(missing / max(sum(gains.values()), 1e-9), -0.5), 1.0)
        for part, gain in gains.items():
            sheet[part] += gain * scale
