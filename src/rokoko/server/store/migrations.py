"""The versions of the schema: the tables that each one adds, and what else it changes.

Tables are made as `schema.py` has them today. So a version that changes a table also adds, to the
version that made it, the statement that gives it its old shape: see `players.totals`.
"""

import json

import sqlalchemy as sql
from sqlalchemy import Connection

from rokoko.server.store import schema

_NEW_TABLES = {
    "001": ("alembic_version", "component_sets", "games", "chat", "keys"),
    "002": ("players", "devices", "seats", "results", "open_tables", "leagues", "members"),
    "003": ("revoked", "chat_authors", "chat_reads"),
    "004": ("memory",),
    "005": (),
}
_STATEMENTS = {
    "001": "INSERT INTO alembic_version VALUES ('001')",
    "002": "ALTER TABLE players ADD COLUMN totals TEXT",
    "005": "ALTER TABLE players DROP COLUMN totals",
}

HEAD = max(_NEW_TABLES)


def upgrade(connection: Connection, found: str | None, wanted: str) -> None:
    for version, names in _NEW_TABLES.items():
        if (found or "") < version <= wanted:
            schema.metadata.create_all(connection, [schema.metadata.tables[it] for it in names])
            if version in _STATEMENTS:
                connection.execute(sql.text(_STATEMENTS[version]))
    fill_new_tables(connection, found or "", wanted)
    # It is written even if it is the same, so that a database which cannot be written to fails
    # now, and not at the first move.
    connection.execute(schema.version.update().values(version_num=max(found or "", wanted)))


def fill_new_tables(connection: Connection, found: str, wanted: str) -> None:
    """Works out their rows from those that version `found` stored."""
    if found < "003" <= wanted:
        # Only browsers knew what had been read. Old chat counts as read by everybody, named ''.
        read = "INSERT INTO chat_reads SELECT game_id, '', max(number) FROM chat GROUP BY game_id"
        connection.execute(sql.text(read))
    if found < "004" <= wanted:
        results = sql.text("""
            SELECT seats.player_id, results.document FROM seats JOIN results USING (game_id)
            WHERE seats.ended_at IS NOT NULL
        """).execution_options(yield_per=500)
        for some in connection.execute(results).partitions(500):
            connection.execute(schema.memory.insert(), [_memory_row(*row) for row in some])


def _memory_row(player: str, text: str) -> dict[str, str]:
    result = json.loads(text)
    seat = [it["player"] for it in result["seats"]].index(player)
    own, id = result["seats"][seat], f"{round(result['at'] * 1000):014} {result['game']}"
    entry = {"version": 1, "id": id, "at": result["at"], "seats": result["seats"], "seat": seat}
    entry |= {"known_deal": own["helped"], "accuracy": own["accuracy"], "table": result["game"]}
    return {"player_id": player, "kind": "result", "id": id, "document": json.dumps(entry)}
