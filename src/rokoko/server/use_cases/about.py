"""What this server offers."""

from importlib import metadata

from rokoko.server import settings
from rokoko.server.addresses import share_url
from rokoko.server.context import ServerContext
from rokoko.service import page
from rokoko.service.registry import use_case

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
        "may_move": hosting.owner.url is not None and state is None,
        "push_key": services.pusher.sender.public_key if services.settings.push_services else None,
    }
