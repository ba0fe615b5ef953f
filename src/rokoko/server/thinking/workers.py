"""Processes that think for the server. A bot in compiled code would stall a mere thread's peers."""

import asyncio
import itertools
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import NamedTuple, TypeVar

from rokoko.server.thinking import worker

T = TypeVar("T")


class WorkerLost(Exception):
    """The worker died or hung. The next job gets a new one."""


class _Worker:
    """One process in a pool of its own, so that its death spoils no other's job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, job: Callable[[], T], patience: float) -> T:
        loop = asyncio.get_running_loop()
        try:
            if self._pool is None:
                context = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, context, worker.begin, (self._niceness,))
                self._pid = await loop.run_in_executor(self._pool, os.getpid)
            return await asyncio.wait_for(loop.run_in_executor(self._pool, job), patience)
        except BrokenProcessPool as error:
            self._pid = None
            self.end()
            raise WorkerLost from error
        except TimeoutError as error:
            self.end()
            raise WorkerLost from error

    def end(self) -> None:
        if self._pid is not None:
            with suppress(OSError):
                os.kill(self._pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
        self._pool = self._pid = None


class _Ticket(NamedTuple):
    unwatched: bool
    place: int
    arrival: int
    called: "asyncio.Future[_Worker]"


class Workers:
    """A few workers, started when first needed and shared fairly between clients."""

    def __init__(self, count: int, niceness: int) -> None:
        self._all = [_Worker(niceness) for _ in range(count)]
        self._idle = list(self._all)
        self._tickets: list[_Ticket] = []
        self._arrivals = itertools.count()
        self._serving = 0
        self.jobs: Counter[str] = Counter()
        """How many jobs each client has waiting or running."""

    def crowding(self, client: str) -> float:
        """How many ways a worker is split for this client's next job: by client, then by job."""
        clients = len(self.jobs) + (client not in self.jobs)
        return max(1.0, clients * (self.jobs[client] + 1) / len(self._all))

    async def run(
        self, job: Callable[[], T], client: str, patience: float, watched: bool = True
    ) -> T:
        """Run a picklable `job`. One that nobody is waiting for gives way to all the others."""
        self.jobs[client] += 1
        try:
            chosen = self._idle.pop() if self._idle else await self._wait(client, watched)
            try:
                return await chosen.run(job, patience)
            finally:
                self._release(chosen)
        finally:
            self.jobs[client] -= 1
            if not self.jobs[client]:
                del self.jobs[client]

    async def _wait(self, client: str, watched: bool) -> _Worker:
        # A client's second job queues behind every other client's first.
        place = self._serving + self.jobs[client]
        called: asyncio.Future[_Worker] = asyncio.get_running_loop().create_future()
        self._tickets.append(_Ticket(not watched, place, next(self._arrivals), called))
        try:
            return await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._release(called.result())
            raise

    def _release(self, free: _Worker) -> None:
        self._tickets = [ticket for ticket in self._tickets if not ticket.called.done()]
        if self._tickets:
            self._serving += 1
            min(self._tickets).called.set_result(free)
        else:
            self._idle.append(free)

    def close(self) -> None:
        for each in self._all:
            each.end()
