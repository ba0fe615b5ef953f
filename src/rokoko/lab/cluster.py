"""Runs picklable jobs on this machine's cores or on a Dask cluster, and outlives a lost worker."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from functools import partial
from itertools import islice
from typing import Any, Self, TypeVar

from rokoko.errors import InputError, reason
from rokoko.pool import Pool

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_JOBS = 256
ATTEMPTS = 3  # A job that takes this many workers down with it is itself the cause.
CONNECT_SECONDS = 10


class ClusterError(InputError):
    """The workers cannot be had, or one job keeps killing them."""


class Cluster:
    """`jobs` local processes, one a core by default, or the workers of a Dask `scheduler`.

    `jobs=1` works in this process. Workers are spawned, so functions must be importable and a
    script needs the `if __name__ == "__main__"` guard. A job may be run twice.
    """

    def __init__(self, jobs: int | None = None, scheduler: str | None = None) -> None:
        if jobs is not None and not 1 <= jobs <= MAX_JOBS:
            raise ClusterError(reason("lab.bad_jobs", most=MAX_JOBS, found=jobs))
        if scheduler is not None and jobs is not None:
            raise ClusterError(reason("lab.jobs_and_scheduler"))
        self._pool: Pool | _Dask | None = None
        if scheduler is not None:
            self._pool = _Dask(scheduler)
        elif (count := jobs or cores()) > 1:
            self._pool = Pool(count)

    @property
    def workers(self) -> int:
        """How many jobs can run at once."""
        return self._pool.size() if self._pool else 1

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """The results in the order of the jobs, which are read as workers free up. An exception
        in a job is raised here."""
        if self._pool is None:
            yield from map(function, jobs)
            return
        pool, numbered, due = self._pool, enumerate(jobs), 0
        running: dict[Future[Result], tuple[int, Job, int]] = {}
        early: dict[int, Result] = {}
        # Each of Dask's workers has a second job in hand, so that none waits for the network; and
        # its scheduler has already run a lost worker's jobs again.
        depth, attempts = (2, 1) if isinstance(pool, _Dask) else (1, ATTEMPTS)
        while True:
            for index, job in islice(numbered, max(0, depth * pool.size() - len(running))):
                running[pool.submit(partial(function, job))] = index, job, 1
            while due in early:
                yield early.pop(due)
                due += 1
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                index, job, attempt = running.pop(future)
                try:
                    early[index] = future.result()
                except CancelledError:
                    raise ClusterError(reason("lab.scheduler_lost")) from None
                except pool.worker_died:
                    if attempt == attempts:
                        raise ClusterError(reason("lab.workers_die")) from None
                    running[pool.submit(partial(function, job))] = index, job, attempt + 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.close()


def cores() -> int:
    """Those that this process may use, which in a container may be fewer than the machine's."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MAX_JOBS)


class _Dask:
    """A Dask cluster, with the methods of a `Pool`."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise ClusterError(reason("lab.needs_dask")) from None
        dask: Any = distributed
        self.worker_died = dask.KilledWorker
        try:
            # A client that fails on a malformed address takes 20 seconds to be cleared away.
            dask.comm.get_address_host_port(address)
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise ClusterError(reason("lab.no_scheduler", address=address)) from None
        try:
            self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            self.close()
            raise ClusterError(reason("lab.no_workers", address=address)) from None
        self.submit = self._client.get_executor(pure=False).submit

    def size(self) -> int:
        return max(1, int(sum(self._client.nthreads().values())))

    def close(self) -> None:
        self._client.close()
