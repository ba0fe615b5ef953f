"""The workers' job: play games, and turn them into rows and the values to learn for them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.layout import OUTPUTS, WIDTH
from rokoko.bots.native.selfplay import Trajectory, play_itself
from rokoko.bots.network import Network
from rokoko.components import SHIPPED, ComponentSet, read_components
from rokoko.engine import scoring
from rokoko.engine.bits import members
from rokoko.engine.chance import dice
from rokoko.game.game import Game, state_of
from rokoko.lab.training.comparisons import comparisons
from rokoko.lab.training.model import Floats
from rokoko.lab.training.sets import varied

# How much of a position's target comes from later positions rather than the next one: for the
# margin, and for the forecasts, which have further to look and steer no move.
LAMBDA = 0.8
_LAMBDAS = np.array([LAMBDA] + [0.9] * (OUTPUTS - 1))
# How often each size of table is played. A game of five costs five times a game of two.
_SHARES = {2: 75, 3: 8, 4: 14, 5: 3}
_KEEP_ONE_IN = 8  # Games with the warehouse kept.
_VARIED_IN_TEN = 2
_OWN_SET = 4  # Beside one for each shipped set, and one for a fresh box.
_FRESH_BOXES = range(2_000_000, 100_000_000)  # Lower numbers are left for matches and people.
_SEARCH_EVERY = 15  # Turns.


@dataclass(frozen=True)
class Recipe:
    """What is played besides plain games on the run's own set."""

    varied: bool = False  # The shipped sets, and variations of every set.
    fresh: bool = False  # Fresh boxes.
    search: bool = False  # A search of some turns.


PLAIN = Recipe()


@dataclass(frozen=True)
class Job:
    network: Network
    components: ComponentSet
    seed: int
    numbers: range
    noise: float
    recipe: Recipe = PLAIN


@dataclass(frozen=True)
class Examples:
    """What one game teaches."""

    rows: NDArray[np.int16]
    targets: Floats  # A column for each output.
    pairs: NDArray[np.int16]  # Two rows in each, which a search compared.
    leads: Floats  # Of each pair's first row, in points to come.
    margins: Floats  # As they were foreseen: a row for each position, a column for each seat.
    left: Floats  # The share of the game left at each position.
    winners: list[int]
    scores: list[int]
    error: float  # Between the margins and their targets: its root mean square.
    varied: bool


def play_games(job: Job) -> list[Examples]:
    chance = dice(f"training set {job.numbers.start}", job.seed)
    fresh = f"fresh-{_FRESH_BOXES[chance.word() % len(_FRESH_BOXES)]}"
    names = [None] * _OWN_SET + [*SHIPPED] * job.recipe.varied + [fresh] * job.recipe.fresh
    name = names[chance.roll(len(names))]
    components = read_components(name) if name else job.components
    vary = job.recipe.varied and chance.roll(10) < _VARIED_IN_TEN
    if vary:
        components = varied(components, int(chance.word()))
    return [_play(job, components, number, vary) for number in job.numbers]


def _play(job: Job, components: ComponentSet, number: int, vary: bool) -> Examples:
    chance = dice(f"training {number}", job.seed)
    tables = [it for board in components.boards for it in board.players]
    tickets = [players for players in sorted(tables) for _ in range(_SHARES[players])]
    players = tickets[chance.roll(len(tickets))]
    warehouse = "keep" if chance.roll(_KEEP_ONE_IN) == 0 else "refresh"
    # Deals of 128 bits: no match or person will meet one that was trained on.
    deal = (int(chance.word()) << 64) | int(chance.word())
    state = state_of(Game(players, deal, components, warehouse))
    evaluator = Evaluator(state.box, job.network)
    played = play_itself(state, evaluator, chance, job.noise)
    starts = played.turns[chance.roll(_SEARCH_EVERY) :: _SEARCH_EVERY] if job.recipe.search else []
    return _examples(played, list(comparisons(evaluator, starts)), vary)


def _examples(played: Trajectory, compared: list[tuple[bytes, float]], vary: bool) -> Examples:
    seats = played.end.box.seats
    scores = [scoring.total(played.end, seat) for seat in range(seats)]
    known = np.asarray(played.known).reshape(-1, seats, OUTPUTS)
    values = known + np.asarray(played.guesses).reshape(known.shape)
    margins = values[..., 0]
    margins -= margins.mean(axis=1, keepdims=True)
    regrets = np.zeros_like(values)
    regrets[..., 0] = np.asarray(played.regrets).reshape(-1, seats)
    targets = returns(values, regrets, _LAMBDAS, played.deals)
    # The last position is the result, which needs no guess.
    rows = np.frombuffer(b"".join(played.rows[:-seats]), np.int16).reshape(-1, WIDTH)
    # A large table has more positions and more rows for each, all much alike: some will do.
    kept = np.random.default_rng(scores).random(len(rows)) < 2 / seats
    return Examples(
        rows[kept],
        (targets - known[:-1]).reshape(-1, OUTPUTS)[kept].astype(np.float32),
        np.frombuffer(b"".join(pair for pair, _ in compared), np.int16).reshape(-1, 2, WIDTH),
        np.array([lead for _, lead in compared], np.float32),
        margins[:-1].astype(np.float32),
        np.asarray(played.left, np.float32)[:-1],
        members(scoring.winners(played.end)),
        scores,
        float(np.sqrt(np.mean((targets[..., 0] - margins[:-1]) ** 2))),
        vary,
    )


def returns(
    values: NDArray[np.float64],
    regrets: NDArray[np.float64],
    lambdas: NDArray[np.float64],
    deals: list[int],
) -> NDArray[np.float64]:
    """TD(λ) targets for all positions but the last. The regret of each exploring move is added
    back, so that the network learns the value of its best play and not of its experiments.
    The luck of a deal is kept from the positions before it, to which it is mere noise."""
    errors = values[1:] + regrets[1:] - values[:-1]
    targets, later = values[:-1].copy(), np.zeros_like(errors[0])
    for position in reversed(range(len(errors))):
        if position in deals:
            targets[position] += errors[position] + later
        else:
            later = errors[position] + lambdas * later
            targets[position] += later
    return targets
