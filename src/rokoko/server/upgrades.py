"""Declining `Upgrade: h2c`, which `curl --http2` and Java's client offer with any request.

httptools stops at the end of such a head, and uvicorn drops the body. So the head is read again
without the offer.
"""

import sys
from typing import cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DecliningUpgrades(HttpToolsProtocol):
    _head_ended_at: int | None = None

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self._head_ended_at is not None:
            data, self._head_ended_at = data[self._head_ended_at :], None
            head = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
            head += [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
            self.parser = httptools.HttpRequestParser(self)
            super().data_received(b"\r\n".join([*head, b"", b""]))
            super().data_received(data)

    def _is_declined(self) -> bool:
        return self.parser.should_upgrade() and self._get_upgrade() not in (None, b"websocket")

    def on_headers_complete(self) -> None:
        if not self._is_declined():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._is_declined():
            super().on_message_complete()

    def _unsupported_upgrade_warning(self) -> None:
        # uvicorn calls this while it handles the parser's exception, which holds the offset.
        if self._is_declined():
            self._head_ended_at = cast(httptools.HttpParserUpgrade, sys.exception()).args[0]
