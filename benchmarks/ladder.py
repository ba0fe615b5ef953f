"""Each level against the one below, and the ratings that follow; and whether forecasts come true.

Run it with `python benchmarks/ladder.py [two|four|named|forecasts]...`. Each deal is played from
every seat, and the deals take the sets of `--components` in turn.
"""

import argparse
from collections import defaultdict
from functools import partial
from itertools import pairwise
from math import log10
from statistics import fmean

import rokoko
from rokoko.bots import LADDER
from rokoko.bots.forecast import forecast
from rokoko.bots.network import in_use
from rokoko.lab.cluster import Cluster

# Each of the named bots that does not search, and a level of about its strength.
PEERS = {"apprentice": "level2", "journeyman": "level10"}


def deal(args, players, number):
    return rokoko.Game(players, 5000 + number, args.components[number % len(args.components)])


def share_won(args, one, others, players, number):
    game, seat = deal(args, players, number // players), number % players
    names = [one if at == seat else others for at in range(players)]
    bots = [rokoko.bot(name, 5 * number + at) for at, name in enumerate(names)]
    while not game.is_over:
        game.play(bots[game.to_move[0]].choose(game))
    return (seat in game.winners) / len(game.winners)


def win_rate(args, *table):
    with Cluster(args.jobs) as cluster:
        return fmean(cluster.map(partial(share_won, args, *table), range(args.games)))


def elo(rate):
    rate = min(max(rate, 0.001), 0.999)
    return 400 * log10(rate / (1 - rate))


def print_steps(args, players):
    lowest, highest = args.levels
    names = list(LADDER)[lowest - 1 : highest]
    rating = LADDER[names[0]].rating
    for below, above in pairwise(names):
        rate = win_rate(args, above, below, players)
        rating += elo(rate)
        line = f"{above} among {players - 1} {below}: {rate:.1%} of {args.games}"
        print(line + (f"; rating {rating:.0f}" if players == 2 else ""), flush=True)


def print_named(args):
    for name, level in PEERS.items():
        rate = win_rate(args, name, level, 2)
        print(f"{name} against {level}: {rate:.1%}; rating {LADDER[level].rating + elo(rate):.0f}")


def print_forecasts(args):
    """At one turn of each round, from what the mover may know. The players are journeymen with the
    master's network."""
    chances, misses = [], defaultdict(list)
    for number in range(args.games):
        game, made = deal(args, 2 + number // len(args.components) % 4, number), []
        bot = rokoko.bot("journeyman", 1, weights=in_use(game.components))
        while not game.is_over:
            if game.step == "use" and (game.move_count + number) % (3 * game.players) == 0:
                made.append((forecast(game, game.to_move[0]), game.scores()))
            game.play(bot.choose(game))
        scores = game.scores()
        for seen, then in made:
            for seat in range(game.players):
                chances.append((seen.chances[seat], (seat in game.winners) / len(game.winners)))
                for part, points in scores[seat].items():
                    misses[part].append(
                        (seen.points[seat][part] - points, then[seat][part] - points)
                    )
    print_tenths("winning", chances)
    for part, pairs in misses.items():
        ours, plain = (fmean(map(abs, errors)) for errors in zip(*pairs, strict=True))
        print(f"{part}: off by {ours:.1f} points; the score as it stood, by {plain:.1f}")


def print_tenths(title, pairs):
    tenths = defaultdict(list)
    for chance, outcome in pairs:
        tenths[min(int(10 * chance), 9)].append((chance, outcome))
    for _, found in sorted(tenths.items()):
        said, happened = map(fmean, zip(*found, strict=True))
        print(f"{title}: said {said:.1%}, happened {happened:.1%}, of {len(found)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["two", "four", "named", "forecasts"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--levels", type=int, nargs=2, default=[1, len(LADDER)])
    parser.add_argument("--components", nargs="+", default=["standard", "balanced"])
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    for part in args.parts:
        if part in ("two", "four"):
            print_steps(args, 2 if part == "two" else 4)
        else:
            {"named": print_named, "forecasts": print_forecasts}[part](args)


if __name__ == "__main__":
    main()
