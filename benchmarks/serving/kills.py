"""Twenty `kill -9` under load, and a crash of PostgreSQL: is any confirmed move lost or doubled?"""

import asyncio
import random
from collections import Counter
from contextlib import ExitStack, suppress
from typing import Any

import aiohttp

from benchmarks.serving.rig import Rig, bearer, client
from rokoko.game.records import from_record
from tests.server.processes import Server

KILLS = 20
TABLES = 20
SEATS = [{"name": "Ana"}, {"bot": "apprentice"}, {"name": "Bo"}]


class Players:
    """They send each request to any of the servers, and again until one of them answers."""

    def __init__(self, http: aiohttp.ClientSession, servers: list[Server]) -> None:
        self.http = http
        self.servers = servers
        self.counts: Counter[str] = Counter()
        self.stopping = False

    async def ask(self, method: str, path: str, **options: Any) -> tuple[int, Any, bool]:
        """The status, the body, and whether an earlier try went unanswered."""
        for attempt in range(2000):
            url = f"{random.choice(self.servers).url}/api/v1/games{path}"
            with suppress(aiohttp.ClientError):
                async with self.http.request(method, url, **options) as response:
                    if response.status != 503:
                        return response.status, await response.json(), attempt > 0
            await asyncio.sleep(0.05)
        raise TimeoutError(path)

    async def sit(self, game: str, token: str) -> list[str]:
        """Plays a seat to the end, and lists the moves that it was told had been stored."""
        confirmed: list[str] = []
        while not (state := (await self.ask("GET", game, headers=bearer(token)))[1])["is_over"]:
            if not state["legal_moves"]:
                await asyncio.sleep(0.05)
                continue
            sent = {"move": random.choice(state["legal_moves"]), "version": state["version"]}
            status, body, repeated = await self.ask(
                "POST", f"{game}/moves", json=sent, headers=bearer(token)
            )
            # Nobody else can spend this seat's version on its turn, so a 409 to a repeat means
            # that the first try was stored and only its answer was lost.
            if status != 200 and not (status == 409 and repeated):
                raise RuntimeError(f"{status}: {body}")
            self.counts["moves sent again"] += repeated
            self.counts["of those, stored before the answer was lost"] += status == 409
            confirmed.append(sent["move"])
        return confirmed

    async def keep_playing(self) -> None:
        while not self.stopping:
            _, made, _ = await self.ask("POST", "", json={"seats": SEATS})
            game = f"/{made['id']}"
            self.counts["games begun"] += 1
            people = [seat for seat in made["seats"] if "token" in seat]
            told = await asyncio.gather(*(self.sit(game, seat["token"]) for seat in people))
            replayed = from_record((await self.ask("GET", f"{game}/record"))[1])
            self.counts["games finished"] += replayed.is_over
            for seat, confirmed in zip(people, told, strict=True):
                stored = [move for mover, move in replayed.moves if mover == seat["seat"]]
                self.counts["moves confirmed"] += len(confirmed)
                self.counts["seats with a move lost or doubled"] += stored != confirmed


async def measure(rig: Rig) -> None:
    database, kills = rig.database(), rig.scaled(KILLS)
    with ExitStack() as stack:
        servers = [
            stack.enter_context(rig.server(database)) for _ in range(2 if rig.postgres else 1)
        ]
        async with client() as http, asyncio.TaskGroup() as tables:
            players = Players(http, servers)
            for _ in range(TABLES):
                tables.create_task(players.keep_playing())
            for kill in range(kills):
                await asyncio.sleep(random.uniform(0.5, 2))
                if rig.postgres and kill == kills // 2:
                    await asyncio.to_thread(rig.postgres.stop)
                    await asyncio.to_thread(rig.postgres.start)
                    players.counts["crashes of PostgreSQL"] += 1
                    await asyncio.sleep(1)
                victim = servers[kill % len(servers)]
                victim.kill()
                players.counts["kills"] += 1
                await asyncio.to_thread(victim.start)
            players.stopping = True
        tracebacks = sum(server.log.count("Traceback") for server in servers)
    for what, count in [*players.counts.items(), ("tracebacks in the servers' logs", tracebacks)]:
        print(f"  {what}: {count}")
    if players.counts["seats with a move lost or doubled"]:
        raise SystemExit(1)
