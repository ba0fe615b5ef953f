"""A Cloudflare quick tunnel: running `cloudflared`, and reading its state from its log."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from starlette.types import ASGIApp, Receive, Scope, Send

from rokoko.server.guard import Guard
from rokoko.server.listeners import LOOPBACK, listen, serving
from rokoko.server.refusals import Refusal
from rokoko.server.settings import Settings
from rokoko.server.tasks import Tasks

TunnelState = Literal["closed", "connecting", "open", "failed"]

# The address comes in a box, before any connection. Other lines hold other addresses.
_ADDRESS = re.compile(r"\|\s+(https://\S+)\s+\|")
_CONNECTED = "Registered tunnel connection"
_DISCONNECTED = re.compile(
    "Unregistered tunnel connection|Retrying connection|Connection terminated"
)
_CONNECT_SECONDS = 90
"""Enough for cloudflared to give up QUIC and try HTTP/2. By itself it would try for ever."""
_RESTARTS = 3
"""Cloudflare refuses an address that asks for tunnels too often."""


def find_cloudflared() -> str:
    """Looks beyond PATH, which is short after a double-click and misses a new installation."""
    places = [*os.get_exec_path(), "/opt/homebrew/bin", "/usr/local/bin"]
    if sys.platform == "win32":
        installed = [r"%ProgramFiles(x86)%\cloudflared", r"%LOCALAPPDATA%\Microsoft\WinGet\Links"]
        places = [*os.get_exec_path(), *map(os.path.expandvars, installed)]
    if program := shutil.which("cloudflared", path=os.pathsep.join(places)):
        return program
    system = sys.platform if sys.platform in ("win32", "darwin") else "linux"
    raise Refusal(409, f"no_cloudflared.{system}")


class Tunnel:
    def __init__(self, app: ASGIApp, settings: Settings, on_change: Callable[[], None]) -> None:
        self.state: TunnelState = "closed"
        self.url = ""
        self.has_moved = False
        """Whether it has had another address since the owner last closed it."""
        self.last_line = ""
        """What cloudflared last said, which after a failure is its cause."""
        self._app = app
        self._settings = settings.model_copy(update={"host": LOOPBACK, "proxies": (LOOPBACK,)})
        self._guard = Guard(app, self._settings)
        self._on_change = on_change
        self._tasks = Tasks()

    def open(self) -> None:
        if self.state in ("closed", "failed"):
            self._tasks.start(self._keep_open(find_cloudflared()))
            self._become("connecting")

    async def close(self) -> None:
        await self._tasks.cancel()
        self.url, self.has_moved = "", False
        self._become("closed")

    def _become(self, state: TunnelState) -> None:
        if state != self.state:
            self.state = state
            self._on_change()

    async def _forward(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Cloudflare writes the guest's address in this header, over any that the guest sent."""
        guest = dict(scope["headers"]).get(b"cf-connecting-ip")
        if guest is not None:
            scope["client"] = (guest.decode("latin-1"), 0)
        await self._guard(scope, receive, send)

    async def _keep_open(self, program: str) -> None:
        try:
            async with serving(self._forward, self._settings, listen(LOOPBACK, 0)) as port:
                for _ in range(1 + _RESTARTS):
                    self._become("connecting")
                    if not await self._run(program, port):
                        break
        except (OSError, ValueError) as error:
            self.last_line = str(error)
        self._become("failed")

    async def _run(self, program: str, port: int) -> bool:
        """Runs cloudflared until it ends or stays unconnected. Returns whether it connected."""
        with tempfile.TemporaryDirectory(prefix="rokoko-", ignore_cleanup_errors=True) as folder:
            # Its own file, or the rules of a tunnel that the user has set up would apply.
            config = Path(folder, "config.yml")
            config.write_text("no-autoupdate: true\n")
            process = await asyncio.create_subprocess_exec(
                *[program, "tunnel", "--config", str(config), "--protocol", "auto"],
                *["--url", f"http://{LOOPBACK}:{port}"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            try:
                assert process.stdout
                return await self._follow(process.stdout)
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()

    async def _follow(self, log: asyncio.StreamReader) -> bool:
        has_connected, now = False, asyncio.get_running_loop().time
        with suppress(TimeoutError):
            async with asyncio.timeout(_CONNECT_SECONDS) as timeout:
                async for raw in log:
                    self.last_line = line = raw.decode(errors="replace").strip()
                    if address := _ADDRESS.search(line):
                        self.has_moved = bool(self.url)
                        self.url = address[1]
                        known = self._settings.model_copy(update={"public_url": self.url})
                        self._guard = Guard(self._app, known)
                    if _CONNECTED in line:
                        has_connected = True
                        timeout.reschedule(None)
                        self._become("open")
                    elif self.state == "open" and (address or _DISCONNECTED.search(line)):
                        timeout.reschedule(now() + _CONNECT_SECONDS)
                        self._become("connecting")
        return has_connected
