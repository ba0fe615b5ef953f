"""What the measures share: servers with their limits lifted, and a client that plays at random."""

import asyncio
import random
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
import msgspec
import psutil

from tests.server.processes import Postgres, Server

# All the load comes from one address, which the usual limits would rightly refuse.
UNLIMITED = dict.fromkeys(
    ["games_per_address", "uploads_per_address", "requests_per_address", "connections_per_address"],
    1_000_000,
)


@dataclass
class Rig:
    folder: Path
    postgres: Postgres | None
    scale: float
    rate: int
    program: str | None

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def database(self) -> str:
        if self.postgres:
            return self.postgres.new_database()
        return f"sqlite:///{Path(tempfile.mkdtemp(dir=self.folder)) / 'games.db'}"

    def server(self, database: str | None = None, **settings: object) -> Server:
        if self.program:
            settings["program"] = [self.program]
        return Server(database or self.database(), self.folder, **(UNLIMITED | settings))


def client(**options: Any) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), **options)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


async def answer(request: Any) -> Any:
    async with request as response:
        body = await response.read()
        if response.status >= 300:
            raise RuntimeError(f"{response.status}: {body.decode()}")
        return msgspec.json.decode(body)


def megabytes(server: Server, workers: bool = True) -> float:
    process = psutil.Process(server.process.pid)
    total = 0
    for each in [process, *(process.children(recursive=True) if workers else [])]:
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def spread(seconds: list[float]) -> str:
    median, worst = (1000 * percentile(seconds, share) for share in (0.5, 0.99))
    return f"median {median:.1f} ms, 99th percentile {worst:.1f} ms, of {len(seconds)}"


async def play_games(url: str, until: float, times: list[float], pause: float = 0) -> None:
    """Three-seat games over the public API, one move a request. Notes how long each move took."""
    chance = random.Random()
    seats = [{"name": name} for name in ("Ana", "Bo", "Cy")]
    async with client() as http:
        while time.perf_counter() < until:
            made = await answer(http.post(f"{url}/api/v1/games", json={"seats": seats}))
            game = f"{url}/api/v1/games/{made['id']}"
            headers = [bearer(seat["token"]) for seat in made["seats"]]
            state = await answer(http.get(game, headers=headers[0]))
            while not state["is_over"] and (began := time.perf_counter()) < until:
                if not state["legal_moves"]:
                    state = await answer(
                        http.get(game, headers=headers[state["view"]["to_move"][0]])
                    )
                    continue
                move = {"move": chance.choice(state["legal_moves"]), "version": state["version"]}
                state = await answer(
                    http.post(f"{game}/moves", json=move, headers=headers[state["seat"]])
                )
                times.append(time.perf_counter() - began)
                if pause:
                    await asyncio.sleep(pause)
