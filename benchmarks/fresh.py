"""How fair the seats are in fresh boxes: `python benchmarks/fresh.py`.

Journeymen play each box at each size of table, every game on a deal of its own. The generator was
tuned on boxes numbered from 1,000,000.
"""

import argparse
import time
from statistics import fmean, variance

from rokoko.components import read_components
from rokoko.workbench.trial import self_played

NEAR = 0.12


def shares(box, players, seeds):
    wins = [0.0] * players
    for seed in seeds:
        winners = self_played(box, players, seed).winners
        for seat in winners:
            wins[seat] += 1 / len(winners) / len(seeds)
    return wins


def report(by_box, games):
    fair = 1 / len(by_box[0])
    by_seat = list(zip(*by_box, strict=True))
    near = sum(max(abs(share - fair) for share in box) <= NEAR for box in by_box)
    # A box's figures vary with the box and with the luck of its games. The second is known.
    luck = fmean(fmean(seat) * (1 - fmean(seat)) / games for seat in by_seat)
    spread = max(fmean(map(variance, by_seat)) - luck, 0) ** 0.5
    print(
        f"{len(by_seat)} players: wins by seat {', '.join(f'{fmean(it):.1%}' for it in by_seat)}; "
        f"{near} of {len(by_box)} boxes have every seat within {NEAR:.0%}; "
        f"standard deviation between boxes {spread:.1%}, and by luck {luck**0.5:.1%}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first box's number")
    parser.add_argument("--boxes", type=int, default=50)
    parser.add_argument("--games", type=int, default=80, help="for each box and size of table")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    args = parser.parse_args()
    read_components("balanced")
    start = time.process_time()
    boxes = {n: read_components(f"fresh-{n}") for n in range(args.first, args.first + args.boxes)}
    print(f"{(time.process_time() - start) / args.boxes * 1000:.1f} ms to make a box")
    for players in args.players:
        seeds = {n: range(n * 10_000, n * 10_000 + args.games) for n in boxes}
        report([shares(box, players, seeds[n]) for n, box in boxes.items()], args.games)


if __name__ == "__main__":
    main()
