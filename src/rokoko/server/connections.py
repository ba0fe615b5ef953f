"""A connection before its request's head is whole, which the guard never sees.

uvicorn has no setting for any of this, so it extends its protocol, and pyproject.toml pins its
version. A head is limited in size and time. An offer of `Upgrade: h2c`, which `curl --http2` and
Java's client make with any request, is declined: httptools stops at the end of such a head, and
uvicorn drops the body, so the head is read again without the offer.
"""

import asyncio
import ipaddress
import sys
from collections import Counter
from contextlib import ExitStack
from typing import cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from rokoko.server.limits import counted, subscriber_of
from rokoko.server.settings import Settings

_HEAD_BYTES = 64 * 1024
_HEAD_SECONDS = 20


def limited_protocol(settings: Settings) -> type[asyncio.Protocol]:
    proxies = [ipaddress.ip_network(proxy, strict=False) for proxy in settings.proxies]
    held: Counter[str] = Counter()

    class Limited(HttpToolsProtocol):
        _head_timer: asyncio.TimerHandle | None = None
        _head_bytes = 0
        _in_head = False
        _offer_ended_at: int | None = None

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._counting = ExitStack()
            self._await_head()
            # A proxy's connections are many people's: the guard counts those by their requests.
            if self.client and not any(ipaddress.ip_address(self.client[0]) in p for p in proxies):
                address = subscriber_of(self.client[0])
                self._counting.enter_context(counted(held, address))
                if held[address] > 2 * settings.requests_per_address:
                    self._refuse(b"429 Too Many Requests")

        def data_received(self, data: bytes) -> None:
            if self.cycle is not None and self.cycle.response_complete and not self._head_timer:
                self._await_head()
            super().data_received(data)
            while self._offer_ended_at is not None:
                data, self._offer_ended_at = data[self._offer_ended_at :], None
                head = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
                head += [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
                self.parser = httptools.HttpRequestParser(self)
                super().data_received(b"\r\n".join([*head, b"", b""]))
                super().data_received(data)
            if self._in_head:
                self._head_bytes += len(data)
                if self._head_bytes > _HEAD_BYTES:
                    self._refuse(b"431 Request Header Fields Too Large")

        def on_message_begin(self) -> None:
            self._in_head, self._head_bytes = True, 0
            super().on_message_begin()

        def on_headers_complete(self) -> None:
            self._in_head = False
            self._stop_timer()
            if not self._is_declined():
                super().on_headers_complete()

        def on_message_complete(self) -> None:
            if not self._is_declined():
                super().on_message_complete()

        def _is_declined(self) -> bool:
            return self.parser.should_upgrade() and self._get_upgrade() not in (None, b"websocket")

        def _unsupported_upgrade_warning(self) -> None:
            # uvicorn calls this while it handles the parser's exception, which holds the offset.
            if self._is_declined():
                self._offer_ended_at = cast(httptools.HttpParserUpgrade, sys.exception()).args[0]

        def handle_websocket_upgrade(self) -> None:
            self._release()
            super().handle_websocket_upgrade()

        def connection_lost(self, exc: Exception | None) -> None:
            self._release()
            super().connection_lost(exc)

        def _await_head(self) -> None:
            self._head_timer = self.loop.call_later(_HEAD_SECONDS, self.transport.close)

        def _stop_timer(self) -> None:
            if self._head_timer is not None:
                self._head_timer.cancel()
                self._head_timer = None

        def _refuse(self, status: bytes) -> None:
            self.transport.write(b"HTTP/1.1 %s\r\ncontent-length: 0\r\n\r\n" % status)
            self.transport.close()

        def _release(self) -> None:
            self._stop_timer()
            self._counting.close()

    return Limited
