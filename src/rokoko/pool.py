"""Worker processes for the server and the lab: Pebble's pool, which replaces a dead worker."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool
from threadpoolctl import threadpool_limits

T = TypeVar("T")


class Pool:
    """Its workers start with the first job. They are spawned, so a job must be importable."""

    worker_died = (ProcessExpired, BrokenProcessPool)

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._size = size
        self._niceness = niceness
        self._pool: ProcessPool | None = None

    def size(self) -> int:
        return self._size

    def submit(self, job: Callable[[], T], timeout: float | None = None) -> Future[T]:
        # Pebble gives up the whole pool when a worker dies and none had a job.
        if self._pool is None or not self._pool.active:
            self.close()
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(self._size, 0, _begin, [self._niceness], context)
        return self._pool.schedule(job, timeout=timeout)

    def close(self) -> None:
        """Ends the workers, even in the middle of a job."""
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            self._pool = None


def _begin(niceness: int) -> None:
    # Pebble's handler would wait for a compiled search to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # NumPy's own threads would fight over the cores, whether it is loaded yet or not.
    threadpool_limits(1)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    threading.Thread(target=_end_with_the_owner, daemon=True).start()


def _end_with_the_owner() -> None:
    if owner := multiprocessing.parent_process():
        owner.join()
        os._exit(0)
