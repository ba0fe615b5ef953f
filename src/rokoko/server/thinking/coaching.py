"""Hints and reviews, each in a lane of its own, so that no hint waits for a review."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from cachetools import TTLCache

from rokoko.server.limits import TokenBucket
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.tasks import Tasks, log
from rokoko.server.thinking.workers import WorkerLost, Workers
from rokoko.table import coaching
from rokoko.table.table import Table

T = TypeVar("T")

_AT_ONCE = 4
"""Jobs and reviews that one client may have in hand."""
_MOST_REVIEWS = 100
_PATIENCE = 60.0
_REVIEW_PATIENCE = 600.0  # On a busy machine it gets a small share of a core.
_LEAST_THOUGHT = 0.05


@dataclass
class _Progress:
    total: int
    done: int = 0


class Coaching:
    def __init__(self, settings: Settings, tables: Repository) -> None:
        self._settings = settings
        self._tables = tables
        self._workers = Workers(max(1, settings.bot_workers // 2), niceness=2)
        self._reviewers = Workers(max(1, settings.bot_workers // 2), niceness=15)
        self._hints = TokenBucket(settings.hints_per_minute, 60, "too_many_hints")
        self._reviews = TokenBucket(settings.reviews_per_address, 600, "too_many_reviews")
        self._under_way: dict[str, _Progress] = {}
        self._reviewing: Counter[str] = Counter()
        self._failed: TTLCache[str, bool] = TTLCache(_MOST_REVIEWS, 60)
        self._told: TTLCache[tuple[str, str], Any] = TTLCache(16, settings.idle_seconds)
        self._tasks = Tasks()

    async def close(self) -> None:
        await self._tasks.cancel()
        self._workers.close()
        self._reviewers.close()

    async def hints(self, table: Table, seat: int, version: int, client: str, lang: str) -> Any:
        seconds = max(_LEAST_THOUGHT, self._settings.bot_seconds / self._workers.crowding(client))
        job = coaching.hint_job(table, seat, version, lang, seconds)
        self._hints.spend(client)
        hints = await self._ask(job, client)
        await self._tables.change(table.id, lambda draft: coaching.count_hint(draft, seat))
        return hints

    async def review(self, table: Table, client: str, lang: str) -> dict[str, Any]:
        """The review of a finished game; or else how far it has come, having begun it."""
        table.check_over()
        if table.review is not None:
            if (told := self._told.get((table.id, lang))) is None:
                job = coaching.telling_job(table, lang)
                told = self._told[table.id, lang] = await self._ask(job, client)
            return {"done": len(table.review), "total": len(table.review), "review": told}
        if self._failed.pop(table.id, False):
            raise Refusal(503, "coach_failed")
        progress = self._under_way.get(table.id) or self._begin(table, client)
        return {"done": progress.done, "total": progress.total, "review": None}

    def _begin(self, table: Table, client: str) -> _Progress:
        if self._reviewing[client] >= _AT_ONCE // 2 or len(self._under_way) >= _MOST_REVIEWS:
            raise Refusal(429, "coach_busy")
        self._reviews.spend(client)
        total, jobs = coaching.review_jobs(table)
        self._under_way[table.id] = _Progress(total)
        self._reviewing[client] += 1
        self._tasks.start(self._judge(table, jobs, client))
        return self._under_way[table.id]

    async def _judge(self, table: Table, jobs: list[Callable[[], Any]], client: str) -> None:
        verdicts: list[dict[str, Any]] = []
        try:
            for job in jobs:
                verdicts += await self._reviewers.run(job, client, _REVIEW_PATIENCE)
                self._under_way[table.id].done = len(verdicts)
            await self._tables.change(table.id, lambda draft: setattr(draft, "review", verdicts))
        except (WorkerLost, Refusal):
            log.warning("A review was given up")
            self._failed[table.id] = True
        except Exception:
            self._failed[table.id] = True
            raise
        finally:
            del self._under_way[table.id]
            self._reviewing -= Counter([client])

    async def _ask(self, job: Callable[[], T], client: str) -> T:
        jobs = self._workers.jobs
        if jobs[client] >= _AT_ONCE or jobs.total() >= self._settings.bot_queue + _MOST_REVIEWS:
            raise Refusal(429, "coach_busy")
        try:
            return await self._workers.run(job, client, _PATIENCE)
        except WorkerLost:
            raise Refusal(503, "coach_failed") from None
