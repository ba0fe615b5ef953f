"""Batching: queries that arrive during one round trip to the database share the next one."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Generic, TypeVar

from rokoko.server.tasks import Tasks

Q = TypeVar("Q")
A = TypeVar("A")

_MOST = 100
"""Few enough that their games' ids fit the 8,000 bytes of one NOTIFY."""


class Batcher(Generic[Q, A]):
    def __init__(self, answer_all: Callable[[list[Q]], Awaitable[Mapping[Q, A]]], tasks: Tasks):
        self._answer_all, self._tasks = answer_all, tasks
        self._one_at_a_time = asyncio.Lock()
        self._open: list[Q] = []
        """The batch that has not left yet."""

    async def ask(self, question: Q) -> A | None:
        if not 0 < len(self._open) < _MOST:
            self._open = []
            self._answers = self._tasks.start(self._send(self._open))
        self._open.append(question)
        # Shielded, so that a request which is cancelled does not take the others with it.
        return (await asyncio.shield(self._answers)).get(question)

    async def _send(self, batch: list[Q]) -> Mapping[Q, A]:
        async with self._one_at_a_time:
            if self._open is batch:
                self._open = []
            return await self._answer_all(batch)
