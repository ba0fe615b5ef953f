"""Running the server in this process until it is told to stop."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from rokoko.server.app import create_app
from rokoko.server.guard import Guard
from rokoko.server.hosting import Hosting
from rokoko.server.listeners import configure, listen
from rokoko.server.settings import Settings
from rokoko.server.store import database
from rokoko.server.tunnel import find_cloudflared


def serve(settings: Settings, on_ready: Callable[[Settings], None], lang: str) -> None:
    """`on_ready` is given the settings with the port that was really taken. `lang` is the
    language of what is printed as the server opens and closes to others."""
    url = database.parse_url(settings.db)
    if settings.listen_db:
        database.parse_url(settings.listen_db)
    if settings.tunnel:
        find_cloudflared()
    with listen(settings.host, settings.port) as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        app = create_app(settings, database.open_database(url), on_ready)
        hosting = Hosting(app, settings, lang, stop=lambda: setattr(server, "should_exit", True))
        app.state.hosting = hosting
        server = uvicorn.Server(configure(Guard(app, settings, hosting.key_url), settings, "on"))
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        _allow_open_files(settings.connections + 1000)
        # The database's threads need the interpreter only briefly, and every move waits for them.
        sys.setswitchinterval(0.0005)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            allowed = wanted if hard < 0 else min(wanted, hard)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
