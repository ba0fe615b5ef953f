"""Background tasks that are neither forgotten nor silent when they fail."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from rokoko.server.refusals import Refusal

T = TypeVar("T")

log = logging.getLogger("rokoko.server")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        """Does it again that long after each time, whether or not it failed."""

        async def repeating() -> None:
            while True:
                _report(*await asyncio.gather(work(), return_exceptions=True))
                await asyncio.sleep(seconds)

        self.start(repeating())

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        _report(None if task.cancelled() else task.exception())

    async def cancel(self) -> None:
        while self._running:  # One that is ending may start another.
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)


def _report(error: BaseException | None) -> None:
    # A refusal here is the database being away, which the store has reported.
    if error is not None and not isinstance(error, Refusal):
        log.error("A background task failed", exc_info=error)
