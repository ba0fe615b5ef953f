"""Copying one database into another. A backup is a copy into a new SQLite file."""

import tempfile
from pathlib import Path

from sqlalchemy import URL, Connection, func, select

from rokoko.server.refusals import SetupError
from rokoko.server.store import database, schema

_ROWS_AT_ONCE = 500


def copy(source: URL, target: URL) -> int:
    """Copy `source` as it stands at one instant, all or nothing, and count its games."""
    if source.drivername == "sqlite" and not Path(str(source.database)).is_file():
        raise SetupError("no_database", name=database.describe(source))
    engine = database.connect(source)
    try:
        with database.explained(source), engine.connect() as reading:
            _hold_snapshot(reading)
            return _fill(reading, target)
    finally:
        engine.dispose()


def backup(source: URL, file: Path) -> int:
    """The file appears only once it is whole, and never replaces another."""
    if file.exists():
        raise SetupError("file_exists", name=str(file))
    with (
        database.explained(URL.create("sqlite", database=str(file))),
        tempfile.TemporaryDirectory(dir=file.parent, prefix=".rokoko-") as folder,
    ):
        partial = Path(folder) / "backup.db"
        games = copy(source, URL.create("sqlite", database=str(partial)))
        partial.rename(file)
    return games


def _hold_snapshot(reading: Connection) -> None:
    if reading.dialect.name == "sqlite":
        reading.exec_driver_sql("BEGIN")
    else:
        reading.execution_options(isolation_level="REPEATABLE READ")
    version = database.schema_version(reading)
    if version != database.HEAD:
        key = "no_database" if version is None else "earlier_database"
        raise SetupError(key, name=database.describe(reading.engine.url))


def _fill(reading: Connection, target: URL) -> int:
    count_games = select(func.count()).select_from(schema.games)
    engine = database.open_database(target)
    try:
        with database.explained(target), engine.begin() as writing:
            if writing.scalar(count_games):
                raise SetupError("target_has_games", name=database.describe(target))
            # A server that only started there has left keys, which the source's must replace.
            for table in reversed(schema.metadata.sorted_tables):
                writing.execute(table.delete())
            for table in schema.metadata.sorted_tables:
                rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions(_ROWS_AT_ONCE):
                    writing.execute(table.insert(), [dict(row) for row in some])
            return writing.scalar(count_games) or 0
    finally:
        engine.dispose()
