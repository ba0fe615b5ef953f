"""Letting friends in while the server runs: by the home network, or through a tunnel.

Only the owner, the person at this computer, may. A request cannot show who that is: through a
tunnel or a forwarded port, a guest too comes from 127.0.0.1, with any headers that they like. So
the owner's calls need a key, and the key is handed out on a loopback port of its own, chosen at
random, to which nothing forwards. A browser lets only this server's own page read it from there.
"""

import asyncio
import hmac
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from rokoko.server.addresses import home_addresses, is_loopback, own_url, share_url, url_of
from rokoko.server.guard import Guard
from rokoko.server.listeners import LOOPBACK, listen, serving
from rokoko.server.refusals import Refusal, SetupError
from rokoko.server.settings import Settings
from rokoko.server.tunnel import Tunnel
from rokoko.service.page import HostingState
from rokoko.words import say


class Hosting:
    def __init__(self, app: ASGIApp, settings: Settings, lang: str, stop: Callable[[], None]):
        self.tunnel = Tunnel(app, settings, self._report_tunnel)
        self.stop = stop
        self.wifi_address: str | None = None
        """The one that the owner opened, which this computer may have lost since."""
        self._app, self._settings, self._lang = app, settings, lang
        self._wifi_listener = AsyncExitStack()
        self._changing = asyncio.Lock()
        self._key = secrets.token_urlsafe()
        # A server behind a proxy is run from its command line alone, and so has no owner.
        self._key_socket = None if settings.public_url or settings.proxies else listen(LOOPBACK, 0)
        self.key_url = url_of(*self._key_socket.getsockname()) if self._key_socket else None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            if self._key_socket:
                key_server = serving(self._hand_out_key, self._settings, self._key_socket)
                await stack.enter_async_context(key_server)
            stack.push_async_callback(self.close)
            if self._settings.tunnel:
                self.tunnel.open()
            yield

    async def _hand_out_key(self, scope: Scope, receive: Receive, send: Send) -> None:
        origin = Headers(scope=scope).get("origin", "")
        response = PlainTextResponse("", 403)
        if origin in (own_url(self._settings), url_of("localhost", self._settings.port)):
            headers = {"access-control-allow-origin": origin, "cache-control": "no-store"}
            response = PlainTextResponse(self._key, 200, headers)
        await response(scope, receive, send)

    def _may_be_owner(self, scope: Scope) -> bool:
        """Whether the request came by the main socket's loopback address, and not a guests' one."""
        host, port = scope["server"]
        return self.key_url is not None and is_loopback(host) and port == self._settings.port

    def check_owner(self, scope: Scope, key: str) -> None:
        is_key = hmac.compare_digest(key.encode(), self._key.encode())
        if not (is_key and self._may_be_owner(scope)):
            raise Refusal(403, "owner_only")

    def wifi_url(self) -> str | None:
        if self.wifi_address and self.wifi_address in home_addresses():
            return url_of(self.wifi_address, self._settings.port)
        return share_url(self._settings)

    def share_url(self) -> str | None:
        """Returns the URL for invitations. Once a tunnel is asked for, it is never the Wi-Fi's."""
        if self.tunnel.state == "closed":
            return self.wifi_url()
        return self.tunnel.url if self.tunnel.state == "open" else None

    def state(self, scope: Scope, lang: str) -> HostingState | None:
        """Returns None unless the request may be the owner's."""
        if not (self.key_url and self._may_be_owner(scope)):
            return None
        tunnel, wifi_url, problem = self.tunnel, self.wifi_url(), None
        if tunnel.state == "failed":
            problem = say(lang, "server.tunnel.failed", cause=tunnel.last_line)
        elif tunnel.state == "open" and tunnel.has_moved:
            problem = say(lang, "server.tunnel.moved")
        elif self.wifi_address and not wifi_url:
            problem = say(lang, "server.network_lost")
        others = home_addresses() if self.wifi_address else []
        return {
            "key_url": self.key_url,
            "wifi_url": wifi_url,
            "other_addresses": [address for address in others if address != self.wifi_address],
            "tunnel": tunnel.state,
            "tunnel_url": tunnel.url if tunnel.state == "open" else None,
            "may_close": bool(self.wifi_address) or tunnel.state != "closed",
            "problem": problem,
        }

    async def open_wifi(self, address: str | None) -> None:
        """Listens at that address of this computer, or by default at its likeliest home address."""
        async with self._changing:
            if self.tunnel.state == "failed":
                await self.tunnel.close()
            if self.wifi_url() and address in (None, self.wifi_address):
                return
            chosen = next((it for it in home_addresses() if address in (None, it)), None)
            if chosen is None:
                raise Refusal(409, "no_network")
            try:
                listener = listen(chosen, self._settings.port)
            except SetupError as error:
                raise Refusal(409, error.key, **error.details) from None
            await self._wifi_listener.aclose()
            settings = self._settings.model_copy(update={"host": chosen})
            served = serving(Guard(self._app, settings), settings, listener)
            await self._wifi_listener.enter_async_context(served)
            self.wifi_address = chosen
            self._report("server.ready_for_friends", url=self.wifi_url())

    async def open_tunnel(self) -> None:
        async with self._changing:
            self.tunnel.open()

    async def close(self) -> None:
        """Guests are cut off at once, and their seats stay."""
        async with self._changing:
            await asyncio.gather(self._wifi_listener.aclose(), self.tunnel.close())
            if self.wifi_address:
                self._report("server.wifi_closed")
            self.wifi_address = None

    def _report_tunnel(self) -> None:
        tunnel = self.tunnel
        self._report(f"server.tunnel.{tunnel.state}", url=tunnel.url, cause=tunnel.last_line)
        if tunnel.state == "open" and tunnel.has_moved:
            self._report("server.tunnel.moved")

    def _report(self, key: str, **details: object) -> None:
        print(say(self._lang, key, **details), flush=True)
