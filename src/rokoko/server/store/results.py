"""The queries on results, and on the ratings that follow from them."""

from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sql
from sqlalchemy import Connection, Row

from rokoko.club import ratings, seasons
from rokoko.club.memory import changes
from rokoko.club.results import Result, amend, result_of, took_part
from rokoko.server.store import leagues, memory, players, schema
from rokoko.server.store.schema import results
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId

_TICK = 0.001


def write(connection: Connection, table: Table, rows: Sequence[Row[Any]]) -> None:
    """`rows` are the table's players, locked."""
    here = results.c.game_id == table.id
    if found := connection.scalar(sql.select(results.c.document).where(here)):
        amend(result := msgspec.json.decode(found), table)
        connection.execute(results.update().where(here).values(document=_text(result)))
    else:
        result = _add(connection, table, rows)
    for row in rows:
        if row.name is not None and took_part(table, table.player(PlayerId(row.id))):
            _remember(connection, table, row.id, result)
    if table.options.league and not found:
        leagues.change_if_there(
            connection, table.options.league, lambda league: seasons.record(league, result)
        )


def _remember(connection: Connection, table: Table, player: str, stored: Result) -> None:
    result, seat = result_of(table, stored["at"]), table.player(PlayerId(player))
    if (rated := stored["seats"][seat])["player"] == player:
        result["seats"][seat].update({"rating": rated["rating"], "change": rated["change"]})
    memory.apply(connection, player, changes.finishing(table, seat, result))


def _add(connection: Connection, table: Table, rows: Sequence[Row[Any]]) -> Result:
    result, rated_at = result_of(table, table.ended or table.updated), None
    if table.options.rated:
        # Processes' clocks may differ, and a rebuild must take each player's games in this order.
        rated_at = max([result["at"], *(row.rated_at + _TICK for row in rows)])
        known = {row.id: players.rating_of(row) for row in rows}
        ratings.apply(result, known)
        for player, rating in known.items():
            connection.execute(_set_rating(player, rating).values(rated_at=rated_at))
    values = {"game_id": table.id, "rated_at": rated_at, "document": _text(result)}
    connection.execute(results.insert(), values)
    return result


def _set_rating(player: str, rating: ratings.Rating) -> sql.Update:
    one = schema.players.update().where(schema.players.c.id == player)
    return one.values(mu=rating.mu, sigma=rating.sigma, rated_games=rating.games)


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()


def rebuild(connection: Connection) -> tuple[int, int]:
    """How many players have a rating, and how many of those were not what the results give.

    Play can go on meanwhile: a player whose game ends during it is left as they are.
    """
    everyone = connection.execute(schema.players.select()).all()
    rated = sql.select(results.c.document).where(results.c.rated_at.is_not(None))
    rated = rated.order_by(results.c.rated_at, results.c.game_id).execution_options(yield_per=1000)
    true = ratings.rebuild(map(msgspec.json.decode, connection.scalars(rated)))
    mended = 0
    for row in everyone:
        if (rating := true.get(row.id, ratings.Rating())) != players.rating_of(row):
            unchanged = schema.players.c.rated_at == row.rated_at
            mended += connection.execute(_set_rating(row.id, rating).where(unchanged)).rowcount
    return len(true), mended
