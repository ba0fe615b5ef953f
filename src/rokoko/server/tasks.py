"""Background tasks that are neither forgotten nor silent when they fail."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from rokoko.server.refusals import Refusal

log = logging.getLogger("rokoko.server")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # A refusal here is the database being away, which the store has reported.
        if error is not None and not isinstance(error, Refusal):
            log.error("A background task failed", exc_info=error)

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
