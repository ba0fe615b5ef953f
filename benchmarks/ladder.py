"""Each level against the one below, and the ratings that follow; and whether forecasts come true.

Run it with `python benchmarks/ladder.py [two|four|named|forecasts]...`. Each deal is played from
every seat, and the deals alternate between the two shipped sets.
"""

import argparse
from collections import defaultdict
from itertools import pairwise
from math import log10
from statistics import fmean

import rokoko
from rokoko.bots import LADDER
from rokoko.bots.forecast import forecast

# Each of the named bots that does not search, and a level of about its strength.
PEERS = {"apprentice": "level2", "journeyman": "level10"}


def deal(players, number):
    return rokoko.Game(players, 5000 + number, "balanced" if number % 2 else "standard")


def win_rate(one, others, players, games):
    wins = 0.0
    for number in range(games):
        game, seat = deal(players, number // players), number % players
        names = [one if at == seat else others for at in range(players)]
        bots = [rokoko.bot(name, 5 * number + at) for at, name in enumerate(names)]
        while not game.is_over:
            game.play(bots[game.to_move[0]].choose(game))
        wins += (seat in game.winners) / len(game.winners)
    return wins / games


def elo(rate):
    rate = min(max(rate, 0.001), 0.999)
    return 400 * log10(rate / (1 - rate))


def print_steps(players, games, lowest, highest):
    names = list(LADDER)[lowest - 1 : highest]
    rating = LADDER[names[0]].rating
    for below, above in pairwise(names):
        rate = win_rate(above, below, players, games)
        rating += elo(rate)
        line = f"{above} among {players - 1} {below}: {rate:.1%} of {games}"
        print(line + (f"; rating {rating:.0f}" if players == 2 else ""), flush=True)


def print_named(games):
    for name, level in PEERS.items():
        rate = win_rate(name, level, 2, games)
        print(f"{name} against {level}: {rate:.1%}; rating {LADDER[level].rating + elo(rate):.0f}")


def print_forecasts(games):
    """Between journeymen, at one turn of each round, from what the mover may know."""
    chances, misses = [], defaultdict(list)
    for number in range(games):
        game, bot, made = deal(2 + number // 2 % 4, number), rokoko.bot("journeyman", 1), []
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
    args = parser.parse_args()
    for part in args.parts:
        if part in ("two", "four"):
            print_steps(2 if part == "two" else 4, args.games, *args.levels)
        else:
            {"named": print_named, "forecasts": print_forecasts}[part](args.games)


if __name__ == "__main__":
    main()
