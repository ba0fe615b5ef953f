"""The master's best turns and their worth, from one seat's view, for `evaluate` and the coach."""

from collections.abc import Sequence
from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.base import Allow, restriction_of
from rokoko.bots.ideas import most_different
from rokoko.bots.learned import MASTER
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import MOST_NODES, Limits
from rokoko.bots.native.movegen import Stage, after
from rokoko.bots.native.picker import ALL, MovePicker, is_unfinished, joined
from rokoko.bots.native.root import RootMove
from rokoko.bots.native.search import Search
from rokoko.bots.network import in_use
from rokoko.engine.bits import has
from rokoko.engine.chance import dice
from rokoko.engine.moves import DRAW, PICK, verb_of
from rokoko.engine.sampling import sample
from rokoko.engine.state import State
from rokoko.errors import IllegalMove
from rokoko.game.game import COMPILED, Game, notation_of, state_of
from rokoko.game.reasons import why_not

DEFAULT_NODES = 50_000 if COMPILED else 2_000
# A searched lead is safer than the network's alone, to which the chances were fitted.
# `benchmarks/coach.py chances` checks this power of them.
_SHARPNESS = 1.13


@dataclass(frozen=True)
class Turn:
    """The rest of a turn or of a hand. One that draws a tile ends at `draw`."""

    moves: tuple[str, ...]
    chance: float  # Of winning, for the seat that plays it.
    margin: float  # That seat's final score less the mean of its rivals', as foreseen.
    chances: tuple[float, ...] = ()  # Every seat's.


@dataclass(frozen=True)
class Analysis:
    best: list[Turn]  # Best first. The given turn is among them if it earns its place.
    given: Turn | None


def analyse(
    game: Game,
    seat: int,
    wanted: int = 3,
    given: Sequence[str] = (),
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    allow: Allow = None,
    different: bool = False,
) -> Analysis:
    """The `wanted` best turns of a seat that owes a move; and the worth of the `given` whole
    turn, searched in the same worlds and as deeply. With no `seconds` it is repeatable.

    The best turn has the best chance, unless another is about as likely to win and scores more.
    With `different`, each turn is the best of another idea, as far as ideas go: see `ideas.py`.
    """
    state, notation = state_of(game), notation_of(game)
    if not game.legal_moves(seat):
        raise IllegalMove(why_not(state, notation, -1, ""))
    chance = dice("analysis", seed)
    world, network = sample(state, seat, chance), in_use(game.components)
    limits = Limits(nodes or (MOST_NODES if seconds else DEFAULT_NODES), seconds or 0.0)
    picker = MovePicker(
        Evaluator(world.box, network), limits, restriction_of(notation, seat, allow), MASTER
    )
    search = Search(picker, world, seat, chance)
    played = [search.root_move(stage_of(game, world, seat, given, picker))] if given else []

    def texts(it: Stage | RootMove) -> tuple[str, ...]:
        return tuple(notation.texts[code] for code in it.path)

    def turn(move: RootMove) -> Turn:
        odds = [chance**_SHARPNESS for chance in move.chances]
        chances = tuple(it / sum(odds) for it in odds)
        return Turn(texts(move), chances[seat], move.margins[seat], chances)

    if different:
        # Left to itself, the search would spend all on variants of the best idea.
        begun = most_different(picker.best_stages(world, seat, ALL), texts, wanted)
        ideas = [search.root_move(_finished(it, seat, picker)) for it in begun]
        moves = search.best_turns(1, played + [it for it in ideas if texts(it) != tuple(given)])
    else:
        moves = search.best_turns(max(wanted, 2), played)

    # The given turn may be one of the search's own, played with a twin card.
    moves = [it for it in moves if it in played or not any(_are_twins(it, own) for own in played)]
    best = most_different(moves, texts, wanted) if different else moves[:wanted]
    best.sort(key=RootMove.utility, reverse=True)
    return Analysis([turn(move) for move in best], turn(played[0]) if played else None)


def _finished(begun: Stage, seat: int, picker: MovePicker) -> Stage:
    """The stage, and the best way to end its turn."""
    if not is_unfinished(begun):
        return begun
    return joined(begun, picker.whole_turns(begun.state, seat, 1)[0])


def _are_twins(one: RootMove, other: RootMove) -> bool:
    alike = one.evaluation == other.evaluation and len(one.moves) == len(other.moves)
    return alike and abs(one.utility() - other.utility()) < 1e-6


def stage_of(
    game: Game, world: State, seat: int, moves: Sequence[str], picker: MovePicker
) -> Stage:
    """A whole turn as the search would write it: up to any draw, and a hand in rising order."""
    trial = game.copy()
    codes: list[int] = []
    for move in moves:
        trial.play(move, seat)
        codes.append(notation_of(game).codes[move])
        if codes[-1] == DRAW:
            break
    state = state_of(trial)
    if verb_of(codes[0]) == PICK:
        codes.sort()
        unfinished = has(state.picking, seat)
    else:
        unfinished = codes[-1] != DRAW and state.card >= 0
    if unfinished:
        raise ValueError(f"{list(moves)} is not the whole of a turn")
    stage = after(world, seat, vec[i64](codes))
    stage.margin = picker.margin(stage.state, seat, stage.undealt)
    return stage
