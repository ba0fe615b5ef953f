"""The tables of the database, as the latest migration leaves them."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

component_sets = Table(
    "component_sets",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("document", Text, nullable=False),
)

# One row for each game, so that a move, its clocks and its versions are stored by one statement.
games = Table(
    "games",
    metadata,
    Column("id", String(24), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("components", String(64), ForeignKey("component_sets.digest"), nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("due_at", Double),
    Column("document", Text, nullable=False),
)
_is_due = games.c.due_at.is_not(None)
Index("games_due", games.c.due_at, sqlite_where=_is_due, postgresql_where=_is_due)

chat = Table(
    "chat",
    metadata,
    Column("game_id", String(24), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
)
