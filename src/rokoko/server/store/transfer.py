"""Copying one database into another. A backup is a copy into a new SQLite file."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Table, func, inspect, select

from rokoko.server.refusals import SetupError
from rokoko.server.store import database, migrations, schema

_ROWS_AT_ONCE = 500


def copy(source: URL, target: URL) -> int:
    """Copy `source` as it stands at one instant, all or nothing, and count its games."""
    with snapshot(source) as (reading, _):
        # So far no migration adds a column, so an earlier schema's rows fit the latest.
        return _fill(reading, target, migrations.HEAD)


def backup(source: URL, file: Path) -> int:
    """The file appears only once it is whole, and never replaces another. It has the source's
    schema, so that the release which wrote the one can serve the other."""
    if file.exists():
        raise SetupError("file_exists", name=str(file))
    with (
        snapshot(source) as (reading, version),
        database.explained(URL.create("sqlite", database=str(file))),
        tempfile.TemporaryDirectory(dir=file.parent, prefix=".rokoko-") as folder,
    ):
        partial = Path(folder) / "backup.db"
        try:
            games = _fill(reading, URL.create("sqlite", database=str(partial)), version)
        except SetupError as error:
            if error.details.get("name") == str(partial):
                error.details["name"] = str(file)
            raise
        partial.rename(file)
    return games


@contextmanager
def snapshot(source: URL) -> Iterator[tuple[Connection, str]]:
    if source.drivername == "sqlite" and not Path(str(source.database)).is_file():
        raise SetupError("no_database", name=database.describe(source))
    engine = database.connect(source)
    try:
        with database.explained(source, "unreadable_database"), engine.connect() as reading:
            if reading.dialect.name == "sqlite":
                reading.exec_driver_sql("BEGIN")
            else:
                reading.execution_options(isolation_level="REPEATABLE READ")
            if (version := database.schema_version(reading)) is None:
                raise SetupError("no_database", name=database.describe(source))
            yield reading, version
    finally:
        engine.dispose()


def _rows(reading: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    with database.explained(reading.engine.url, "unreadable_database"):
        rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions(_ROWS_AT_ONCE):
            yield [dict(row) for row in some]


def _fill(reading: Connection, target: URL, version: str) -> int:
    count_games = select(func.count()).select_from(schema.games)
    with database.explained(reading.engine.url, "unreadable_database"):
        found = database.schema_version(reading) or ""
        names = {*inspect(reading).get_table_names()} & {*schema.metadata.tables}
    engine = database.open_database(target, version)
    try:
        with database.explained(target), engine.begin() as writing:
            if writing.scalar(count_games):
                raise SetupError("target_has_games", name=database.describe(target))
            if version > "001" and writing.scalar(select(func.count()).select_from(schema.players)):
                raise SetupError("target_has_players", name=database.describe(target))
            at_version = MetaData()
            at_version.reflect(writing, only=[*names - {schema.version.name}])
            tables = at_version.sorted_tables
            # A server that only started there has left keys, which the source's must replace.
            for table in reversed(tables):
                writing.execute(table.delete())
            for table in tables:
                for some in _rows(reading, table):
                    writing.execute(table.insert(), some)
            migrations.fill_new_tables(writing, found, version)
            return writing.scalar(count_games) or 0
    finally:
        engine.dispose()
