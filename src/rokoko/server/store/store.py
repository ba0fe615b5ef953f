"""Every query that the server makes, run on threads so that the event loop never waits for one."""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import orjson
import sqlalchemy as sql
from sqlalchemy import Connection, Engine, bindparam
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from rokoko.server.refusals import Refusal
from rokoko.server.settings import CHAT_KEPT
from rokoko.server.store.database import POOL, cause_of
from rokoko.server.store.schema import chat, component_sets, games, keys
from rokoko.server.tasks import Tasks, log

CHANNEL = "rokoko"

_BATCH = 100
"""Few enough that their ids fit the 8,000 bytes of one NOTIFY."""

T = TypeVar("T")


class Row(NamedTuple):
    id: str
    revision: int
    components: str
    document: str
    updated_at: float
    due_at: float | None


_READ = sql.select(*(games.c[name] for name in Row._fields)).where(
    games.c.id == bindparam("game"), games.c.revision != bindparam("known")
)
_REPLACE = games.update().where(
    games.c.id == bindparam("game"), games.c.revision == bindparam("previous")
)
_NOTIFY = sql.select(sql.func.pg_notify(CHANNEL, bindparam("payload")))


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(6)
        self._readers = ThreadPoolExecutor(POOL - 1, "rokoko-read")
        # SQLite takes one writer at a time: a queue here is quicker than its sleep and retry.
        self._writer = ThreadPoolExecutor(1, "rokoko-write")
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._flushing = False
        self._tasks = Tasks()
        self._complained = 0.0

    async def close(self) -> None:
        await self._tasks.cancel()
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()

    async def query(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, and return once it is committed."""
        return await self._run(self._writer, work)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, self._transact, work)
        except (OperationalError, InterfaceError) as error:
            if time.monotonic() - self._complained > 10:
                self._complained = time.monotonic()
                log.error("The database is not answering: %s", cause_of(error))
            raise Refusal(503, "database_away") from None

    def _transact(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            try:
                result = work(connection)
            except DBAPIError as error:
                # The connection dated from before a restart. Nothing was committed on it.
                if not error.connection_invalidated:
                    raise
                connection.rollback()
                result = work(connection)
            connection.commit()
            return result

    def _add_if_new(self, connection: Connection, table: sql.Table, **values: object) -> bool:
        insert = postgresql.insert(table) if self.is_shared else sqlite.insert(table)
        statement = insert.values(values).on_conflict_do_nothing().returning(sql.literal(1))
        return connection.scalar(statement) is not None

    def _notify(self, connection: Connection, message: dict[str, Any]) -> None:
        """Other processes hear it when the transaction commits, and not if it does not."""
        if self.is_shared:
            payload = orjson.dumps({"from": self.process, **message}).decode()
            connection.execute(_NOTIFY, {"payload": payload})

    async def announce(self, messages: list[dict[str, Any]]) -> None:
        def work(connection: Connection) -> None:
            for message in messages:
                self._notify(connection, message)

        await self.query(work)

    async def ping(self) -> None:
        await self.query(lambda c: c.scalar(sql.select(1)))

    async def read(self, game_id: str, unless_revision: int) -> Row | None:
        given = {"game": game_id, "known": unless_revision}
        found = await self.query(lambda c: c.execute(_READ, given).first())
        return Row(*found) if found else None

    async def add(self, row: Row) -> bool:
        return await self.write(lambda c: self._add_if_new(c, games, **row._asdict()))

    async def replace(self, row: Row) -> bool:
        """Store `row` over the revision before it; False if that is no longer what is there."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        if not self._flushing:
            self._flushing = True
            self._tasks.start(self._flush())
        return await stored

    async def _flush(self) -> None:
        # The moves that arrive during one commit share the next, and its wait for the disk.
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            # Every process locks rows in the same order, so two batches cannot deadlock.
            batch.sort(key=lambda waiting: waiting[0].id)
            outcomes: list[bool] | list[Exception]
            try:
                outcomes = await self._replace_all([row for row, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, stored), outcome in zip(batch, outcomes, strict=True):
                if stored.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    stored.set_exception(outcome)
                else:
                    stored.set_result(bool(outcome))
        self._flushing = False

    async def _replace_all(self, rows: list[Row]) -> list[bool]:
        def replace_one(connection: Connection, row: Row) -> bool:
            values = {
                "game": row.id,
                "previous": row.revision - 1,
                "revision": row.revision,
                "document": row.document,
                "updated_at": row.updated_at,
                "due_at": row.due_at,
            }
            return connection.execute(_REPLACE, values).rowcount == 1

        def work(connection: Connection) -> list[bool]:
            stored = [replace_one(connection, row) for row in rows]
            changed = [row.id for row, done in zip(rows, stored, strict=True) if done]
            self._notify(connection, {"changed": changed})
            return stored

        return await self.write(work)

    async def claim(self, held: Collection[str], lease: float, most: int) -> list[str]:
        """Take a lease on games that are due, and renew those `held` before they fall due."""
        now = time.time()
        soon = games.c.due_at <= now + lease / 2
        due = sql.select(games.c.id).where(soon, (games.c.due_at <= now) | games.c.id.in_(held))
        due = due.order_by(games.c.due_at).limit(most).with_for_update(skip_locked=True)
        take = games.update().where(games.c.id.in_(due)).values(due_at=now + lease)
        return await self.write(lambda c: list(c.scalars(take.returning(games.c.id))))

    async def reschedule(self, game_id: str, revision: int, due_at: float | None) -> None:
        values = {"game": game_id, "previous": revision, "due_at": due_at}
        await self.write(lambda c: c.execute(_REPLACE, values).rowcount)

    async def add_components(self, digest: str, document: str) -> None:
        await self.write(
            lambda c: self._add_if_new(c, component_sets, digest=digest, document=document)
        )

    async def components(self, digest: str) -> str:
        find = sql.select(component_sets.c.document).where(component_sets.c.digest == digest)
        return str(await self.query(lambda c: c.execute(find).scalar_one()))

    async def add_chat(self, game_id: str, name: str, text: str) -> None:
        here = chat.c.game_id == game_id

        def work(connection: Connection) -> None:
            # The game's row is the lock that numbers its messages in the order they commit.
            connection.execute(
                sql.select(games.c.id).where(games.c.id == game_id).with_for_update()
            )
            last = connection.scalar(sql.select(sql.func.max(chat.c.number)).where(here)) or 0
            line = {"number": last + 1, "name": name, "text": text, "sent_at": time.time()}
            connection.execute(chat.insert().values(game_id=game_id, **line))
            connection.execute(chat.delete().where(here, chat.c.number <= last + 1 - CHAT_KEPT))
            self._notify(connection, {"chat": game_id})

        await self.write(work)

    async def chat(self, game_id: str, after: int) -> list[dict[str, Any]]:
        lines = sql.select(chat.c.number, chat.c.name, chat.c.text, chat.c.sent_at)
        lines = lines.where(chat.c.game_id == game_id, chat.c.number > after)
        found = await self.query(lambda c: c.execute(lines.order_by(chat.c.number)).all())
        return [{str(key): value for key, value in line._mapping.items()} for line in found]

    async def key(self, name: str, if_new: str) -> str:
        """The key that all processes share under this name."""

        def work(connection: Connection) -> str:
            self._add_if_new(connection, keys, name=name, value=if_new)
            return str(connection.scalar(sql.select(keys.c.value).where(keys.c.name == name)))

        return await self.write(work)
