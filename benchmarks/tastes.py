"""Whether each level's taste shows, its first hand varies, and its strength is the last release's.

Run it with `python benchmarks/tastes.py [habits|hands|strength]...`. The deals alternate between
the two shipped sets.
"""

import argparse
import random
from collections import Counter
from statistics import fmean

from ladder import deal
from release import Player, Release, add_argument

import rokoko
from rokoko.bots import LADDER
from rokoko.game.turns import take_turn
from rokoko.lab.rates import RateByDeal

WEAK = [name for name, level in LADDER.items() if level.temperature]
RICH = 20  # The hoarder's habit is to begin a turn with this many livres or more.
FEWER_NODES = 800  # For the top levels, which would take hours.


def print_habits(games, sizes):
    """Among weak levels drawn at random."""
    chance, seated, played = random.Random(1), Counter(), {name: Counter() for name in WEAK}
    for number in range(games):
        game = deal(chance.choice(sizes), number)
        names = chance.sample(WEAK, game.players)
        bots = [rokoko.bot(name, 5 * number + seat) for seat, name in enumerate(names)]
        while not game.is_over:
            seat = game.to_move[0]
            if game.step == "use" and game.view(seat)["players"][seat]["livres"] >= RICH:
                played[names[seat]]["rich"] += 1
            played[names[seat]].update(take_turn(game, seat, bots[seat].choose))
        seated.update(names)
    for name in WEAK:
        habit = LADDER[name].taste.moves or ("rich",)
        a_game = {
            who: sum(n for move, n in moves.items() if move.startswith(habit)) / seated[who]
            for who, moves in played.items()
        }
        own, others = a_game.pop(name), fmean(a_game.values())
        figures = f"{own:.2f} a game, the others {others:.2f}: {own / others:.2f} times"
        print(f"{name}, {' or '.join(habit)}: {figures}", flush=True)


def print_hands(name, deals):
    """The worst case over the sets and the sizes of table. Cards that are alike count as one."""
    shares = []
    for players, box in ((n, box) for n in (2, 3, 4, 5) for box in ("standard", "balanced")):
        hands = Counter()
        for seed in range(deals):
            game = rokoko.Game(players, seed, box)
            faces = {f"pick {it.id}": (it.rank, str(it.bonus)) for it in game.components.cards}
            picks = take_turn(game, 0, rokoko.bot(name, seed, nodes=FEWER_NODES).choose)
            hands[tuple(sorted(map(faces.get, picks)))] += 1
        shares.append(max(hands.values()) / deals)
    print(f"{name}: its favourite first hand in at most {max(shares):.0%} of deals", flush=True)


def print_strength(name, games, release):
    wins, ours = RateByDeal(size=2), Player()
    nodes = FEWER_NODES if LADDER[name].nodes else None
    for number in range(games):
        seed, seat = 9000 + number // 2, number % 2
        table = 2, seed, "balanced" if seed % 2 else "standard"
        ours.sit(*table, nodes, name)
        release.ask("sit", *table, nodes, name)
        game, unseen = ours.game, []
        while not game.is_over:
            mover = game.to_move[0]
            if mover == seat:
                unseen += [(seat, move) for move in ours.turn([], seat)]
            else:
                for move in release.ask("turn", unseen, mover):
                    game.play(move, mover)
                unseen = []
        wins.add((seat in game.winners) / len(game.winners))
    low, high = wins.interval
    print(f"{name}: {wins.value:.1%} ({low:.1%} to {high:.1%}) of {games} games", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["habits", "hands", "strength"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--levels", type=int, nargs=2, default=[1, 12])
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5], help="for habits")
    add_argument(parser)
    args = parser.parse_args()
    names = list(LADDER)[args.levels[0] - 1 : args.levels[1]]
    if "habits" in args.parts:
        print_habits(args.games, args.players)
    if "hands" in args.parts:
        for name in names:
            print_hands(name, args.games // 5)
    if "strength" in args.parts:
        with Release(args.release) as release:
            for name in names:
                print_strength(name, args.games, release)


if __name__ == "__main__":
    main()
