"""The cookie's player: their name, devices, codes and data."""

from functools import partial
from typing import TypedDict

from sqlalchemy import Connection

from rokoko.club import players as rules
from rokoko.club.contract import Account
from rokoko.club.leagues import hand_over
from rokoko.club.memory.entries import KINDS, FinishedGame
from rokoko.server.context import ServerContext
from rokoko.server.memory import ServerMemory
from rokoko.server.store import index, leagues, players
from rokoko.service.fields import KnownGames, RequestKey, Token
from rokoko.service.registry import use_case
from rokoko.table.names import cleaned
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId, digest

_SEEN_SECONDS = 3600
_ENTRIES_AT_ONCE = 100


class NoAccount(TypedDict):
    player: None
    signed_out: bool
    """Whether the cookie is that of a device which was signed out."""


class LinkCode(TypedDict):
    code: str
    seconds: int


async def _account(context: ServerContext, player: str) -> Account:
    def find(connection: Connection) -> Account:
        row, named = players.read(connection, player), leagues.of_player(connection, player)
        return {
            "player": players.public(row),
            "has_recovery": row.recovery is not None,
            "games": index.games_of(connection, player, *index.LISTED),
            "devices": players.list_devices(connection, player, context.key),
            "leagues": [{"id": league, "name": name} for league, name in named.items()],
        }

    found = await context.store.query(find)
    lately = context.now() - _SEEN_SECONDS
    if any(it["this"] and it["seen"] < lately for it in found["devices"]):
        await context.store.write(players.change_device, context.key, seen_at=context.now())
    context.cookie = context.cookie or ""
    return found


@use_case
async def account(context: ServerContext) -> Account | NoAccount:
    if player := await context.player():
        return await _account(context, player)
    return {"player": None, "signed_out": await context.was_signed_out()}


@use_case
async def enrol(context: ServerContext, name: str, request: RequestKey) -> Account:
    """Makes a profile. The name is empty for a visitor who only has something to save. A device
    that already has a profile keeps it, and its name if it has one."""
    name = name and cleaned(name)
    if player := await context.player():
        found = await _account(context, player)
        return await rename(context, name) if name and not found["player"]["name"] else found
    return await _account(context, await context.enrol(name, request))


@use_case
async def rename(context: ServerContext, name: str) -> Account:
    await context.services.club.rename(player := await context.acting_player(), cleaned(name))
    return await _account(context, player)


@use_case
async def claim(context: ServerContext, games: KnownGames) -> None:
    player = await context.acting_player()
    await context.services.club.claim(player, {it.id: it.tokens for it in games})


@use_case
async def link_code(context: ServerContext) -> LinkCode:
    player, code = await context.acting_player(), rules.new_link_code()
    link, until = rules.code_digest(code), context.now() + rules.LINK_SECONDS
    await context.store.write(players.change, player, link=link, link_expires_at=until)
    return {"code": code, "seconds": rules.LINK_SECONDS}


@use_case
async def recovery_code(context: ServerContext) -> str:
    player, code = await context.acting_player(), rules.new_recovery_code()
    await context.store.write(players.change, player, recovery=rules.code_digest(code))
    return code


@use_case
async def sign_in(context: ServerContext, code: Token, request: RequestKey) -> Account:
    """Takes a link code or a recovery code."""

    def redeem(connection: Connection) -> str:
        player = players.redeem(connection, code)
        is_same = players.owner(connection, context.key) == player
        (players.remove_key if is_same else players.sign_out)(connection, context.key)
        return player

    context.services.guesses.spend(context.client)
    key = digest(f"device {rules.code_digest(code)} {request}")
    return await _account(context, await context.add_device(key, redeem))


@use_case
async def join_profiles(context: ServerContext, code: Token, request: RequestKey) -> Account:
    """Merges this device's profile with the one whose link or recovery code that is."""
    player = await context.acting_player()
    # The code is spent by then, so a retry after a lost answer is known by its spent secret.
    if not await context.store.is_revoked(secret := digest(f"join {request}")):
        context.services.guesses.spend(context.client)
        if (other := await context.store.write(players.redeem, code)) != player:
            player = await _join(context, player, other)
        await context.store.write(players.revoke, {secret})
    return await _account(context, player)


async def _join(context: ServerContext, own: str, other: str) -> str:
    """Returns the profile that remains: the one with more rated games, as ratings cannot merge.
    Both stay whole until the last step, so a failed merge can be repeated."""
    rows = await context.store.query(lambda c: [players.read(c, it) for it in (own, other)])
    absorbed, kept = sorted(rows, key=lambda row: (bool(row.name), row.rated_games))
    source, target = (ServerMemory(context.services, it.id) for it in (absorbed, kept))
    for kind in KINDS.values():
        after = ""
        while some := await source.some(kind, _ENTRIES_AT_ONCE, after):
            await target.keep(*(it.portable() if kind is FinishedGame else it for it in some))
            after = some[-1].id

    def reseat(table: Table) -> None:
        seat = table.find(PlayerId(absorbed.id))
        if seat is not None and table.find(PlayerId(kept.id)) is None:
            table.seats[seat].player = kept.id

    def finish(connection: Connection) -> None:
        players.lock(connection, [own, other])
        leagues.change_all_of(connection, absorbed.id, partial(hand_over, heir=kept.id))
        players.hand_over(connection, absorbed.id, kept.id)
        players.erase(connection, absorbed.id)
        players.change(connection, kept.id, recovery=rows[1].recovery or rows[0].recovery)

    async for table, _ in context.services.club.tables_of(absorbed.id):
        await context.tables.change(table.id, reseat)
    await context.store.write(finish)
    return str(kept.id)


@use_case
async def sign_out(context: ServerContext, device: Token) -> Account | NoAccount:
    player = await context.acting_player()
    work = partial(players.sign_out_device, player=player, device=device)
    await context.store.publish(work, signed_out=player)
    return await account(context)


@use_case
async def delete_player(context: ServerContext) -> NoAccount:
    await context.services.club.erase(await context.acting_player())
    return {"player": None, "signed_out": True}
