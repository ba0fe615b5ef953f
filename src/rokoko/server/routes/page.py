"""What the page asks for first: its words, the rules, and what the server offers."""

from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import rokoko
from rokoko import words
from rokoko.bots import LEVELS
from rokoko.server import settings
from rokoko.server.addresses import share_url
from rokoko.server.routes.calls import Call, answer
from rokoko.table.names import NAME_LENGTH

router = APIRouter()

_PACKAGE = Path(rokoko.__file__).parent
_PAGE_AREAS = ("table", "online", "game", "coach", "sets")


@router.get("/words")
async def page_words(call: Call) -> Response:
    return answer(_words(call.lang))


@cache
def _words(lang: str) -> object:
    areas = [path.stem for path in sorted((_PACKAGE / "words" / "catalogue").glob("*.toml"))]
    wanted = [area for area in areas if area.startswith(_PAGE_AREAS)]
    return words.catalogue(lang, *wanted)


@router.get("/rules")
async def rules(call: Call) -> Response:
    return answer(_rules(call.lang))


@cache
def _rules(lang: str) -> object:
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(words.rules(lang))
    return {"nodes": _children(SyntaxTreeNode(tokens))}


def _children(parent: SyntaxTreeNode) -> list[Any]:
    """Tags and text, from which the page builds elements without parsing any HTML."""
    nodes: list[Any] = []
    for node in parent.children:
        if node.type in ("inline", "link") or node.hidden:
            nodes += _children(node)
        elif node.type in ("softbreak", "hardbreak"):
            nodes.append(" ")
        elif node.type == "text":
            nodes.append(node.content)
        else:
            nodes.append({"tag": node.tag, "children": _children(node) or [node.content]})
    return nodes


@router.get("/about")
async def about(call: Call) -> Response:
    services = call.services
    shared = share_url(services.settings)
    return answer(
        {
            "version": _version(),
            "bots": list(LEVELS),
            "limits": {
                "name": NAME_LENGTH,
                "upload": settings.UPLOAD_BYTES,
                "chat": settings.CHAT_LENGTH,
                "shortest_turn": services.settings.shortest_turn,
            },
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
