"""What the page asks for first: its words, the rules, and what the server offers."""

from functools import cache
from importlib import metadata

from fastapi import APIRouter, Response

from rokoko import words
from rokoko.server import settings
from rokoko.server.addresses import share_url
from rokoko.server.routes.calls import Call, answer
from rokoko.table import page

router = APIRouter()


@router.get("/words")
async def page_words(call: Call) -> Response:
    return answer(page.messages(call.lang))


@router.get("/rules")
async def rules(call: Call) -> Response:
    return answer(page.rules(call.lang))


@router.get("/about")
async def about(call: Call) -> Response:
    services = call.services
    shared = share_url(services.settings)
    offered = page.about(_version())
    return answer(
        {
            **offered,
            "limits": {
                **offered["limits"],
                "chat": settings.CHAT_LENGTH,
                "shortest_turn": services.settings.shortest_turn,
            },
            "open_tables": services.settings.open_tables,
            "share_url": shared,
            # It may hold a path, so it is not told by a server that is open to others.
            "program": None if shared else words.program(),
            "push_key": services.pusher.sender.public_key
            if services.settings.push_services
            else None,
        }
    )


@cache
def _version() -> str:
    return metadata.version("rokoko")
