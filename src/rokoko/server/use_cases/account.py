"""The cookie's player: their name, devices, codes and data."""

from functools import partial
from typing import TypedDict

from sqlalchemy import Connection

from rokoko.club import players as rules
from rokoko.club.contract import Account
from rokoko.server import joining
from rokoko.server.club import listed_games
from rokoko.server.context import ServerContext
from rokoko.server.store import leagues, players
from rokoko.service.fields import KnownGames, RequestKey, Token
from rokoko.service.registry import use_case
from rokoko.table.names import cleaned
from rokoko.table.tokens import digest

_SEEN_SECONDS = 3600


class NoAccount(TypedDict):
    player: None
    signed_out: bool
    """Whether the cookie is that of a device which was signed out."""


class RecoveryCode(TypedDict):
    code: str


class LinkCode(RecoveryCode):
    seconds: int


async def _account(context: ServerContext, player: str, new_key: str = "") -> Account:
    key = digest(new_key) if new_key else context.services.identities.key_of(context.request)

    def find(connection: Connection) -> Account:
        row, named = players.read(connection, player), leagues.of_player(connection, player)
        return {
            "player": players.public(row),
            "has_recovery": row.recovery is not None,
            "games": listed_games(connection, player),
            "devices": players.list_devices(connection, player, key),
            "leagues": [{"id": league, "name": name} for league, name in named.items()],
        }

    found = await context.store.query(find)
    lately = context.now() - _SEEN_SECONDS
    if key and any(it["this"] and it["seen"] < lately for it in found["devices"]):
        await context.store.write(players.mark_seen, key)
    context.cookie = new_key
    return found


@use_case
async def account(context: ServerContext) -> Account | NoAccount:
    if player := await context.player():
        return await _account(context, player)
    signed_out = await context.services.identities.was_signed_out(context.request)
    return {"player": None, "signed_out": signed_out}


@use_case
async def enrol(context: ServerContext, name: str, request: RequestKey) -> Account:
    """Makes a profile. The name is empty for a visitor who only has something to save. A device
    that already has a profile keeps it, and its name if it has one."""
    name = name and cleaned(name)
    if player := await context.player():
        found = await _account(context, player)
        return await rename(context, name) if name and not found["player"]["name"] else found
    player = await context.enrol(name, request)
    return await _account(context, player, context.cookie or "")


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
    await context.store.write(players.set_link, player, digest(rules.plain_code(code)))
    return {"code": code, "seconds": rules.LINK_SECONDS}


@use_case
async def recovery_code(context: ServerContext) -> RecoveryCode:
    player, code = await context.acting_player(), rules.new_recovery_code()
    await context.store.write(players.change, player, recovery=digest(rules.plain_code(code)))
    return {"code": code}


@use_case
async def sign_in(context: ServerContext, code: Token, request: RequestKey) -> Account:
    signed_in = await context.services.identities.sign_in(context.request, code, request)
    return await _account(context, *signed_in)


@use_case
async def join_profiles(context: ServerContext, code: Token, request: RequestKey) -> Account:
    """Merges this device's profile with the one whose link or recovery code that is."""
    player = await context.acting_player()
    # The code is spent by then, so a retry after a lost answer is known by its spent secret.
    if not await context.store.is_revoked(secret := digest(f"join {request}")):
        other = await context.services.identities.redeem(context.request, code)
        player = await joining.join(context.services, player, other)
        await context.store.write(players.revoke, {secret})
    return await _account(context, player)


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
