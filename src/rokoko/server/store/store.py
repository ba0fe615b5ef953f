"""The database, and the queries on games. Those that may wait run on threads."""

import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import msgspec
import sqlalchemy as sql
from sqlalchemy import Connection, Engine, bindparam

from rokoko.server.refusals import Refusal
from rokoko.server.store.batches import Batcher
from rokoko.server.store.database import POOL, TIMEOUT, add_if_new
from rokoko.server.store.schema import component_sets, games, keys
from rokoko.server.store.transactions import Transactions
from rokoko.server.tasks import Tasks

CHANNEL = "rokoko"

T = TypeVar("T")
P = ParamSpec("P")
Query = Callable[Concatenate[Connection, P], T]
Work = Callable[[Connection], None]


class Row(NamedTuple):
    id: str
    revision: int
    components: str
    document: str
    updated_at: float
    due_at: float | None


_READ = sql.select(*(games.c[name] for name in Row._fields)).where(games.c.id == bindparam("game"))
_REPLACE = games.update().where(
    games.c.id == bindparam("game"), games.c.revision == bindparam("previous")
)
_NOTIFY = sql.select(sql.func.pg_notify(CHANNEL, bindparam("payload")))
# One statement for a whole batch. Every process locks rows in one order, so none can deadlock.
_REPLACE_AND_NOTIFY = sql.text(f"""
    WITH locked AS (SELECT id FROM games WHERE id = ANY(:ids) ORDER BY id FOR NO KEY UPDATE),
    stored AS (
        UPDATE games SET revision = sent.revision, document = sent.document,
            updated_at = sent.updated_at, due_at = sent.due_at
        FROM locked JOIN json_populate_recordset(NULL::games, :rows) AS sent USING (id)
        WHERE games.id = ANY(:ids) AND games.id = sent.id AND games.revision = sent.revision - 1
        RETURNING games.id
    ),
    told AS (SELECT coalesce(json_agg(id), '[]') AS changed FROM stored)
    SELECT changed, pg_notify(
        '{CHANNEL}', json_build_object('from', CAST(:process AS text), 'changed', changed)::text
    ) FROM told
""")


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(6)
        self._readers = Transactions(engine, POOL - 1, "rokoko-read")
        # SQLite takes one writer at a time: a queue here is quicker than its sleep and retry.
        self._writer = Transactions(engine, 1, "rokoko-write")
        self._inline_reader = (
            None if self.is_shared else sqlite3.connect(str(engine.url.database), timeout=0)
        )
        self.tasks = Tasks()
        """All the work in the background that needs the database, and ends when it closes."""
        self._revision_of = self._quick_lookup("games", "id", "revision")
        self._revocation_of = self._quick_lookup("revoked", "key", "1")
        self._replacements = Batcher(self._replace_batch, self.tasks)
        self.on_published: list[Callable[[dict[str, Any]], None]] = []
        self._written_to_at = -TIMEOUT

    async def aclose(self) -> None:
        await self.tasks.cancel()
        self._readers.close()
        self._writer.close()
        if self._inline_reader is not None:
            self._inline_reader.close()
        self.engine.dispose()

    async def query(self, work: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._readers.run(lambda connection: work(connection, *args, **kwargs))

    async def write(self, work: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work` in a transaction, and returns once it is committed."""
        return await self._writer.run(lambda connection: work(connection, *args, **kwargs))

    def _notify(self, connection: Connection, message: dict[str, Any]) -> None:
        """Other processes hear it when the transaction commits, and not if it does not."""
        if self.is_shared:
            payload = msgspec.json.encode({"from": self.process, **message}).decode()
            connection.execute(_NOTIFY, {"payload": payload})

    async def publish(self, work: Work, **message: object) -> None:
        """Writes, and tells `message` to this process and every other once that is committed."""

        def and_notify(connection: Connection) -> None:
            work(connection)
            self._notify(connection, message)

        await self.write(and_notify)
        for listener in self.on_published:
            listener(message)

    async def announce(self, messages: list[dict[str, Any]]) -> None:
        def work(connection: Connection) -> None:
            for message in messages:
                self._notify(connection, message)

        await self.query(work)

    async def ping(self) -> None:
        """Refuses unless the database answers, and has taken every write of the last seconds."""
        now = time.monotonic()
        if now - self._writer.failed_at < TIMEOUT / 2:
            raise Refusal(503, "database_away")
        await self.query(lambda c: c.scalar(sql.select(1)))
        # Only a write finds a full disk. It waits for that disk, so it is not made for everyone.
        if now - self._written_to_at > 1:
            self._written_to_at = now
            await self.write(self._write_probe)

    def _write_probe(self, connection: Connection) -> None:
        add_if_new(connection, keys, name="health", value="")
        connection.execute(keys.update().filter_by(name="health"), {"value": str(time.time())})

    async def read(self, game_id: str) -> Row | None:
        found = await self.query(lambda c: c.execute(_READ, {"game": game_id}).first())
        return Row(*found) if found else None

    async def is_at(self, game_id: str, revision: int) -> bool:
        """Whether a game that was read lately is still as it was."""
        return await self._revision_of(game_id) == revision

    async def is_revoked(self, key: str) -> bool:
        return await self._revocation_of(key) is not None

    def _quick_lookup(self, table: str, key: str, value: str) -> Callable[[str], Awaitable[object]]:
        """For a question that nearly every request asks. PostgreSQL gets those in batches."""
        find = f"SELECT {key}, {value} FROM {table} WHERE {key}"
        many = sql.text(f"{find} IN :keys").bindparams(bindparam("keys", expanding=True))

        async def read(asked: list[str]) -> dict[str, object]:
            rows = await self.query(lambda c: c.execute(many, {"keys": asked}).all())
            return {row[0]: row[1] for row in rows}

        async def look_up(asked: str) -> object:
            # SQLite's readers wait for no writer, and the row is in its cache, so asking it here
            # is much quicker than handing the question to a thread.
            if self._inline_reader is not None:
                with suppress(sqlite3.Error):
                    return dict(self._inline_reader.execute(f"{find} = ?", [asked])).get(asked)
            return await batches.ask(asked)

        batches = Batcher(read, self.tasks)
        return look_up

    async def add(self, row: Row, also: Work | None = None) -> bool:
        """If the row is new, `also` is done in the same transaction."""

        def work(connection: Connection) -> bool:
            if (is_new := add_if_new(connection, games, **row._asdict())) and also:
                also(connection)
            return is_new

        return await self.write(work)

    async def replace(self, row: Row, also: Work | None = None) -> bool:
        """Store `row` over the revision before it; False if that is no longer what is there."""
        if also is None:
            return bool(await self._replacements.ask(row))

        def work(connection: Connection) -> bool:
            if stored := self._replace_all(connection, [row])[row]:
                also(connection)
            return stored

        return await self.write(work)

    async def _replace_batch(self, rows: list[Row]) -> dict[Row, bool]:
        """One commit, and so one wait for the disk. The repository sends no game twice."""
        return await self.write(self._replace_all, rows)

    def _replace_all(self, connection: Connection, rows: list[Row]) -> dict[Row, bool]:
        if not self.is_shared:
            return {row: _replace(connection, row) for row in rows}
        sent = msgspec.json.encode([row._asdict() for row in rows]).decode()
        given = {"ids": [row.id for row in rows], "rows": sent, "process": self.process}
        stored = connection.execute(_REPLACE_AND_NOTIFY, given).one().changed
        return {row: row.id in stored for row in rows}

    async def delete(self, game_id: str) -> None:
        await self.write(lambda c: c.execute(games.delete().where(games.c.id == game_id)).rowcount)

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
        await self.write(add_if_new, component_sets, digest=digest, document=document)

    async def components(self, digest: str) -> str:
        find = sql.select(component_sets.c.document).where(component_sets.c.digest == digest)
        return str(await self.query(lambda c: c.execute(find).scalar_one()))

    async def key(self, name: str, if_new: str) -> str:
        """The key that all processes share under this name."""

        def work(connection: Connection) -> str:
            add_if_new(connection, keys, name=name, value=if_new)
            return str(connection.scalar(sql.select(keys.c.value).where(keys.c.name == name)))

        return await self.write(work)


def _replace(connection: Connection, row: Row) -> bool:
    values = {**row._asdict(), "game": row.id, "previous": row.revision - 1}
    del values["id"], values["components"]  # They never change.
    return connection.execute(_REPLACE, values).rowcount == 1
