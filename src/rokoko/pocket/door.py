"""What every call is given, and the list of calls."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from rokoko.pocket.host import Host
from rokoko.pocket.reviews import Reviews
from rokoko.pocket.tables import Tables

Answering = TypeVar("Answering", bound=Callable[..., Awaitable[Any]])

CALLS: dict[str, Callable[..., Awaitable[Any]]] = {}


class Door:
    """It holds only caches, so a new one carries on where a dead one stopped."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.tables = Tables(host)
        self.reviews = Reviews(host, self.tables)


@dataclass(frozen=True)
class Caller:
    door: Door
    lang: str
    token: str | None


def call(function: Answering) -> Answering:
    """Answers the page's `ask(NAME, args)`: it is given the caller, and the args by keyword."""
    CALLS[function.__name__] = function
    return function
