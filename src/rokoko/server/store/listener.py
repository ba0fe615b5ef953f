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


async def keep_listening(
    store: Store, url: URL, hear: Callable[[dict[str, Any]], None], catch_up: Callable[[], None]
) -> None:
    """On a thread, as psycopg's asynchronous connections do not run on Windows's default loop."""
    call_soon, stopping = asyncio.get_running_loop().call_soon_threadsafe, threading.Event()
    _, parameters = store.engine.dialect.create_connect_args(with_defaults(url))

    def listen() -> None:
        complaint = ""
        while not stopping.is_set():
            cause = "no notification arrives. Behind a pooler, set listen_db"
            try:
                with psycopg.connect(autocommit=True, **parameters) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    call_soon(catch_up)  # Whatever was announced while nobody listened is lost.
                    heard = time.monotonic()
                    while not stopping.is_set() and time.monotonic() - heard < _SILENCE:
                        for notice in connection.notifies(timeout=0.25):
                            heard, complaint = time.monotonic(), ""
                            message = msgspec.json.decode(notice.payload)
                            if message["from"] != store.process:
                                call_soon(hear, message)
            except psycopg.Error as error:
                cause = cause_of(error)
            if not stopping.wait(0.5) and cause != complaint:
                log.warning("Other processes cannot be heard: %s", complaint := cause)

    try:
        await asyncio.to_thread(listen)
    finally:
        stopping.set()
