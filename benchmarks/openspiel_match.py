"""The master against OpenSpiel's Python ISMCTS, with the same think time, inside OpenSpiel.

python benchmarks/openspiel_match.py [--games 100] [--seconds 0.08]

ISMCTS is helped where its settings allow: its random rollouts run in the compiled engine, and it
reuses a few resampled worlds. It then searches many times as much as with OpenSpiel's defaults.
"""

import argparse
import random
import time
from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import rokoko
import rokoko.openspiel
from rokoko.lab.cluster import Cluster
from rokoko.lab.rates import Rate

CHOICES_A_TURN = 3  # The moves of a turn that have a choice, on average.
WORLDS = 3


class CompiledRollouts(mcts.RandomRolloutEvaluator):
    def __init__(self, seed):
        super().__init__()
        self.chance = random.Random(seed)

    def evaluate(self, state):
        world = state.sample(state.current_player(), self.chance.getrandbits(64))
        world.playout(self.chance.getrandbits(64))
        return [(seat in world.winners) * 2 / len(world.winners) - 1 for seat in range(2)]


class OutOfTime(Exception):
    pass


class TimedISMCTS(ismcts.ISMCTSBot):
    """Stops by the clock, where OpenSpiel's stops by a count."""

    simulations = 0

    def choose(self, state, seconds):
        self.deadline, self.least = time.perf_counter() + seconds, self.simulations + 2
        try:
            return self.step(state)
        except OutOfTime:
            policy = self.get_final_policy(state, self.lookup_node(state))
            return max(policy, key=lambda entry: entry[1])[0]

    def sample_root_state(self, state):
        if self.simulations >= self.least and time.perf_counter() > self.deadline:
            raise OutOfTime
        self.simulations += 1
        return super().sample_root_state(state)


def play(name, seconds, number):
    """Each deal's seed is played from both seats."""
    game, ours = pyspiel.load_game("rokoko", {"players": 2}), number % 2
    deal = random.Random(f"openspiel match {number // 2}")
    bot = rokoko.bot(name, seed=number, seconds=seconds)
    chance = np.random.RandomState(number)
    theirs = TimedISMCTS(game, CompiledRollouts(number), 1.4, 10**9, WORLDS, chance)
    state, thought = game.new_initial_state(), [0.0, 0.0]
    while not state.is_terminal():
        seat, start = state.current_player(), time.perf_counter()
        if state.is_chance_node():
            state.apply_action(deal.choice(state.legal_actions()))
            continue
        if seat == ours:
            action = state.string_to_action(bot.choose(state.sample(seat, number), seat))
        else:
            action = theirs.choose(state, seconds / CHOICES_A_TURN)
        thought[seat != ours] += time.perf_counter() - start
        state.apply_action(action)
    scores = [sheet["total"] for sheet in state.sample(0).scores()]
    share = (state.returns()[ours] + 1) / 2
    return share, scores[ours], scores[1 - ours], *thought, theirs.simulations


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.08, help="for a turn")
    parser.add_argument("--bot", default="master")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with Cluster(options.jobs) as cluster:
        job = partial(play, options.bot, options.seconds)
        games = np.array(list(cluster.map(job, range(options.games))))
    wins = Rate(games[:, 0].sum(), len(games))
    _, ours, theirs, our_time, their_time, simulations = games.mean(axis=0)
    low, high = wins.interval
    print(f"{options.bot} wins {wins.hits:g} of {wins.tries} ({low:.1%} to {high:.1%})")
    print(f"mean score {ours:.1f} to {theirs:.1f}")
    print(f"seconds thought a game: {our_time:.2f} to {their_time:.2f}")
    print(f"ISMCTS simulations a game: {simulations:,.0f}")


if __name__ == "__main__":
    main()
