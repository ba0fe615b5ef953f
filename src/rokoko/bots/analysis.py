"""What the master makes of a position, for those who explain it. It sees only what a seat sees."""

from collections.abc import Sequence
from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.judge import Judge
from rokoko.bots.native.search import MOST_POSITIONS, Line, Search
from rokoko.bots.native.selfplay import share_left
from rokoko.bots.native.stages import after
from rokoko.bots.native.whole_turns import whole_turns
from rokoko.bots.network import in_use, one_thread
from rokoko.engine.bits import has
from rokoko.engine.chance import dice
from rokoko.engine.moves import DRAW, PICK, verb_of
from rokoko.engine.sampling import sample
from rokoko.engine.state import ACTING, OVER, PAYING, PLACING, TAKING, WAIVING, State
from rokoko.errors import IllegalMove
from rokoko.game.game import Game, notation_of, state_of
from rokoko.game.reasons import why_not

DEFAULT_NODES = 20_000


@dataclass(frozen=True)
class Turn:
    """The rest of a turn or of a hand. One that draws a tile ends at `draw`."""

    moves: tuple[str, ...]
    chance: float  # Of winning, for the seat that plays it.
    margin: float  # That seat's final score less the mean of its rivals', as foreseen.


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
) -> Analysis:
    """The `wanted` best turns of a seat that owes a move; and the worth of the `given` whole
    turn, searched in the same worlds and as deeply. With no `seconds` it is repeatable."""
    state, notation = state_of(game), notation_of(game)
    if not game.legal_moves(seat):
        raise IllegalMove(why_not(state, notation, -1, ""))
    chance = dice("analysis", seed)
    world = sample(state, seat, chance)
    network = in_use()
    judge = Judge(world.box, network.evaluate)
    played = [_line(game, seat, given, judge, world)] if given else []
    positions = nodes or (MOST_POSITIONS if seconds else DEFAULT_NODES)
    with one_thread():
        search = Search(judge, chance, positions, seconds or 0.0)
        lines = search.best_turns(world, seat, max(wanted, 2), played)
        # All are weighed at one moment of the game, so that a better margin is a better chance.
        left = share_left(after(world, seat, lines[0].path))

        def turn(line: Line) -> Turn:
            margins = line.margins or list(judge.margins(after(world, seat, line.path)))
            moves = tuple(notation.texts[move] for move in line.path)
            return Turn(moves, network.chances(margins, left)[seat], margins[seat])

        # The given turn may be one of the search's own, played with a twin card.
        twins = [line for line in lines if line not in played and _is_twin(line, played)]
        lines = [line for line in lines if line not in twins]
        best = sorted(map(turn, lines[:wanted]), key=lambda it: (-it.chance, -it.margin))
        return Analysis(best, turn(played[0]) if played else None)


def _is_twin(line: Line, others: list[Line]) -> bool:
    return any(abs(line.margin - other.margin) < 1e-5 for other in others)


def _line(game: Game, seat: int, moves: Sequence[str], judge: Judge, world: State) -> Line:
    """As the search would write it: up to any draw, and a hand in rising order."""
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
    path = vec[i64](codes)
    return Line(path, judge.margin(after(world, seat, path), seat))


def winning_chances(game: Game) -> list[float]:
    """Each seat's chance by the network alone, at once. Every hand counts, so this is for a
    finished game's review: to hide hands, pass `game.sample(seat, seed)`."""
    state = state_of(game)
    if state.step == OVER:
        best = game.winners
        return [(seat in best) / len(best) for seat in range(game.players)]
    network = in_use()
    judge = Judge(state.box, network.evaluate)
    with one_thread():
        if state.step in (ACTING, TAKING, WAIVING, PAYING, PLACING):
            # The network is not taught the middle of an action.
            state = whole_turns(judge, state, state.seat, 1)[0].state
        return network.chances(list(judge.margins(state)), share_left(state))
