"""The most moves a second, beside a bare FastAPI route that commits a row to the same database."""

import asyncio
import statistics
import subprocess
import sys
import time

from benchmarks.serving.rig import Rig, answer, client, play_games
from tests.server.processes import eventually, free_port, listens

CLIENTS = 32
ROUNDS = 3
SECONDS = 4


async def commit_rows(url: str, until: float, times: list[float]) -> None:
    async with client() as http:
        while (began := time.perf_counter()) < until:
            await answer(http.post(url, json={"move": "buy r17", "version": len(times)}))
            times.append(time.perf_counter() - began)


async def measure(rig: Rig) -> None:
    with rig.server() as server:
        port = free_port()
        bare = subprocess.Popen(
            [sys.executable, "-m", "benchmarks.serving.bare", server.db, str(port)]
        )
        try:
            eventually(lambda: listens(port))
            loads = {play_games: server.url, commit_rows: f"http://127.0.0.1:{port}/"}
            rates: list[list[float]] = [[], []]
            for _ in range(ROUNDS):
                for (load, url), rate in zip(loads.items(), rates, strict=True):
                    times: list[float] = []
                    began = time.perf_counter()
                    until = began + SECONDS * rig.scale
                    await asyncio.gather(*(load(url, until, times) for _ in range(CLIENTS)))
                    rate.append(len(times) / (time.perf_counter() - began))
        finally:
            bare.kill()
            bare.wait()
    ours, peers = map(statistics.median, rates)
    print(f"  {ours:.0f} moves a second, with the reads between turns; the bare route {peers:.0f}")
    print(
        f"  ratio {ours / peers:.2f}; by round",
        *(f"{a / b:.2f}" for a, b in zip(*rates, strict=True)),
    )
