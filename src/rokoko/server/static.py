"""The client's files."""

import mimetypes
from html import escape
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import rokoko

_WEB = Path(rokoko.__file__).parent / "web"
# Browsers ask for the icon with whatever is not the page, such as a record.
_AT_THE_ROOT = {
    "/favicon.ico": "art/icon.svg",
    "/manifest.webmanifest": "manifest.webmanifest",
}
# Windows's registry may call a script plain text, which no browser would run.
mimetypes.add_type("text/javascript", ".js")


class _Files(StaticFiles):
    def get_path(self, scope: Scope) -> str:
        return _AT_THE_ROOT.get(scope["path"]) or super().get_path(scope)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Or a browser would mix the modules of two releases.
        response.headers["cache-control"] = "no-cache"
        # The ETag does their work, and each is sent with some 180 small files.
        del response.headers["last-modified"], response.headers["accept-ranges"]
        return response


async def _page(request: Request) -> Response:
    """Makes the preview picture's URL absolute, which messaging apps require. They never send a
    link's fragment, where the secrets are."""
    origin = request.app.state.services.settings.public_url or str(request.base_url).rstrip("/")
    html = (_WEB / "index.html").read_text(encoding="utf-8")
    html = html.replace('content="static/', f'content="{escape(origin)}/static/')
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


_files = GZipMiddleware(_Files(directory=_WEB), compresslevel=6)
routes = [
    Route("/", _page),
    *(Route(path, _files) for path in _AT_THE_ROOT),
    Mount("/static", _files),
]
