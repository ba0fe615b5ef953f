"""What every request passes first: who may ask, how much, and the headers of every answer."""

import asyncio
from collections import Counter

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rokoko.server.addresses import Names
from rokoko.server.limits import Queues, address_of
from rokoko.server.refusals import Refusal
from rokoko.server.routes.calls import refusal_response
from rokoko.server.settings import BODY_BYTES, NEW_GAME_BYTES, UPLOAD_BYTES, Settings

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)

_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_BODY_LIMITS = {
    "/api/v1/games": NEW_GAME_BYTES,
    "/api/web/summaries": NEW_GAME_BYTES,
    "/api/web/component-sets": UPLOAD_BYTES,
    "/api/web/records": UPLOAD_BYTES,
    "/api/web/records/check": UPLOAD_BYTES,
}
_BODY_SECONDS = 30
_AT_ONCE = 8
"""Requests of one address being worked on. Its others wait, so they delay nobody else's."""


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._names = Names(settings)
        self._queues = Queues(_AT_ONCE)
        self._open: Counter[tuple[str, str]] = Counter()
        self._sockets = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_socket = scope["type"] == "websocket"
        who = (scope["type"], address_of(scope))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        self._open[who] += 1
        self._sockets += is_socket
        try:
            headers = dict(scope["headers"])
            self._check_sender(headers)
            self._check_count(self._open[who], is_socket)
            if is_socket:
                await self._app(scope, receive, send)
            else:
                await self._serve(scope, headers, receive, send_with_headers)
        except Refusal as refusal:
            await refusal_response(HTTPConnection(scope), refusal)(
                scope, receive, send_with_headers
            )
        finally:
            self._sockets -= is_socket
            self._open[who] -= 1
            if not self._open[who]:
                del self._open[who]
        return None

    def _check_sender(self, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1")
        if not self._names.answers_to(host):
            raise Refusal(403, "unknown_host")
        origin = headers.get(b"origin")
        if origin is not None and not self._names.is_own_page(origin.decode("latin-1"), host):
            raise Refusal(403, "other_site")

    def _check_count(self, count: int, is_socket: bool) -> None:
        settings = self._settings
        if not is_socket and count > settings.requests_per_address:
            raise Refusal(429, "too_many_requests", n=settings.requests_per_address)
        if is_socket and count > settings.connections_per_address:
            raise Refusal(429, "too_many_connections", n=settings.connections_per_address)
        if is_socket and self._sockets > settings.connections:
            raise Refusal(429, "too_many_connections", n=settings.connections)

    async def _serve(
        self, scope: Scope, headers: dict[bytes, bytes], receive: Receive, send: Send
    ) -> None:
        path = scope["path"]
        if not path.startswith("/api/"):
            return await self._app(scope, receive, send)
        if b"content-length" in headers or b"transfer-encoding" in headers:
            body = await _read_body(headers, receive, _BODY_LIMITS.get(path, BODY_BYTES))
            receive = _replaying(body, receive)
            # `curl -d` and urllib call every body a form. Origin, not this, keeps other sites out.
            scope["headers"] = [(b"content-type", b"application/json")] + [
                header for header in scope["headers"] if header[0] != b"content-type"
            ]
        async with self._queues.turn(address_of(scope)):
            return await self._app(scope, receive, send)


async def _read_body(headers: dict[bytes, bytes], receive: Receive, limit: int) -> bytes:
    too_large = Refusal(413, "too_large", kilobytes=limit // 1024)
    if int(headers.get(b"content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while True:
                message = await receive()
                if message["type"] != "http.request":
                    raise Refusal(408, "unfinished_request")
                body += message.get("body", b"")
                if len(body) > limit:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise Refusal(408, "unfinished_request") from None


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
