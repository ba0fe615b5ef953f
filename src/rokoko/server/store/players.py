"""The queries on players and their devices. Of keys and codes, only digests are stored."""

import time
from collections.abc import Collection
from typing import Any

import msgspec
import sqlalchemy as sql
from sqlalchemy import Connection, Row

from rokoko.club import contract
from rokoko.club.players import DEVICES, code_digest
from rokoko.club.ratings import Rating
from rokoko.server.refusals import Refusal
from rokoko.server.store import schema
from rokoko.server.store.database import add_if_new, insert_if_new
from rokoko.server.store.schema import devices, games, players, seats
from rokoko.table.tokens import is_game_id

_OWNER = sql.select(devices.c.player_id).where(devices.c.key == sql.bindparam("key"))
_TOP_LEVEL = msgspec.json.Decoder(dict[str, msgspec.Raw])
_PUBLIC_ID = 12
"""A device is named by the start of its key's digest."""


def owner(connection: Connection, key: str) -> str | None:
    found: str | None = connection.scalar(_OWNER, {"key": key})
    return found


def add(connection: Connection, player: str, name: str) -> bool:
    """False if they are there already."""
    new = Rating()
    rating = {"mu": new.mu, "sigma": new.sigma, "rated_games": 0, "rated_at": 0}
    return add_if_new(connection, players, id=player, name=name, created_at=time.time(), **rating)


def read(connection: Connection, player: str) -> Row[Any]:
    find = players.select().where(players.c.id == player, players.c.name.is_not(None))
    # The id is checked first, since PostgreSQL refuses some characters.
    if not is_game_id(player) or (row := connection.execute(find).first()) is None:
        raise Refusal(404, "no_such_player")
    return row


def lock(connection: Connection, ids: Collection[str]) -> list[Row[Any]]:
    """Locks the players' rows in order of id, so that no two transactions deadlock."""
    find = players.select().where(players.c.id.in_(ids)).order_by(players.c.id)
    return list(connection.execute(find.with_for_update(key_share=True)))


def rating_of(row: Row[Any]) -> Rating:
    return Rating(row.mu, row.sigma, row.rated_games)


def public(row: Row[Any]) -> contract.ClubPlayer:
    return {"id": row.id, "name": row.name, **rating_of(row).shown()}


def names(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    find = sql.select(players.c.id, players.c.name).where(players.c.id.in_(ids))
    return {row.id: row.name for row in connection.execute(find) if row.name}


def change(connection: Connection, player: str, /, **values: object) -> None:
    living = players.c.id == player, players.c.name.is_not(None)
    connection.execute(players.update().where(*living).values(values))


def redeem(connection: Connection, typed: str) -> str:
    """Returns the code's player. A link code works once, a recovery code until it is replaced."""
    code = code_digest(typed)
    is_link = players.c.link == code, players.c.link_expires_at > time.time()
    used = players.update().where(*is_link).values(link=None).returning(players.c.id)
    recovered = sql.select(players.c.id).where(players.c.recovery == code)
    if (player := connection.scalar(used) or connection.scalar(recovered)) is None:
        raise Refusal(401, "wrong_code")
    return str(player)


def erase(connection: Connection, player: str) -> None:
    change(connection, player, name=None, recovery=None, link=None)
    for device in _devices(connection, player):
        revoke(connection, {device.key})
    for table in (devices, seats, schema.members, schema.memory, schema.chat_authors):
        connection.execute(table.delete().where(table.c.player_id == player))


def hand_over(connection: Connection, player: str, heir: str) -> None:
    for table in (devices, schema.chat_authors):
        connection.execute(table.update().where(table.c.player_id == player).values(player_id=heir))


def add_device(connection: Connection, player: str, key: str, label: str) -> None:
    """Past the limit, it signs out the longest unseen: a player may have lost all the others."""
    add_if_new(connection, devices, key=key, player_id=player, label=label, seen_at=time.time())
    for old in _devices(connection, player)[DEVICES:]:
        sign_out(connection, old.key)


def _devices(connection: Connection, player: str) -> list[Row[Any]]:
    find = devices.select().where(devices.c.player_id == player)
    return list(connection.execute(find.order_by(devices.c.seen_at.desc())))


def list_devices(connection: Connection, player: str, key: str | None) -> list[contract.Device]:
    return [
        {"id": it.key[:_PUBLIC_ID], "label": it.label, "seen": it.seen_at, "this": it.key == key}
        for it in _devices(connection, player)
    ]


def change_device(connection: Connection, key: str, /, **values: object) -> None:
    connection.execute(devices.update().where(devices.c.key == key).values(values))


def sign_out_device(connection: Connection, player: str, device: str) -> None:
    for found in _devices(connection, player):
        if found.key[:_PUBLIC_ID] == device:
            sign_out(connection, found.key)


def remove_key(connection: Connection, key: str) -> None:
    connection.execute(devices.delete().where(devices.c.key == key))


def sign_out(connection: Connection, key: str) -> None:
    """The device may hold a link code, and the token of any of its player's seats, so those all
    stop working. Their other devices go on opening the seats by the profile."""
    if (player := owner(connection, key)) is None:
        return
    change(connection, player, link=None)
    remove_key(connection, key)
    find = sql.select(games.c.document).join(seats, seats.c.game_id == games.c.id)
    held = set()
    for document in connection.scalars(find.where(seats.c.player_id == player)):
        # The moves and the review, which are most of it, are left unread.
        at_table = msgspec.json.decode(_TOP_LEVEL.decode(document)["seats"])
        held |= {it["key"] for it in at_table if it["key"] and it.get("player") == player}
    revoke(connection, {key, *held})


def revoke(connection: Connection, keys: set[str]) -> None:
    insert = insert_if_new(connection, schema.revoked)
    connection.execute(insert, [{"key": key} for key in sorted(keys)])


def subscriptions(connection: Connection, player: str) -> list[dict[str, str]]:
    found = _devices(connection, player)
    return [msgspec.json.decode(each.subscription) for each in found if each.subscription]


def unsubscribe(connection: Connection, player: str, endpoint: str) -> None:
    for each in _devices(connection, player):
        if each.subscription and msgspec.json.decode(each.subscription)["endpoint"] == endpoint:
            change_device(connection, each.key, subscription=None)
