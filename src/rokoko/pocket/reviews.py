"""A review, judged a turn at a time and only while the page keeps asking for it.

So the thinking worker is free again within a turn's time, once the person has gone back to play.
"""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from rokoko.pocket.host import Host
from rokoko.pocket.tables import Tables
from rokoko.table import coaching
from rokoko.table.table import Table

_WANTED_SECONDS = 3.0


@dataclass
class _Progress:
    total: int
    verdicts: list[dict[str, Any]] = field(default_factory=list)
    task: asyncio.Task[None] | None = None


class Reviews:
    def __init__(self, host: Host, tables: Tables) -> None:
        self._host = host
        self._tables = tables
        self._begun: dict[str, _Progress] = {}
        self._wanted: tuple[str, float] | None = None
        """The game, and until when."""

    def give_way(self) -> None:
        self._wanted = None

    async def ask(self, table: Table, lang: str) -> dict[str, Any]:
        """The review; or else how far it has come."""
        table.check_over()
        if table.review is not None:
            told = await self._host.think(coaching.telling_job(table, lang))
            return {"done": len(table.review), "total": len(table.review), "review": told}
        if table.id not in self._begun:
            self._begun[table.id] = _Progress(coaching.review_jobs(table)[0])
        progress = self._begun[table.id]
        self._wanted = table.id, time.monotonic() + _WANTED_SECONDS
        if progress.task and progress.task.done():
            ended, progress.task = progress.task, None
            ended.result()
        if progress.task is None:
            progress.task = asyncio.create_task(self._judge(table, progress))
        return {"done": len(progress.verdicts), "total": progress.total, "review": None}

    async def _judge(self, table: Table, progress: _Progress) -> None:
        for job in coaching.review_jobs(table, turns_a_job=1)[1][len(progress.verdicts) :]:
            if (
                not self._wanted
                or self._wanted[0] != table.id
                or self._wanted[1] < time.monotonic()
            ):
                return
            progress.verdicts += await self._host.think(job)
        await self._tables.change(table.id, lambda it: setattr(it, "review", progress.verdicts))
