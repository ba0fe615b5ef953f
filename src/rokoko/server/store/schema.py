"""The tables of the database, as the latest migration leaves them."""

import sqlalchemy as sql
from sqlalchemy import Column, Double, ForeignKey, Index, Integer, String, Table, Text

metadata = sql.MetaData()

# Its one row has the schema's version. Every release looks for it under this name.
version = Table("alembic_version", metadata, Column("version_num", String(32), primary_key=True))


def _key_of(table: str) -> ForeignKey:
    """For a row that is deleted with its game or its league."""
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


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
    Column("game_id", String(24), _key_of("games"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
)

# Only for lines that a player with a profile wrote.
chat_authors = Table(
    "chat_authors",
    metadata,
    Column("game_id", String(24), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", String(24), nullable=False, index=True),
    sql.ForeignKeyConstraint(
        ["game_id", "number"], [chat.c.game_id, chat.c.number], ondelete="CASCADE"
    ),
)

# The number of the last line that each seat has read.
chat_reads = Table(
    "chat_reads",
    metadata,
    Column("game_id", String(24), _key_of("games"), primary_key=True),
    Column("reader", String(64), primary_key=True),
    Column("number", Integer, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String(24), primary_key=True),
    # Null once deleted. The bare rating stays, since others' ratings were reckoned against it.
    Column("name", Text),
    Column("created_at", Double, nullable=False),
    Column("recovery", String(64), index=True),
    Column("link", String(64), index=True),
    Column("link_expires_at", Double),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rated_games", Integer, nullable=False),
    Column("rated_at", Double, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("player_id", String(24), ForeignKey("players.id"), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("subscription", Text),
)

# The digests of the keys of signed-out devices, and of every seat's token that those may hold.
revoked = Table("revoked", metadata, Column("key", String(64), primary_key=True))

# The entries of `rokoko.club.memory`.
memory = Table(
    "memory",
    metadata,
    Column("player_id", String(24), ForeignKey("players.id"), primary_key=True),
    Column("kind", String(24), primary_key=True),
    Column("id", String(100), primary_key=True),
    Column("document", Text, nullable=False),
)

# Which games are whose. A move does not touch it. A result outlives its game's row.
seats = Table(
    "seats",
    metadata,
    Column("player_id", String(24), ForeignKey("players.id"), primary_key=True),
    Column("game_id", String(24), primary_key=True, index=True),
    Column("ended_at", Double),
    Index("seats_history", "player_id", "ended_at", "game_id"),
)

results = Table(
    "results",
    metadata,
    Column("game_id", String(24), primary_key=True),
    # Only a rated one has it. It is later than that of any earlier result of the same players.
    Column("rated_at", Double),
    Column("document", Text, nullable=False),
)

open_tables = Table(
    "open_tables",
    metadata,
    Column("game_id", String(24), _key_of("games"), primary_key=True),
    Column("changed_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    Column("document", Text, nullable=False),
)

leagues = Table(
    "leagues",
    metadata,
    Column("id", String(24), primary_key=True),
    Column("name", Text, nullable=False),
    Column("unopened", Integer, nullable=False, index=True),
    Column("document", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("player_id", String(24), ForeignKey("players.id"), primary_key=True),
    Column("league_id", String(24), _key_of("leagues"), primary_key=True, index=True),
    Column("active", sql.Boolean, nullable=False),
)
