"""The master's speed, memory and timekeeping, and the speed of self-play.

Run it with `python benchmarks/bots.py`. The peer is the engine's own loop of random moves
from Python, timed in the same run. `--profile` prints where a search's time goes: all that is
compiled shows as the time of `search` itself.
"""

import argparse
import cProfile
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rokoko.bots.native.judge import Judge

import rokoko
from rokoko.bots.native.search import MOST_POSITIONS, Search
from rokoko.bots.network import one_thread, shipped
from rokoko.components import standard
from rokoko.engine.chance import dice
from rokoko.game.game import state_of
from rokoko.game.turns import turns_of
from rokoko.lab.cluster import Cluster
from rokoko.lab.training.games import Job, play_games
from rokoko.lab.training.run import Training


def round_starts(players, rounds=(2, 4, 6)):
    """The first turn of those rounds, in a game between journeymen."""
    game, bot, found = rokoko.Game(players, 1), rokoko.bot("journeyman", 1), {}
    while len(found) < len(rounds):
        view = game.view(None)
        if view["round"] in rounds and view["step"] == "use":
            found.setdefault(view["round"], game.copy())
        game.play(bot.choose(game))
    return list(found.values())


def search(game, positions):
    """How many positions were judged."""
    state = state_of(game)
    judge = Judge(state.box, shipped().evaluate)
    with one_thread():
        Search(judge, dice("benchmark", 1), positions, 0.0).best_turns(state, state.seat, 3, [])
    return judge.positions


def random_moves(games):
    moves = 0
    for seed in range(games):
        game = rokoko.Game(4, seed)
        while not game.is_over:
            game.play(random.choice(game.legal_moves()))
            moves += 1
    return moves


def rate(work, *arguments):
    start = time.process_time()
    return work(*arguments) / (time.process_time() - start)


def print_search_speed():
    for players in (2, 3, 4, 5):
        games = round_starts(players)
        ours = rate(lambda games: sum(search(game, 80_000) for game in games), games)
        peer = rate(random_moves, 1000)
        print(f"search, {players} players: {ours:,.0f} positions/s; ", end="")
        print(f"one costs {peer / ours:.1f} random moves from Python")


def print_peak_memory(players):
    """In a process of its own, since a peak never comes down."""
    import resource

    def megabytes():
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak / (1e6 if sys.platform == "darwin" else 1e3)

    game = round_starts(players)[1]
    before = megabytes()
    positions = search(game, MOST_POSITIONS)
    print(f"the largest search, {players} players, {positions:,} positions: ", end="")
    print(f"{megabytes() - before:.0f} MB, and {megabytes():.0f} MB for the whole process")


def print_timekeeping(seconds, turns):
    """With one bot throughout, and with a new one for each move, as a server may ask."""
    for anew in (False, True):
        game, bot, by_move = rokoko.Game(3, 2), None, []
        while len(ended := turns_of(game)) < turns:
            bot = rokoko.bot("master", 1, seconds) if anew or not bot else bot
            start = time.perf_counter()
            game.play(bot.choose(game))
            by_move.append(time.perf_counter() - start)
        taken = [sum(by_move[turn.at : turn.end]) for turn in ended]
        who = "a new bot each move" if anew else "one bot"
        mean = sum(taken) / len(taken)
        print(f"seconds={seconds}, {who}: a turn takes {mean:.3f} s, at most {max(taken):.3f} s")


def print_self_play_speed(games, jobs):
    """Training's own games, with nothing learnt from them."""
    work = [Job(shipped(), standard(), 1, range(at, at + 4), 0.3) for at in range(0, games, 4)]
    with Cluster(jobs) as cluster:
        list(cluster.map(play_games, work[:jobs]))
        start = time.perf_counter()
        played = sum(map(len, cluster.map(play_games, work)))
        hourly = 3600 * played / (time.perf_counter() - start)
    print(f"self-play, 2-5 players, {jobs} processes: {hourly:,.0f} games an hour")


def print_training_speed(games, jobs):
    with tempfile.TemporaryDirectory() as folder, Cluster(jobs) as cluster:
        training = Training(Path(folder), standard(), games, 1, shipped())
        generations = training.generations(cluster)
        first, start = next(generations).games, time.perf_counter()
        *_, last = generations
        hourly = 3600 * (last.games - first) / (time.perf_counter() - start)
    print(f"self-play with learning, 2-5 players, {jobs} processes: {hourly:,.0f} games an hour")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.25, help="a turn, for timekeeping")
    parser.add_argument("--profile", action="store_true")
    parser.add_argument("--memory", type=int, metavar="PLAYERS", help="only that figure")
    args = parser.parse_args()
    if args.memory:
        print_peak_memory(args.memory)
        return
    if args.profile:
        with cProfile.Profile() as profile:
            search(round_starts(2)[1], 200_000)
        profile.print_stats("tottime")
        return
    print(f"compiled: {rokoko.COMPILED}")
    print_timekeeping(args.seconds, 30)
    if rokoko.COMPILED:
        # First, while this process is small: a child starts with its parent's peak.
        for players in () if sys.platform == "win32" else (2, 5):
            sys.stdout.flush()
            subprocess.run([sys.executable, __file__, "--memory", str(players)], check=True)
        print_search_speed()
        print_self_play_speed(768, 2)
        print_training_speed(768, 2)


if __name__ == "__main__":
    main()
