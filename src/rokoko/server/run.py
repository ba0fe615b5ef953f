"""Running the server in this process until it is told to stop."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from rokoko.server.app import create_app
from rokoko.server.connections import limited_protocol
from rokoko.server.gc_tuning import keep_collecting
from rokoko.server.refusals import SetupError
from rokoko.server.settings import BODY_BYTES, Settings
from rokoko.server.store import database

_WINDOWS_PORT_IN_USE = 10048


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._collecting = asyncio.create_task(keep_collecting())
        self.on_ready()


def serve(settings: Settings, on_ready: Callable[[Settings], None]) -> None:
    """`on_ready` is given the settings with the port that was really taken."""
    url = database.parse_url(settings.db)
    if settings.listen_db:
        database.parse_url(settings.listen_db)
    with _listen(settings.host, settings.port) as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        engine = database.open_database(url)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        _allow_open_files(settings.connections + 1000)
        # The database's threads need the interpreter only briefly, and every move waits for them.
        sys.setswitchinterval(0.0005)
        config = uvicorn.Config(
            create_app(settings, engine),
            http=limited_protocol(settings),
            log_config=None,
            # A game's id is its spectators' link, so paths stay out of the log.
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.proxies),
            forwarded_allow_ips=list(settings.proxies),
            timeout_keep_alive=65,
            timeout_graceful_shutdown=3,
            ws="websockets-sansio",
            ws_max_size=BODY_BYTES,
            # A compressor for each connection would hold more memory than all the rest.
            ws_per_message_deflate=False,
        )
        server = _Server(config)
        server.on_ready = lambda: on_ready(settings)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, _WINDOWS_PORT_IN_USE):
            raise SetupError("port_in_use", port=port) from None
        cause = database.cause_of(error).partition(" (while")[0]
        raise SetupError("cannot_listen", host=host, port=port, cause=cause) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
                )
