"""Training: play a generation of games with the latest network, learn from them, and again."""

import time
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from rokoko.bots.native.layout import OUTPUTS, WIDTH
from rokoko.components import ComponentSet
from rokoko.components.fields import quote
from rokoko.errors import InputError, reason
from rokoko.game.game import seed_from
from rokoko.lab.cluster import Cluster, cores
from rokoko.lab.training.calibration import Calibration
from rokoko.lab.training.checkpoint import RATE, Checkpoint, read_checkpoint, signature
from rokoko.lab.training.games import PLAIN, Examples, Job, Recipe, play_games
from rokoko.lab.training.learner import Learner
from rokoko.lab.training.model import Model
from rokoko.lab.training.replay import Replay

MAX_GAMES = 10**9
HIDDEN = (192, 48)
GENERATION = 128
_GAMES_A_JOB = 2
_BATCH = 2048
_REUSE = 2  # How often a row is learnt from, on average.
_REPLAY_ROWS = 400_000
# From trained weights. At the full rate they play worse at first, and are slow to recover.
_GENTLE_RATE = 0.00015
_MOST_RATE = 0.01
_REFIT_EVERY = 16 * GENERATION
_SAVE_SECONDS = 30


@dataclass(frozen=True)
class Progress:
    games: int  # Played so far, over all runs.
    mean_score: float
    error: float  # In points, on the latest games before they were learnt from.


class Training:
    """Goes on from the folder's checkpoint, or starts from `start`, or from nothing.

    `rate` and `widen` count only for a start.
    The games and the weights depend on the seed, not on how many workers there are.
    """

    def __init__(
        self,
        folder: Path,
        components: ComponentSet,
        games: int,
        seed: int | None = None,
        start: Model | None = None,
        recipe: Recipe = PLAIN,
        rate: float | None = None,
        widen: bool = False,
    ) -> None:
        if not 1 <= games <= MAX_GAMES:
            found = quote(games)
            raise InputError(reason("lab.out_of_range", most=MAX_GAMES, found=found), "games")
        if rate is not None and not 0 < rate <= _MOST_RATE:
            raise InputError(reason("train.bad_rate", most=str(_MOST_RATE)), "rate")
        checkpoint = read_checkpoint(folder)
        if checkpoint is None:
            seed = seed_from(seed or 0)
            model = deepcopy(start) or Model.untrained(HIDDEN, abs(seed))
            if widen:
                model.widen()
            rate = rate or (RATE if start is None else _GENTLE_RATE)
            checkpoint = Checkpoint(Learner(model), seed, signature(components), 0, rate)
            checkpoint.save(folder)
        elif checkpoint.components != signature(components):
            raise InputError(reason("train.other_set"), str(folder))
        elif seed not in (None, checkpoint.seed):
            raise InputError(reason("train.other_seed", seed=checkpoint.seed), str(folder))
        self.checkpoint = checkpoint
        self._folder = folder
        self._components = components
        self._games = games
        self._recipe = recipe
        self._replay = Replay(_REPLAY_ROWS, (WIDTH,), (OUTPUTS,))
        self._compared = Replay(_REPLAY_ROWS, (2, WIDTH), ())
        self._calibration = Calibration()

    def generations(self, cluster: Cluster) -> Generator[Progress, None, None]:
        """Saves now and then, and at the end, however that comes."""
        checkpoint = self.checkpoint
        saved = time.monotonic()

        def play(jobs: list[Job]) -> list[Examples]:
            return [examples for played in cluster.map(play_games, jobs) for examples in played]

        try:
            # The workers play the next generation while this process learns from the last.
            with threadpool_limits(1 + cores() // 4, "blas"), ThreadPoolExecutor(1) as meanwhile:
                playing = meanwhile.submit(play, self._jobs(checkpoint.games))
                while played := playing.result():
                    playing = meanwhile.submit(play, self._jobs(checkpoint.games + len(played)))
                    progress = self._learn(played)
                    if time.monotonic() > saved + _SAVE_SECONDS:
                        checkpoint.save(self._folder)
                        saved = time.monotonic()
                    yield progress
        finally:
            checkpoint.save(self._folder)

    def _left(self) -> float:
        return max(1 - self.checkpoint.games / self._games, 0)

    def _jobs(self, first: int) -> list[Job]:
        checkpoint = self.checkpoint
        numbers = range(first, min(first + GENERATION, self._games))
        noise = 0.15 + 0.35 * self._left() + 0.6 * self._left() ** 20
        network, seed = checkpoint.learner.average.network(), checkpoint.seed
        shares = [numbers[at : at + _GAMES_A_JOB] for at in range(0, len(numbers), _GAMES_A_JOB)]
        return [Job(network, self._components, seed, it, noise, self._recipe) for it in shares]

    def _learn(self, played: list[Examples]) -> Progress:
        checkpoint = self.checkpoint
        learner = checkpoint.learner
        chance = np.random.default_rng([abs(checkpoint.seed), checkpoint.games])
        for examples in played:
            self._replay.add(examples.rows, examples.targets)
            self._compared.add(examples.pairs, examples.leads)
            self._calibration.add(examples, chance)
        rows = sum(len(examples.targets) for examples in played)
        # Early games are soon out of date.
        latest = rows * (2 + checkpoint.games // (4 * GENERATION))
        rate = checkpoint.rate * (0.05 + 0.95 * self._left())
        # After a restart there are few rows, and a network would learn those by heart.
        rate *= min(2 * len(self._replay) / min(latest, _REPLAY_ROWS), 1) ** 2
        for _ in range(1 + _REUSE * rows // _BATCH):
            batch, targets = self._replay.draw(_BATCH, latest, chance)
            pairs, leads = self._compared.draw(_BATCH, latest, chance)
            batch = np.concatenate([batch, pairs.reshape(-1, WIDTH)])
            learner.learn(batch, targets, rate, RATE / checkpoint.rate, leads)
        checkpoint.games += len(played)
        if checkpoint.games % _REFIT_EVERY < GENERATION or checkpoint.games == self._games:
            self._calibration.refit(learner.average.spreads)
        scores = [score for examples in played for score in examples.scores]
        error = np.mean([examples.error for examples in played])
        return Progress(checkpoint.games, float(np.mean(scores)), float(error))
