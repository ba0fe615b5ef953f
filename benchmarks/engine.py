"""The engine's speed and size, on one core, beside catanatron and OpenSpiel in the same run.

Run it with `python benchmarks/engine.py`. Ours and the peer's are timed
in turn, several times, in processor time; each figure is the median.
"""

import argparse
import itertools
import random
import statistics
import subprocess
import sys
import time
import tracemalloc

import catanatron
import pyspiel

import rokoko

SEEDS = itertools.count()
HEARTS = pyspiel.load_game("hearts")


def rate(work, seconds):
    """Units a second, where each call of `work` says how many it did."""
    start, units = time.process_time(), 0
    while (elapsed := time.process_time() - start) < seconds:
        units += work()
    return units / elapsed


def our_playouts():
    return sum(rokoko.Game(4, seed).playout(seed) for seed in itertools.islice(SEEDS, 100))


def our_loop():
    game, steps = rokoko.Game(4, next(SEEDS)), 0
    while not game.is_over:
        game.play(random.choice(game.legal_moves()))
        steps += 1
    return steps


def new_catan():
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    return catanatron.Game(players, seed=next(SEEDS))


def catan_playout():
    game = new_catan()
    game.play()
    return len(game.state.actions)


def finish_hearts(state):
    steps = 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        steps += 1
    return steps


def hearts_loop():
    return finish_hearts(HEARTS.new_initial_state())


def hearts_rollouts(rollouts=1000, simulations=4):
    """C++ rollouts from a dealt hand. So shallow a tree shortens each by one move at most."""
    state = HEARTS.new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, next(SEEDS))
    pyspiel.MCTSBot(HEARTS, evaluator, 2.0, simulations, 100, False, 0, False).step(state)
    return rollouts * simulations * finish_hearts(state)


def copies(game):
    def work():
        for _ in range(200):
            game.copy()
        return 200

    return work


def half_played():
    ours = rokoko.Game(4, 1)
    ours = ours.at(ours.playout(1) // 2)
    theirs = new_catan()
    for _ in range(400):
        theirs.play_tick()
    return ours, theirs


def kilobytes_a_game(count=1000):
    rokoko.Game(5, 0)  # The shared set is not counted.
    tracemalloc.start()
    games = [rokoko.Game(5, seed) for seed in range(count)]
    for seed, game in enumerate(games):
        game.playout(seed)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / count / 1000


def seconds_to_start():
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import rokoko; rokoko.Game(4).playout()"], check=True)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="length of each timing")
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    our_game, their_game = half_played()
    print(f"compiled: {rokoko.COMPILED}")
    for name, ours, peer, theirs in [
        ("playout decisions", our_playouts, "catanatron", catan_playout),
        ("playout decisions", our_playouts, "hearts in C++", hearts_rollouts),
        ("Python loop steps", our_loop, "hearts", hearts_loop),
        ("copies", copies(our_game), "catanatron", copies(their_game)),
    ]:
        runs = [(rate(ours, args.seconds), rate(theirs, args.seconds)) for _ in range(args.repeats)]
        our_rate, their_rate = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{name:18}{our_rate:12,.0f}/s  {peer:14}{their_rate:11,.0f}/s"
            f"{our_rate / their_rate:8.1f} times"
        )
    print(f"a finished five-player game: {kilobytes_a_game():.1f} KB")
    start = statistics.median(seconds_to_start() for _ in range(args.repeats))
    print(f"a new process, import and a first game: {start:.2f} s")


if __name__ == "__main__":
    main()
