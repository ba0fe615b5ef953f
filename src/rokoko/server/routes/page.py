"""The page itself: its files, fonts and words."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from fastapi import APIRouter, Request, Response
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import rokoko
from rokoko import words
from rokoko.bots import LEVELS
from rokoko.server import settings
from rokoko.server.addresses import share_url
from rokoko.server.refusals import Refusal
from rokoko.server.routes.calls import Call, answer, services_of

files = APIRouter(include_in_schema=False)
router = APIRouter()

_PACKAGE = Path(rokoko.__file__).parent
_PAGE_AREAS = ("table", "online", "game", "coach")
# No dots but the extension's, and no backslash or drive: nothing that could leave the folder.
_FILE_NAME = re.compile(r"(?:[\w-]{1,60}/){0,8}[\w-]{1,60}\.(\w+)", re.ASCII)
# Not `mimetypes`, which on Windows reads the registry and may call a script plain text.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "webp": "image/webp",
}


class Asset(NamedTuple):
    plain: bytes
    zipped: bytes
    tag: str
    media_type: str


def _asset(content: bytes, extension: str) -> Asset:
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return Asset(content, gzip.compress(content), tag, _TYPES[extension])


def _serve(request: Request, asset: Asset) -> Response:
    headers = {"etag": asset.tag, "cache-control": "no-cache", "vary": "Accept-Encoding"}
    if asset.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(
            asset.zipped, 200, {**headers, "content-encoding": "gzip"}, asset.media_type
        )
    return Response(asset.plain, 200, headers, asset.media_type)


@lru_cache(maxsize=500)
def _file(path: Path, _modified: int) -> Asset:
    return _asset(path.read_bytes(), path.suffix[1:])


@files.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return await static_file(request, "index.html")


@files.get("/favicon.ico")
async def icon(request: Request) -> Response:
    """Browsers ask for it with whatever is not the page, such as a record."""
    return await static_file(request, "art/icon.svg")


@files.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, name: str) -> Response:
    found = _FILE_NAME.fullmatch(name)
    path = _PACKAGE / "web" / name
    if found is None or found[1] not in _TYPES or not path.is_file():
        raise Refusal(404, "not_found")
    return _serve(request, _file(path, path.stat().st_mtime_ns))


@files.get("/fonts/fonts.css")
async def font_faces(request: Request) -> Response:
    return _serve(request, _asset(services_of(request).fonts.stylesheet().encode(), "css"))


@files.get("/fonts/{name}")
async def font(request: Request, name: str) -> Response:
    content = await services_of(request).fonts.file(name)
    if content is None:
        raise Refusal(404, "not_found")
    return Response(content, 200, {"cache-control": "max-age=31536000, immutable"}, "font/woff2")


@router.get("/words")
async def page_words(call: Call) -> Response:
    return _serve(call.request, _words(call.lang))


@cache
def _words(lang: str) -> Asset:
    areas = [path.stem for path in sorted((_PACKAGE / "words" / "catalogue").glob("*.toml"))]
    wanted = [area for area in areas if area.startswith(_PAGE_AREAS)]
    return _asset(msgspec.json.encode(words.catalogue(lang, *wanted)), "json")


@router.get("/rules")
async def rules(call: Call) -> Response:
    return _serve(call.request, _rules(call.lang))


@cache
def _rules(lang: str) -> Asset:
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(words.rules(lang))
    return _asset(msgspec.json.encode({"nodes": _children(SyntaxTreeNode(tokens))}), "json")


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
    return answer(
        {
            "version": _version(),
            "bots": list(LEVELS),
            "limits": {
                "name": settings.NAME_LENGTH,
                "upload": settings.UPLOAD_BYTES,
                "chat": settings.CHAT_LENGTH,
                "shortest_turn": services.settings.shortest_turn,
            },
            "share_url": share_url(services.settings),
            # It may hold a path, so it is not told by a server that is open to others.
            "program": None if share_url(services.settings) else words.program(),
            "push_key": services.pusher.public_key if services.settings.push_services else None,
        }
    )


@cache
def _version() -> str:
    return metadata.version("rokoko")
