"""The queries on results, and on the ratings and totals that follow from them."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
import sqlalchemy as sql
from sqlalchemy import Connection, Row

from rokoko.club import contract, history, ratings, seasons
from rokoko.club.results import Result, amend, line, result_of
from rokoko.server.store import leagues, players, schema
from rokoko.server.store.schema import results
from rokoko.table.table import Table

_TICK = 0.001


def write(
    connection: Connection, table: Table, rows: Sequence[Row[Any]], counted: Collection[str]
) -> None:
    """`rows` are the table's players, locked. Some have it `counted` in their totals already."""
    if found := read(connection, [table.id]):
        amend(result := found[0], table)
        here = results.c.game_id == table.id
        connection.execute(results.update().where(here).values(document=_text(result)))
    else:
        result = _add(connection, table, rows)
    for row in rows:
        totals = totals_of(row)
        (history.add_review if row.id in counted else history.add)(totals, result, row.id)
        players.change(connection, row.id, totals=_text(totals))
    if table.options.league and not found:
        leagues.change_if_there(
            connection, table.options.league, lambda league: seasons.record(league, result)
        )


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


def read(connection: Connection, ids: Sequence[str]) -> list[Result]:
    """The latest first."""
    texts = connection.scalars(sql.select(results.c.document).where(results.c.game_id.in_(ids)))
    return sorted(map(msgspec.json.decode, texts), key=lambda result: -result["at"])


def totals_of(row: Row[Any]) -> history.Totals:
    stored: history.Totals = msgspec.json.decode(row.totals or "{}")
    return {**history.no_games(), **stored}


def profile(connection: Connection, player: str) -> contract.Profile:
    row = players.read(connection, player)
    totals = totals_of(row)
    called = players.names(connection, history.players_met(totals))
    return history.profile(totals, players.rating_of(row), called)


def lines(
    connection: Connection, player: str, ids: Sequence[str], lang: str
) -> list[contract.PastGame]:
    found = read(connection, ids)
    met = {seat["player"] for result in found for seat in result["seats"] if seat["player"]}
    called = players.names(connection, met)
    return [line(result, player, called, lang) for result in found]


def rebuild(connection: Connection) -> tuple[int, int]:
    """How many players have a rating, and how many of those were not what the results give.

    Play can go on meanwhile: a player whose game ends during it is left as they are.
    """
    everyone = connection.execute(schema.players.select().with_only_columns(*_RATING)).all()
    rated = sql.select(results.c.document).where(results.c.rated_at.is_not(None))
    rated = rated.order_by(results.c.rated_at, results.c.game_id).execution_options(yield_per=1000)
    true = ratings.rebuild(map(msgspec.json.decode, connection.scalars(rated)))
    mended = 0
    for row in everyone:
        if (rating := true.get(row.id, ratings.Rating())) != players.rating_of(row):
            unchanged = schema.players.c.rated_at == row.rated_at
            mended += connection.execute(_set_rating(row.id, rating).where(unchanged)).rowcount
    return len(true), mended


_RATING = [schema.players.c[name] for name in ("id", "mu", "sigma", "rated_games", "rated_at")]
