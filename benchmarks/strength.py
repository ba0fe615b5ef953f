"""The master against that of the last release, at equal processor time.

Run it with `python benchmarks/strength.py [MATCH...]`. Each deal is played from every seat. Both
sides think by nodes, which are set before each game so that a turn takes them `--seconds`; so a
busy machine favours neither. A line is printed as the games go, and Ctrl-C loses nothing.
"""

import argparse
from functools import cache, partial
from statistics import fmean

from release import Player, Release, add_argument, installed

import rokoko
from rokoko.components import read_components
from rokoko.lab.cluster import Cluster
from rokoko.lab.rates import RateByDeal

# The players and the set. Training meets no fresh box with a number as low as a deal's.
MATCHES = {
    "two": (2, "balanced"),
    "fresh": (2, "fresh-{deal}"),
    "four": (4, "balanced"),
    "standard": (2, "standard"),
}


class Clock:
    def __init__(self):
        self._turns = 0
        self._a_node = 3e-6  # Seconds, for each node of the budget. A first guess.

    def nodes(self, seconds):
        return round(seconds / self._a_node)

    def add(self, nodes, seconds, turns):
        self._turns += turns
        self._a_node += (seconds / turns / nodes - self._a_node) * max(turns / self._turns, 0.2)


@cache
def in_this_process(python, _match):
    return Release(python), (Clock(), Clock())


def play(match, args, number):
    """Our share of the win, our lead over the rivals' mean, and each side's seconds a turn."""
    release, clocks = in_this_process(args.release, match)
    players, name = MATCHES[match]
    deal, seat = args.seed + number // players, number % players
    ours, table = Player(), (players, deal, read_components(name.format(deal=deal)).data())
    nodes = [clock.nodes(args.seconds) for clock in clocks]
    ours.sit(*table, nodes[0])
    release.ask("sit", *table, nodes[1])
    game, taken, turns = rokoko.Game(*table), [0.0, 0.0], [0, 0]
    while not game.is_over:
        mover = game.to_move[0]
        side = int(mover != seat)
        asked = game.moves, mover
        move, time = release.ask("choose", *asked) if side else ours.choose(*asked)
        game.play(move, mover)
        taken[side] += time
        hand_chosen = move.startswith("pick") and game.to_move[:1] != [mover]
        turns[side] += move.startswith("use") or hand_chosen
    for side, clock in enumerate(clocks):
        clock.add(nodes[side], taken[side], turns[side])
    scores = [score["total"] for score in game.scores()]
    lead = scores.pop(seat) - fmean(scores)
    return (
        (seat in game.winners) / len(game.winners),
        lead,
        taken[0] / turns[0],
        taken[1] / turns[1],
    )


def report(match, wins, results):
    _, lead, ours, theirs = map(fmean, zip(*results, strict=True))
    low, high = wins.interval
    print(
        f"{match}: {wins.value:.1%} ({low:.1%} to {high:.1%}) of {len(results)} games; "
        f"{lead:+.1f} points; {1000 * ours:.1f} ms a turn to {1000 * theirs:.1f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--seconds", type=float, default=0.05, help="for a turn")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1000, help="of the first deal")
    parser.add_argument("--jobs", type=int)
    add_argument(parser)
    args = parser.parse_args()
    if unknown := set(args.matches) - set(MATCHES):
        parser.error(f"no such match: {', '.join(unknown)}")
    args.release = args.release or installed()
    with Cluster(args.jobs) as cluster:
        for match in args.matches or MATCHES:
            wins, results = RateByDeal(size=MATCHES[match][0]), []
            for result in cluster.map(partial(play, match, args), range(args.games)):
                wins.add(result[0])
                results.append(result)
                if len(results) % 60 == 0 or len(results) == args.games:
                    report(match, wins, results)


if __name__ == "__main__":
    main()
