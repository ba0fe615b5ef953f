"""Hearing what other processes announce through PostgreSQL."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Any

import msgspec
import psycopg
from sqlalchemy import URL

from rokoko.server.store.database import cause_of, with_defaults
from rokoko.server.store.store import CHANNEL, Store
from rokoko.server.tasks import log

_SILENCE = 15.0
"""Every process hears its own heartbeat, so a silence this long means a dead connection."""


class Listener:
    """A thread, since psycopg's asynchronous connections do not run on Windows's default loop."""

    def __init__(
        self,
        store: Store,
        url: URL,
        on_message: Callable[[dict[str, Any]], None],
        on_connected: Callable[[], None],
    ) -> None:
        self._store = store
        self._url = with_defaults(url)
        self._on_message = on_message
        self._on_connected = on_connected
        self._complaint = ""
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="rokoko-listen", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        _, parameters = self._store.engine.dialect.create_connect_args(self._url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(autocommit=True, **parameters) as connection:
                    self._listen(connection)
                if not self._stopping.is_set():
                    self._complain("no notification arrives. Behind a pooler, set listen_db")
            except psycopg.Error as error:
                self._complain(cause_of(error))
                self._stopping.wait(0.5)

    def _complain(self, cause: str) -> None:
        if cause != self._complaint:
            self._complaint = cause
            log.warning("Other processes cannot be heard: %s", cause)

    def _listen(self, connection: psycopg.Connection[Any]) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        # Whatever was announced while nobody listened is lost, so the caller must catch up.
        self._loop.call_soon_threadsafe(self._on_connected)
        heard = time.monotonic()
        while not self._stopping.is_set() and time.monotonic() - heard < _SILENCE:
            for notice in connection.notifies(timeout=0.25):
                heard, self._complaint = time.monotonic(), ""
                message = msgspec.json.decode(notice.payload)
                if message["from"] != self._store.process:
                    self._loop.call_soon_threadsafe(self._on_message, message)
