"""The middleware that every request passes first: origin checks, limits and security headers."""

import asyncio
from collections import Counter
from contextlib import AbstractContextManager

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rokoko.server.addresses import AllowedHosts
from rokoko.server.fairness import FairQueue, subject_of
from rokoko.server.limits import address_of, counted
from rokoko.server.refusals import Refusal
from rokoko.server.routes.answers import refusal_response
from rokoko.server.routes.page import UPLOADS
from rokoko.server.settings import BODY_BYTES, NEW_GAME_BYTES, Settings
from rokoko.service.page import UPLOAD_BYTES

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " connect-src {}; form-action 'self'; frame-ancestors 'none'"
)

_HEADERS = [
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_BODY_SECONDS = 30
_PAUSE = 0.1
"""Before a 429, so that a client which asks again at once cannot keep the process busy."""


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, key_url: str | None = None) -> None:
        """`key_url` is the one other address that the page may fetch: see hosting.py."""
        policy = _POLICY.format(f"'self' {key_url}" if key_url else "'self'")
        self._headers = [(b"content-security-policy", policy.encode()), *_HEADERS]
        self._app = app
        self._settings = settings
        self._hosts = AllowedHosts(settings)
        self._queue = FairQueue()
        self._open: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                answering = True
                message["headers"] = [*message["headers"], *self._headers]
            await send(message)

        async def refuse(refusal: Refusal) -> None:
            response = await refusal_response(HTTPConnection(scope), refusal)
            await response(scope, receive, send_with_headers)

        try:
            if scope["type"] == "http":
                await self._request(scope, receive, send_with_headers)
            elif scope["type"] == "websocket":
                await self._socket(scope, receive, send)
            else:
                await self._app(scope, receive, send)
        except Refusal as refusal:
            if refusal.status == 429:
                await asyncio.sleep(_PAUSE)
            await refuse(refusal)
        except asyncio.CancelledError:
            # Only a server that is stopping cancels a request, and that deserves no traceback.
            if scope["type"] != "http":
                raise
            if not answering:
                await refuse(Refusal(503, "stopping"))

    def _check_sender(self, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1")
        if not self._hosts.answers_to(host):
            raise Refusal(403, "unknown_host")
        origin = headers.get(b"origin")
        if origin is not None and not self._hosts.is_own_page(origin.decode("latin-1"), host):
            raise Refusal(403, "other_site")

    def _counted(self, key: str, most: int, refusal: str) -> AbstractContextManager[None]:
        if self._open[key] >= most:
            raise Refusal(429, refusal, n=most)
        return counted(self._open, key)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._check_sender(dict(scope["headers"]))
        most, refusal = self._settings.connections_per_address, "too_many_connections"
        with (
            self._counted(f"sockets of {address_of(scope)}", most, refusal),
            self._counted("sockets", self._settings.connections, refusal),
        ):
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path, address = dict(scope["headers"]), scope["path"], address_of(scope)
        self._check_sender(headers)
        if not path.startswith("/api/"):
            await self._app(scope, receive, send)
            return
        # Half at most for any one game, which leaves room for the address's others.
        most, subject = self._settings.requests_per_address, subject_of(address, path)
        half, refusal = (most + 1) // 2, "too_many_requests"
        with self._counted(address, most, refusal), self._counted(subject, half, refusal):
            if b"content-length" in headers or b"transfer-encoding" in headers:
                body = await _read_body(Request(scope, receive), _body_limit(path))
                receive = _replaying(body, receive)
                # `curl -d` and urllib call every body a form. Origin keeps other sites out.
                scope["headers"] = [(b"content-type", b"application/json")] + [
                    header for header in scope["headers"] if header[0] != b"content-type"
                ]
            async with self._queue.turn(address, subject, self._open[address]):
                await self._app(scope, receive, send)


def _body_limit(path: str) -> int:
    if path in UPLOADS:
        return UPLOAD_BYTES
    may_hold_a_set = path == "/api/v1/games" or path.startswith("/api/web/")
    return NEW_GAME_BYTES if may_hold_a_set else BODY_BYTES


async def _read_body(request: Request, limit: int) -> bytes:
    too_large = Refusal(413, "too_large", kilobytes=limit // 1024)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, "unfinished_request") from None
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
