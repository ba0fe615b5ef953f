"""What is written in the same transaction as a game's row: whose it is, its listing, its result.

So a result counts once even if the process is killed.
Locks are taken in one order: game, players, league.
"""

from collections.abc import Callable
from functools import partial

import msgspec
import sqlalchemy as sql
from sqlalchemy import Connection

from rokoko.club import open_tables
from rokoko.club.contract import OpenTable
from rokoko.club.results import has_result
from rokoko.server.store import players, results, schema
from rokoko.server.store.schema import seats
from rokoko.table.table import Table

LISTED = 100, 10
"""How many unfinished and finished games a player's list has."""


def update(before: Table | None, after: Table) -> Callable[[Connection], None] | None:
    """Returns the writes that this change needs, or None, as for most moves."""
    is_same = (before and _indexed(before)) == _indexed(after)
    return None if is_same else partial(_write, table=after)


def _indexed(table: Table) -> object:
    tied = [seat.player for seat in table.seats]
    if not (any(tied) or table.options.listed or table.options.league):
        return None
    if table.status == "over":
        return tied, [seat.name for seat in table.seats], table.review is not None, table.options
    return tied, open_tables.line(table)


def _write(connection: Connection, table: Table) -> None:
    tied = [seat.player for seat in table.seats if seat.player]
    rows, here = players.lock(connection, tied), seats.c.game_id == table.id
    connection.execute(seats.delete().where(here))
    # A finished record that was only opened belongs in nobody's history.
    if table.status != "over" or has_result(table):
        for row in rows:
            if row.name is not None:
                values = {"player_id": row.id, "game_id": table.id, "ended_at": table.ended}
                connection.execute(seats.insert(), values)
    if has_result(table):
        results.write(connection, table, rows)
    _list(connection, table)


def _list(connection: Connection, table: Table) -> None:
    listed = schema.open_tables
    connection.execute(listed.delete().where(listed.c.game_id == table.id))
    if line := open_tables.line(table):
        values = {
            "game_id": table.id,
            "changed_at": table.updated,
            "expires_at": table.updated + open_tables.listed_for(table),
            "document": msgspec.json.encode(line).decode(),
        }
        connection.execute(listed.insert(), values)


def open_now(connection: Connection, now: float, most: int | None) -> list[OpenTable]:
    """The latest first."""
    listed = schema.open_tables
    find = sql.select(listed.c.document).where(listed.c.expires_at > now)
    found = connection.scalars(find.order_by(listed.c.changed_at.desc()).limit(most))
    return list(map(msgspec.json.decode, found))


def games_of(
    connection: Connection, player: str, unfinished: int | None = None, finished: int | None = None
) -> list[str]:
    """Up to that many unfinished games, and then finished ones: of each, the latest first."""
    games, ended_at = schema.games, seats.c.ended_at
    own = sql.select(seats.c.game_id).where(seats.c.player_id == player)
    running = own.join(games, seats.c.game_id == games.c.id).where(ended_at.is_(None))
    running = running.order_by(games.c.updated_at.desc()).limit(unfinished)
    over = own.where(ended_at.is_not(None)).order_by(ended_at.desc()).limit(finished)
    return [*connection.scalars(running), *connection.scalars(over)]
