"""The client's files."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import rokoko

# Browsers ask for the icon with whatever is not the page, such as a record.
_AT_THE_ROOT = {
    "/": "index.html",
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
        return response


_files = GZipMiddleware(_Files(directory=Path(rokoko.__file__).parent / "web"), compresslevel=6)
routes = [*(Route(path, _files) for path in _AT_THE_ROOT), Mount("/static", _files)]
