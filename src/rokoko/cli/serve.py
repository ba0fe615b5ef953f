"""`rokoko serve`: the table, in a browser."""

import threading
import webbrowser
from typing import Annotated

import typer

from rokoko.cli.common import fail, language
from rokoko.server import run
from rokoko.server.addresses import own_url, share_url
from rokoko.server.settings import Settings, read_settings
from rokoko.words import say


def serve(
    host: Annotated[str | None, typer.Option(metavar="H")] = None,
    port: Annotated[int | None, typer.Option(metavar="N")] = None,
    db: Annotated[str | None, typer.Option(metavar="URL")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL")] = None,
    tunnel: Annotated[bool, typer.Option("--tunnel")] = False,
    settings: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE")] = None,
) -> None:
    """Serve the table, for this computer or for friends."""
    lang = language()
    flags: dict[str, object] = {}
    for setting in settings or []:
        name, equals, value = setting.partition("=")
        if not equals:
            fail(say(lang, "server.setting_needs_value", given=setting))
        flags[name.strip().lower().replace("-", "_")] = value
    named = {"host": host, "port": port, "db": db, "public_url": public_url}
    flags |= {name: value for name, value in named.items() if value is not None}
    flags |= {"tunnel": True} if tunnel else {}
    run.serve(read_settings(flags), lambda ready: _announce(ready, lang, not no_browser), lang)


def _announce(settings: Settings, lang: str, browse: bool) -> None:
    url, shared = own_url(settings), share_url(settings)
    lines = [say(lang, "server.ready", url=url)]
    if shared not in (None, url):
        lines.append(say(lang, "server.ready_for_friends", url=shared))
    print(*lines, say(lang, "server.how_to_stop"), sep="\n", flush=True)
    if browse:
        # Some browsers' launchers do not return until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
