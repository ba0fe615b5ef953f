"""Hints and reviews. Each has its own workers, so that no hint waits for a review."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from cachetools import TTLCache

from rokoko.coach.contract import Judgement
from rokoko.server.limits import TokenBucket
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.tasks import Tasks, log
from rokoko.server.thinking.workers import WorkerLost, Workers
from rokoko.table import coaching
from rokoko.table.table import Table

T = TypeVar("T")
_Key = tuple[str, str]  # A game and a language.

_AT_ONCE = 4
"""How many jobs one client may have running or queued. Half as many may be reviews."""
_MOST_REVIEWS = 100
_TIMEOUT = 60.0
_REVIEW_TIMEOUT = 600.0  # On a busy machine it gets a small share of a core.
_LEAST_SECONDS = 0.05


class Coaching:
    def __init__(self, settings: Settings, tables: Repository, tasks: Tasks) -> None:
        self._settings = settings
        self._tables = tables
        self._workers = Workers(max(1, settings.bot_workers // 2), niceness=0)
        self._reviewers = Workers(max(1, settings.bot_workers // 2), niceness=10)
        self._hints = TokenBucket(settings.hints_per_minute, 60, "too_many_hints")
        self._reviews = TokenBucket(settings.reviews_per_address, 600, "too_many_reviews")
        self._under_way: dict[_Key, coaching.Review] = {}
        self._reviewing: Counter[str] = Counter()
        self._failed: TTLCache[_Key, bool] = TTLCache(_MOST_REVIEWS, 60)
        self._finished: TTLCache[_Key, coaching.Review] = TTLCache(16, settings.idle_seconds)
        self._tasks = tasks
        self.lanes = self._workers, self._reviewers

    def seconds_to_think(self, client: str) -> float:
        return max(_LEAST_SECONDS, self._settings.bot_seconds / self._workers.crowding(client))

    def review(self, table: Table, client: str, lang: str) -> Judgement:
        """Starts the review if need be, and returns the verdicts found so far."""
        key = table.id, lang
        if self._failed.pop(key, False):
            raise Refusal(503, "coach_failed")
        review = self._finished.get(key) or self._under_way.get(key)
        return (review or self._begin(table, client, lang)).answer()

    def _begin(self, table: Table, client: str, lang: str) -> coaching.Review:
        review = coaching.Review(table, lang)
        if self._reviewing[client] >= _AT_ONCE // 2 or len(self._under_way) >= _MOST_REVIEWS:
            raise Refusal(429, "coach_busy")
        if table.review is None:
            self._reviews.spend(client)
        self._under_way[table.id, lang] = review
        self._reviewing[client] += 1
        self._tasks.start(self._run_review(table, review, client, lang))
        return review

    async def _run_review(
        self, table: Table, review: coaching.Review, client: str, lang: str
    ) -> None:
        key = table.id, lang
        try:
            while job := review.next_job():
                review.add(await self._reviewers.run(job, client, _REVIEW_TIMEOUT))
            if table.review is None:
                await self._tables.change(table.id, review.store)
            self._finished[key] = review
        except (WorkerLost, Refusal):
            log.warning("A review was given up")
            self._failed[key] = True
        except Exception:
            self._failed[key] = True
            raise
        finally:
            del self._under_way[key]
            self._reviewing -= Counter([client])

    async def think(self, job: Callable[[], T], client: str, is_hint: bool) -> T:
        if is_hint:
            self._hints.spend(client)
        jobs = self._workers.jobs
        if jobs[client] >= _AT_ONCE or jobs.total() >= self._settings.bot_queue + _MOST_REVIEWS:
            raise Refusal(429, "coach_busy")
        try:
            return await self._workers.run(job, client, _TIMEOUT)
        except WorkerLost:
            raise Refusal(503, "coach_failed") from None
