"""The bots' ladder: matches on deals never trained on, seats rotated, with 95% intervals.

Run it with `python benchmarks/strength.py [RUNG...]`. The master thinks
`--nodes` positions a turn. Plain ISMCTS is given at least ten times the processor time that the
master really takes, and the multiple that it really took is printed.
"""

import argparse
import time
from functools import partial

import numpy as np

import rokoko
from rokoko.bots.baseline import PlainSearch
from rokoko.lab.arena import Match
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import entrant
from rokoko.lab.rates import Rate

# The bot, its rivals, how many games, and the share of them that it should win.
RUNGS = {
    "apprentice": ("apprentice", ["random"], 1000, 0.99),
    "apprentices": ("apprentice", ["apprentice"] * 2, 1002, None),
    "journeyman": ("journeyman", ["apprentice"], 400, 0.85),
    "master": ("master", ["journeyman"], 400, 0.65),
    "three": ("master", ["journeyman"] * 2, 402, 1.4 / 3),
    "four": ("master", ["journeyman"] * 3, 400, 1.4 / 4),
    "five": ("master", ["journeyman"] * 4, 400, 1.4 / 5),
    "ismcts": ("master", ["ISMCTS"], 400, 0.70),
}
TIMES_THE_THOUGHT = 10


class Clocks:
    """Processor time and turns by bot; the first is the one on trial."""

    def __init__(self, bots):
        self.seconds = [0.0] * bots
        self.turns = 0
        self.simulations = 0  # The rival's.

    def run(self, index, think):
        start = time.process_time()
        move = think()
        self.seconds[index] += time.process_time() - start
        return move

    def allow(self):
        """Simulations for the rival's next move: a part of the time that it has in hand.

        It is advanced six turns' time, and a tenth on top, so that it ends not short of its due.
        """
        a_turn = self.seconds[0] / self.turns if self.turns else 0.01
        in_hand = 1.1 * TIMES_THE_THOUGHT * (self.seconds[0] + 6 * a_turn) - self.seconds[1]
        each = self.seconds[1] / self.simulations if self.simulations else 0.01
        count = max(round(in_hand / 6 / max(each, 1e-5)), 2)
        self.simulations += count
        return count


def play(rung, nodes, seed, number):
    """The first bot's share of the win, its score, its rivals' mean, and the clocks."""
    name, rivals, _, _ = RUNGS[rung]
    match = Match((entrant(name),) * (1 + len(rivals)), number + 1, seed)
    seating, clocks = match.seating(number), Clocks(match.players)
    bots = [rokoko.bot(name, match.seed_for("bot", number, 0), nodes=nodes)]
    for index, rival in enumerate(rivals, 1):
        make = PlainSearch if rival == "ISMCTS" else partial(rokoko.bot, rival)
        bots.append(make(match.seed_for("bot", number, index)))
    game = match.deal(number)
    while not game.is_over:
        seat = game.to_move[0]
        index = seating[seat]
        if isinstance(bots[index], PlainSearch) and len(game.legal_moves(seat)) > 1:
            bots[index].nodes = clocks.allow() * PlainSearch.CHOICES_A_TURN
        move = clocks.run(index, partial(bots[index].choose, game, seat))
        clocks.turns += index == 0 and move.startswith("use ")
        game.play(move, seat)
    seat = seating.index(0)
    scores = [score["total"] for score in game.scores()]
    own = scores.pop(seat)
    return (seat in game.winners) / len(game.winners), own, np.mean(scores), clocks


def report(rung, games):
    name, rivals, _, target = RUNGS[rung]
    shares, own, others, clocks = zip(*games, strict=True)
    wins = Rate(sum(shares), len(games))
    low, high = wins.interval
    seconds = [sum(clock.seconds[index] for clock in clocks) for index in (0, 1)]
    turns = sum(clock.turns for clock in clocks)
    aim = f", aim {target:.1%}" if target else ""
    line = (
        f"{name} against {len(rivals)} {rivals[0]}: {wins.value:.1%} ({low:.1%} to {high:.1%})"
        f" of {len(games)} games{aim}; {np.mean(own):.1f} points to"
        f" {np.mean(others):.1f}; {1000 * seconds[0] / turns:.1f} ms a turn"
    )
    if rivals == ["ISMCTS"]:
        line += f"; the rival thought {seconds[1] / seconds[0]:.1f} times as long"
        line += f", {sum(clock.simulations for clock in clocks) / turns:.0f} simulations a turn"
    print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rungs", nargs="*", metavar="RUNG", help=", ".join(RUNGS))
    parser.add_argument("--nodes", type=int, default=1500)
    parser.add_argument("--games", type=int, help="instead of each rung's own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if unknown := set(args.rungs) - set(RUNGS):
        parser.error(f"no such rung: {', '.join(unknown)}")
    with Cluster(args.jobs) as cluster:
        for rung in args.rungs or RUNGS:
            numbers = range(args.games or RUNGS[rung][2])
            report(rung, list(cluster.map(partial(play, rung, args.nodes, args.seed), numbers)))


if __name__ == "__main__":
    main()
