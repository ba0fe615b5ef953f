"""Reviews in the background. They have their own workers, so that no hint waits for one."""

from cachetools import TTLCache

from rokoko.coach.contract import Judgement
from rokoko.server.limits import TokenBucket
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.tasks import Tasks, log
from rokoko.server.thinking.workers import WorkerLost, Workers
from rokoko.table.coaching import Review
from rokoko.table.table import Table

_Key = tuple[str, str]  # A game and a language.

_FOR_A_CLIENT = 2
_IN_ALL = 100
_TIMEOUT = 600.0  # On a busy machine it gets a small share of a core.


class Reviews:
    def __init__(self, settings: Settings, tables: Repository, tasks: Tasks) -> None:
        self.workers = Workers(max(1, settings.bot_workers // 2), niceness=10)
        self._tables, self._tasks = tables, tasks
        self._begun = TokenBucket(settings.reviews_per_address, 600, "too_many_reviews")
        self._clients: dict[_Key, str] = {}
        self._under_way: dict[_Key, Review] = {}
        self._ended: TTLCache[_Key, Review | None] = TTLCache(16, settings.idle_seconds)
        """None for one that failed."""

    def ask(self, table: Table, client: str, lang: str) -> Judgement:
        """Starts the review if need be, and returns the verdicts found so far."""
        key = table.id, lang
        if known := self._under_way.get(key) or self._ended.get(key):
            return known.answer()
        if self._ended.pop(key, False) is None:
            raise Refusal(503, "coach_failed")
        review, clients = Review(table, lang), list(self._clients.values())
        if clients.count(client) >= _FOR_A_CLIENT or len(clients) >= _IN_ALL:
            raise Refusal(429, "coach_busy")
        if table.review is None:
            self._begun.spend(client)
        self._under_way[key], self._clients[key] = review, client
        self._tasks.start(self._judge(table, key))
        return review.answer()

    async def _judge(self, table: Table, key: _Key) -> None:
        review, finished = self._under_way[key], None
        try:
            while job := review.next_job():
                review.add(await self.workers.run(job, self._clients[key], _TIMEOUT))
            if table.review is None:
                await self._tables.change(table.id, review.store)
            finished = review
        except (WorkerLost, Refusal):
            log.warning("A review was given up")
        finally:
            self._ended[key] = finished
            del self._under_way[key], self._clients[key]
