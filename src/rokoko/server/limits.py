"""Counting what each client takes."""

import asyncio
import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from weakref import WeakValueDictionary

from cachetools import TTLCache
from starlette.types import Scope

from rokoko.server.refusals import Refusal


def address_of(scope: Scope) -> str:
    """Whom a request counts against."""
    client = scope.get("client")
    return subscriber_of(client[0]) if client else ""


@lru_cache(maxsize=4096)
def subscriber_of(host: str) -> str:
    """An IPv4 address, or the /64 that one subscriber holds in IPv6."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


class TokenBucket:
    """A rate limit: `count` in `seconds`, in a burst if wanted. It refills evenly."""

    def __init__(self, count: int, seconds: float, refusal: str) -> None:
        self._count = count
        self._seconds = seconds
        self._refusal = refusal
        self._left: TTLCache[str, tuple[float, float]] = TTLCache(100_000, seconds)

    def spend(self, who: str, cost: int = 1) -> None:
        now = time.monotonic()
        left, then = self._left.get(who, (self._count, now))
        left = min(self._count, left + (now - then) * self._count / self._seconds)
        if left < cost:
            raise Refusal(429, self._refusal, n=self._count)
        self._left[who] = (left - cost, now)


class KeyedSemaphore:
    """One queue for each key, serving `width` at a time. An empty queue holds no memory."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._semaphores: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def turn(self, key: str) -> asyncio.Semaphore:
        return self._semaphores.setdefault(key, asyncio.Semaphore(self._width))


@contextmanager
def counted(counter: Counter[str], key: str) -> Iterator[None]:
    """Counts one more meanwhile. A count of 0 holds no memory."""
    counter[key] += 1
    try:
        yield
    finally:
        counter[key] -= 1
        if not counter[key]:
            del counter[key]
