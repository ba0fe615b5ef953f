"""Opening a database by its URL, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy import URL, Connection, Engine, Table, create_engine, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from rokoko.server.refusals import SetupError
from rokoko.server.store.migrations import HEAD, upgrade

POOL = 5
TIMEOUT = 10.0
"""Seconds that a request waits for the database; half of that for SQLite's lock."""

_OLDEST_SQLITE = (3, 35)  # For RETURNING.
_MIGRATION_LOCK = 0x726F6B6F6B6F


def parse_url(given: str) -> URL:
    # A file's name is taken as it is typed: as a URL it would lose what follows a `?`.
    if (file := given.removeprefix("sqlite:///")) != given and file not in ("", ":memory:"):
        return URL.create("sqlite", database=str(Path(file).expanduser()))
    try:
        url = sql.make_url(given)
    except (ArgumentError, ValueError):
        raise SetupError("bad_database_url") from None
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise SetupError("bad_database_url")
    return url.set(drivername="postgresql+psycopg")


def describe(url: URL) -> str:
    """The database's name for a message: never with its password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql").difference_update_query(["password"]).render_as_string()


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(getattr(error, "orig", error)).strip().split("\n")[0]


@contextmanager
def explained(url: URL, key: str = "bad_database") -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise SetupError(key, name=describe(url), cause=cause_of(error)) from None


def connect(url: URL) -> Engine:
    if url.drivername == "sqlite":
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise SetupError("old_sqlite", found=sqlite3.sqlite_version)
        engine = create_engine(
            url, pool_size=POOL, hide_parameters=True, connect_args={"timeout": TIMEOUT / 2}
        )
        sql.event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise SetupError("needs_postgres") from None
    # A pooler may give each transaction to another connection, which has prepared nothing.
    unprepared = {"prepare_threshold": None}
    return create_engine(
        with_defaults(url), pool_size=POOL, hide_parameters=True, connect_args=unprepared
    )


def with_defaults(url: URL) -> URL:
    timeout = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "5"}
    return url.set(query={**timeout, **url.query, "client_encoding": "UTF8"})


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # FULL: a confirmed move must outlast a power cut, not just a crash.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def open_database(url: URL, version: str = HEAD) -> Engine:
    """A database that is ready and can be written to, made if it was not there."""
    engine = connect(url)
    try:
        with explained(url):
            if url.drivername == "sqlite":
                _make_file(Path(str(url.database)))
            with engine.connect() as connection:
                _check_encoding(connection)
                _migrate(connection, version)
                if url.drivername == "sqlite":
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except SetupError:
        engine.dispose()
        raise
    return engine


def _check_encoding(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        found = connection.scalar(text("SHOW server_encoding"))
        if found != "UTF8":
            raise SetupError("not_utf8", name=describe(connection.engine.url), found=found)


def _make_file(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every game's seed, which other users of this computer must not read.
        path.touch(mode=0o600)


def schema_version(connection: Connection) -> str | None:
    """None for an empty database. One that is not ours, or is from a later release, is refused."""
    name = describe(connection.engine.url)
    tables = sql.inspect(connection).get_table_names()
    if "alembic_version" not in tables and "games" not in tables:
        return None
    if not {"alembic_version", "component_sets", "games"} <= set(tables):
        raise SetupError("foreign_database", name=name)
    version = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
    if version > HEAD:
        raise SetupError("later_database", name=name)
    return version


def _migrate(connection: Connection, version: str) -> None:
    # Processes that start together take turns, and a failed migration leaves nothing behind.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    upgrade(connection, schema_version(connection), version)
    connection.commit()


def insert_if_new(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing()


def add_if_new(connection: Connection, table: Table, /, **values: object) -> bool:
    statement = insert_if_new(connection, table).values(values).returning(sql.literal(1))
    return connection.scalar(statement) is not None
