"""How much faster two workers play a match than one: local processes, and Dask on loopback.

python benchmarks/cluster.py     (needs two idle cores)
"""

import argparse
import logging
import time
from contextlib import contextmanager
from dataclasses import replace
from statistics import median

from distributed import LocalCluster

from rokoko.lab.arena import Match, play_match
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import entrant


@contextmanager
def dask(workers):
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.ERROR}
    with (
        LocalCluster(n_workers=workers, threads_per_worker=1, **options) as local,
        Cluster(scheduler=local.scheduler_address) as cluster,
    ):
        yield cluster


def timed(match, cluster):
    start = time.perf_counter()
    outcomes = list(play_match(match, cluster))
    return time.perf_counter() - start, outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    match = Match((entrant("master,nodes=500"), entrant("journeyman")), options.games, seed=1)
    played = []
    for name, start in (("local processes", Cluster), ("Dask workers", dask)):
        with start(1) as one, start(2) as two:
            seconds = {one: [], two: []}
            for cluster in seconds:
                timed(replace(match, games=4), cluster)  # Imports and weights.
            for _ in range(options.repeats):
                for cluster, times in seconds.items():
                    took, outcomes = timed(match, cluster)
                    times.append(took)
                    played.append(outcomes)
        alone, paired = map(median, seconds.values())
        print(f"{name:16} one {alone:5.1f} s   two {paired:5.1f} s   {alone / paired:.2f}x")
    print("the same games every time:", all(outcomes == played[0] for outcomes in played))


if __name__ == "__main__":
    main()
