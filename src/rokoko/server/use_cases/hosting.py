"""What this server offers, and what only its owner may do: see server/hosting.py."""

from importlib import metadata
from typing import TYPE_CHECKING

from rokoko.server import settings
from rokoko.server.addresses import share_url
from rokoko.server.context import ServerContext
from rokoko.server.use_cases.lobby import SeatTaken
from rokoko.service import page
from rokoko.service.fields import RequestKey, Token
from rokoko.service.registry import use_case
from rokoko.table import seating

if TYPE_CHECKING:
    from rokoko.server.hosting import Hosting

_VERSION = metadata.version("rokoko")


@use_case
async def about(context: ServerContext) -> page.About:
    services = context.services
    hosting = context.request.app.state.hosting
    state = hosting.state(context.request.scope, context.lang)
    offered = page.about(_VERSION)
    offered["limits"]["chat"] = settings.CHAT_LENGTH
    offered["limits"]["shortest_turn"] = services.settings.shortest_turn
    return {
        **offered,
        "open_tables": services.settings.open_tables,
        "share_url": hosting.share_url() if state else share_url(services.settings),
        "hosting": state,
        "may_move": hosting.key_url is not None and state is None,
        "push_key": services.pusher.sender.public_key if services.settings.push_services else None,
    }


def _as_owner(context: ServerContext, key: str) -> "Hosting":
    hosting: Hosting = context.request.app.state.hosting
    hosting.check_owner(context.request.scope, key)
    return hosting


@use_case
async def open_wifi(context: ServerContext, key: Token, address: Token | None = None) -> None:
    await _as_owner(context, key).open_wifi(address)


@use_case
async def open_tunnel(context: ServerContext, key: Token) -> None:
    await _as_owner(context, key).open_tunnel()


@use_case
async def close_server(context: ServerContext, key: Token) -> None:
    await _as_owner(context, key).close()


@use_case
async def stop_server(context: ServerContext, key: Token) -> None:
    _as_owner(context, key).stop()


@use_case
async def guest_link(
    context: ServerContext, key: Token, id: str, seat: int, request: RequestKey
) -> SeatTaken:
    """Returns a guest's new token, for when the server's address has changed. Unlike a host, the
    owner may in a rated game: guests have no other way back, and the owner has the database."""
    _as_owner(context, key)
    _, token = await context.tables.change(
        id, lambda table: seating.replace_token(table, table.player(context.token), seat, request)
    )
    return {"seat": seat, "token": token}
