"""Worker processes for bots. Threads would not do: compiled code holds the GIL."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from rokoko.pool import Pool
from rokoko.server.limits import KeyedSemaphore, counted

T = TypeVar("T")


class WorkerLost(Exception):
    """The worker died or hung. The next job gets a new one."""


class Workers:
    """A few workers, started when first needed and shared fairly between clients."""

    def __init__(self, count: int, niceness: int) -> None:
        self._pool = Pool(count, niceness)
        self._free = asyncio.Semaphore(count)
        # A client queues for no more workers than there are, so its backlog holds up nobody else.
        self._clients = KeyedSemaphore(count)
        self.jobs: Counter[str] = Counter()
        """How many jobs each client has waiting or running."""

    def crowding(self, client: str) -> float:
        """Returns how many jobs compete for a worker with this client's next one: at least 1."""
        clients = len(self.jobs) + (client not in self.jobs)
        return max(1.0, clients * (self.jobs[client] + 1) / self._pool.size())

    async def run(self, job: Callable[[], T], client: str, timeout: float) -> T:
        """Run a picklable `job`, for at most `timeout` seconds."""
        with counted(self.jobs, client):
            async with self._clients.turn(client), self._free:
                try:
                    return await asyncio.wrap_future(self._pool.submit(job, timeout))
                except (*Pool.worker_died, TimeoutError) as error:
                    raise WorkerLost from error

    def close(self) -> None:
        self._pool.close()
