"""Limits on a connection that has not yet sent a whole request, which the guard never sees.

uvicorn has no setting for them, so this extends its protocol, and pyproject.toml pins its version.
"""

import asyncio
import ipaddress
from collections import Counter
from contextlib import ExitStack

from rokoko.server.limits import counted, subscriber_of
from rokoko.server.settings import Settings
from rokoko.server.upgrades import DecliningUpgrades

_HEAD_BYTES = 64 * 1024
_HEAD_SECONDS = 20


def limited_protocol(settings: Settings) -> type[asyncio.Protocol]:
    proxies = [ipaddress.ip_network(proxy, strict=False) for proxy in settings.proxies]
    held: Counter[str] = Counter()

    class Limited(DecliningUpgrades):
        _head_timer: asyncio.TimerHandle | None = None
        _head_bytes = 0
        _in_head = False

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
            super().on_headers_complete()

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
