"""The queries on leagues. A league is one row, changed under that row's lock."""

from collections.abc import Callable

import msgspec
import sqlalchemy as sql
from sqlalchemy import Connection

from rokoko.club.leagues import LEAGUES_OF_A_PLAYER, League
from rokoko.server.refusals import Refusal
from rokoko.server.store.database import add_if_new
from rokoko.server.store.schema import leagues, members
from rokoko.table.tokens import is_game_id


def read(connection: Connection, league_id: str) -> League:
    find = sql.select(leagues.c.document).where(leagues.c.id == league_id)
    # The id is checked first, since PostgreSQL refuses some characters.
    if not is_game_id(league_id) or (text := connection.scalar(find)) is None:
        raise Refusal(404, "no_such_league")
    return League(**msgspec.json.decode(text))


def add(connection: Connection, league: League) -> None:
    """Does nothing if the league is already stored."""
    if add_if_new(connection, leagues, id=league.id, **_values(league)):
        _index(connection, league, {})


def change(connection: Connection, id: str, edit: Callable[[League], None]) -> League:
    if not is_game_id(id) or (league := change_if_there(connection, id, edit)) is None:
        raise Refusal(404, "no_such_league")
    return league


def change_if_there(
    connection: Connection, league_id: str, edit: Callable[[League], None]
) -> League | None:
    """A league that its last player leaves is deleted."""
    here = leagues.c.id == league_id
    # An UPDATE is the one way to take the lock in both databases.
    lock = leagues.update().where(here).values(unopened=leagues.c.unopened)
    if (text := connection.scalar(lock.returning(leagues.c.document))) is None:
        return None
    league = League(**msgspec.json.decode(text))
    before = _players(league)
    edit(league)
    if league.players:
        connection.execute(leagues.update().where(here).values(_values(league)))
        _index(connection, league, before)
    else:
        connection.execute(leagues.delete().where(here))
    return league


def change_all_of(connection: Connection, player: str, edit: Callable[[League, str], None]) -> None:
    """Edits every league that the player has ever been in."""
    for league_id in of_player(connection, player, ever=True):
        change_if_there(connection, league_id, lambda league: edit(league, player))


def _values(league: League) -> dict[str, object]:
    document = msgspec.json.encode(league).decode()
    return {"name": league.name, "unopened": len(league.unopened), "document": document}


def _players(league: League) -> dict[str, bool]:
    return {it["player"]: it["active"] for it in league.members if it["player"]}


def _index(connection: Connection, league: League, before: dict[str, bool]) -> None:
    """Updates `members`. Those who left stay in it, so that their names can be found and erased."""
    now = _players(league)
    for player in sorted({player for player, _ in before.items() ^ now.items()}):
        one = members.c.league_id == league.id, members.c.player_id == player
        connection.execute(members.delete().where(*one))
        if now.get(player) and len(of_player(connection, player)) >= LEAGUES_OF_A_PLAYER:
            raise Refusal(409, "too_many_leagues", n=LEAGUES_OF_A_PLAYER)
        if player in now:
            values = {"league_id": league.id, "player_id": player, "active": now[player]}
            connection.execute(members.insert(), values)


def of_player(connection: Connection, player: str, ever: bool = False) -> dict[str, str]:
    """Returns the names of the player's leagues, by id. `ever` includes those that they left."""
    find = sql.select(leagues.c.id, leagues.c.name).join(members).order_by(leagues.c.id)
    find = find.where(members.c.player_id == player, sql.true() if ever else members.c.active)
    return {row.id: row.name for row in connection.execute(find)}


def with_tables_to_open(connection: Connection) -> list[str]:
    return list(connection.scalars(sql.select(leagues.c.id).where(leagues.c.unopened > 0)))
