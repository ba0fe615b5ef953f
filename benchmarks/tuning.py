"""Tunes the master's search by SPSA, and judges a change by a sequential test.

    python benchmarks/tuning.py spsa [NAME=VALUE,...]
    python benchmarks/tuning.py sprt exploration=2,history=1.5 --against weights=old.npz

A game tells one bit and takes seconds, so SPSA does not play games. It lowers the regret of single
turns: the points that they give away, as a far longer search judges them. Only `sprt` admits what
it finds. Both sides of that are the master, but for the constants and weights that are named.
"""

import argparse
import random
from functools import partial
from math import exp, log
from statistics import fmean

import rokoko
from rokoko.bots import learned
from rokoko.bots.native.chances import lead
from rokoko.bots.native.endgame import turns_left
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import MOST_NODES, Limits
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.search import Search
from rokoko.bots.native.tuning import Tuning
from rokoko.bots.network import in_use
from rokoko.engine.chance import dice
from rokoko.engine.sampling import sample
from rokoko.game.game import state_of
from rokoko.game.turns import take_turn
from rokoko.lab.cluster import Cluster
from rokoko.lab.rates import RateByDeal
from rokoko.lab.sprt import Sprt

NAMES = ["turns", "worlds", "hopeless", "prior_temperature", "backup_temperature", "exploration"]
NAMES += ["history", "caution", "own", "doubt"]
CONSTANTS = {name: getattr(learned.MASTER, name) for name in NAMES}
WORST_REGRET = 2.5
PERTURBATION, STEP = 0.45, 9.0  # Of a constant's logarithm; for each point of the gradient.


def deal(args, number):
    box = f"fresh-{1_000_000 + number}" if args.components == "fresh" else args.components
    return rokoko.Game(2, args.seed + number, box)


def side_of(typed):
    """Its weights, if it names any, and its constants."""
    changes = dict(it.split("=") for it in typed.split(",") if it)
    weights = changes.pop("weights", None)
    return weights, CONSTANTS | {name: float(it) for name, it in changes.items()}


def search_of(game, seed, nodes, **constants):
    seat, chance = game.to_move[0], dice("tuning", seed)
    world = sample(state_of(game), seat, chance)
    tuning = Tuning(**CONSTANTS | constants)
    picker = MovePicker(
        Evaluator(world.box, in_use(game.components)), Limits(nodes, 0.0), tuning=tuning
    )
    return Search(picker, world, seat, chance), picker, world


def judged(args, number):
    """A position from a game, and the regret of each of its best turns."""
    game, bot, chance = deal(args, number), rokoko.bot("level9", number), random.Random(number)
    for _ in range(chance.randrange(66)):
        if turns_left(state_of(game)) > 5:
            take_turn(game, game.to_move[0], bot.choose)
    _, picker, world = search_of(game, number, MOST_NODES)
    picker.generator.thorough = True
    turns = picker.whole_turns(world, game.to_move[0], 16)

    def worths(turns, nodes, worlds):
        nodes *= len(turns)
        even = {"turns": 0, "hopeless": -9, "history": 2.2, "doubt": 0}
        even["worlds"] = worlds / nodes**0.5
        search, *_ = search_of(game, nodes + number, nodes, **even)
        moves = [search.root_move(turn) for turn in turns]
        search.best_turns(0, moves)
        return {tuple(it.path): lead(it.margins, it.seat, it.spread) for it in moves}

    roughly = worths(turns, 4000, 3.5)
    closely = worths(sorted(turns, key=lambda it: -roughly[tuple(it.path)])[:5], 35_000, 7.5)
    shift = fmean(worth - roughly[path] for path, worth in closely.items())
    found = {path: worth + shift for path, worth in roughly.items()} | closely
    return game, {path: max(max(closely.values()) - it, 0) for path, it in found.items()}


def regret(nodes, constants, job):
    seed, (game, regrets) = job
    search, *_ = search_of(game, seed, nodes, **constants)
    return min(regrets.get(tuple(search.best_turns(1, [])[0].path), 1.0), WORST_REGRET)


def gradient(nodes, constants, job):
    chance = random.Random(job[0])
    signs = {name: chance.choice((-1, 1)) for name in constants}
    up, down = (
        regret(nodes, {it: constants[it] * exp(way * signs[it]) for it in constants}, job)
        for way in (PERTURBATION, -PERTURBATION)
    )
    return {name: (up - down) * sign for name, sign in signs.items()}


def spsa(args, cluster):
    positions = list(cluster.map(partial(judged, args), range(args.positions)))
    (_, start), chance = side_of(args.first), random.Random(1)
    names = [it for it in NAMES if start[it]]  # A factor cannot move one that is 0.
    steps = [{name: start[name] for name in names}]
    for _ in range(args.steps):
        jobs = [(chance.getrandbits(60), it) for it in chance.choices(positions, k=args.batch)]
        slopes = list(cluster.map(partial(gradient, args.nodes, steps[-1]), jobs))
        moves = {name: STEP * fmean(it[name] for it in slopes) for name in names}
        steps.append({it: steps[-1][it] * exp(-max(min(moves[it], 0.2), -0.2)) for it in names})
    last = steps[2 * len(steps) // 3 :]
    tuned = {name: exp(fmean(log(it[name]) for it in last)) for name in names}
    for constants in (CONSTANTS, tuned):
        mean = fmean(cluster.map(partial(regret, args.nodes, constants), enumerate(positions)))
        print(f"regret {mean:.3f}:", ",".join(f"{k}={v:.3g}" for k, v in constants.items()))


def play(args, number):
    """The first side's share of the win."""
    game, seat = deal(args, number // 2), number % 2
    bots, tunings = {}, {}
    for at, side in ((seat, args.first), (1 - seat, args.against)):
        weights, constants = side_of(side)
        bots[at] = rokoko.bot("master", number, None, args.nodes, weights)
        tunings[at] = Tuning(**constants)
    while not game.is_over:
        learned.MASTER = tunings[game.to_move[0]]
        game.play(bots[game.to_move[0]].choose(game))
    return (seat in game.winners) / len(game.winners)


def sprt(args, cluster):
    wins, verdict = RateByDeal(size=2), None
    for games, share in enumerate(cluster.map(partial(play, args), range(args.games)), 1):
        wins.add(share)
        if games % 2 == 0 and (verdict := args.sprt.verdict(wins)):
            break
    print(f"{verdict or 'undecided'}: {wins.value:.1%} of {games} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["spsa", "sprt"])
    parser.add_argument("first", nargs="?", default="", metavar="NAME=VALUE,...")
    parser.add_argument("--against", default="", metavar="NAME=VALUE,...")
    parser.add_argument("--components", default="balanced", help='a set, or "fresh" for many')
    parser.add_argument("--nodes", type=int, default=15_000)
    parser.add_argument("--positions", type=int, default=1500)
    parser.add_argument("--steps", type=int, default=24)
    parser.add_argument("--batch", type=int, default=800, help="pairs of searches for a step")
    parser.add_argument("--sprt", type=Sprt.read, default="0,30", metavar="LOW,HIGH")
    parser.add_argument("--games", type=int, default=2000, help="at most")
    parser.add_argument("--seed", type=int, default=5_000_000, help="of the first deal")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with Cluster(args.jobs) as cluster:
        {"spsa": spsa, "sprt": sprt}[args.job](args, cluster)


if __name__ == "__main__":
    main()
