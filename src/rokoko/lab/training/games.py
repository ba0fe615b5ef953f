"""The workers' job: play games, and turn them into rows and the values to learn for them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rokoko.bots.native.judge import Judge
from rokoko.bots.native.selfplay import Played, play_itself
from rokoko.bots.network import Floats, Network, one_thread, rows_in
from rokoko.components import ComponentSet
from rokoko.engine.chance import dice
from rokoko.game.game import Game, state_of

# How much of a position's target comes from later positions rather than the next one.
LAMBDA = 0.8
# How often each size of table is played. A game of five costs seven times a game of two.
_SHARES = {2: 76, 3: 13, 4: 8, 5: 3}


@dataclass(frozen=True)
class Job:
    network: Network
    components: ComponentSet
    seed: int
    numbers: range
    noise: float


@dataclass(frozen=True)
class Lesson:
    """What one game teaches."""

    rows: NDArray[np.int16]
    targets: Floats
    margins: Floats  # As they were foreseen: a row for each position, a column for each seat.
    left: Floats  # The share of the game left at each position.
    winners: list[int]
    scores: list[int]
    error: float  # Between what was foreseen and the targets: its root mean square.


def play_games(job: Job) -> list[Lesson]:
    with one_thread():
        return [_lesson(_play(job, number), job.network) for number in job.numbers]


def _play(job: Job, number: int) -> Played:
    chance = dice(f"training {number}", job.seed)
    tables = [it for board in job.components.boards for it in board.players]
    tickets = [players for players in sorted(tables) for _ in range(_SHARES[players])]
    players = tickets[chance.roll(len(tickets))]
    warehouse = "keep" if chance.roll(4) == 0 else "refresh"
    # Deals of 128 bits: no match or person will meet one that was trained on.
    deal = (int(chance.word()) << 64) | int(chance.word())
    state = state_of(Game(players, deal, job.components, warehouse))
    return play_itself(state, Judge(state.box, job.network.evaluate), chance, job.noise)


def _lesson(played: Played, network: Network) -> Lesson:
    seats = len(played.scores)
    rows = rows_in(played.cells)
    known = np.asarray(played.known).reshape(-1, seats)
    margins = known + network.guess(rows).reshape(-1, seats)
    margins -= margins.mean(axis=1, keepdims=True)
    regrets = np.asarray(played.regrets).reshape(-1, seats)[1:]
    targets = returns(margins, regrets, np.array(played.result))
    # A large table has more positions and more rows for each, all much alike: some will do.
    kept = np.random.default_rng(played.scores).random(len(rows)) < 2 / seats
    return Lesson(
        rows[kept],
        (targets - known).ravel()[kept].astype(np.float32),
        margins.astype(np.float32),
        np.array(played.left, np.float32),
        played.winners,
        played.scores,
        float(np.sqrt(np.mean((targets - margins) ** 2))),
    )


def returns(
    margins: NDArray[np.float64], regrets: NDArray[np.float64], result: NDArray[np.float64]
) -> NDArray[np.float64]:
    """TD(λ) targets. What exploring cost after each position is given back, so that the
    network learns the worth of its best play and not of its experiments."""
    targets = np.empty_like(margins)
    following = result
    for position in reversed(range(len(margins))):
        targets[position] = following + regrets[position]
        following = LAMBDA * targets[position] + (1 - LAMBDA) * margins[position]
    return targets
