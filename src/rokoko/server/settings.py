"""The settings, given by flags or ROKOKO_ variables, and the limits that are fixed."""

import ipaddress
import os
import re
from collections.abc import Mapping
from typing import Annotated, TypeVar

import platformdirs
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from rokoko.server.refusals import SetupError

CHAT_LENGTH = 500
CHAT_KEPT = 200
BODY_BYTES = 16 * 1024
NEW_GAME_BYTES = 256 * 1024

_ORIGIN = re.compile(r"https?://(\*\.)?([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")


def _split(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def _origin(url: str) -> str:
    origin = url.strip().lower().rstrip("/")
    if not _ORIGIN.fullmatch(origin):
        raise ValueError("expected an address with no path, such as https://games.example.org")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def _network(address: str) -> str:
    return str(ipaddress.ip_network(address, strict=False))


def _matching(pattern: str, expected: str) -> AfterValidator:
    def check(text: str | None) -> str | None:
        if text and not re.fullmatch(pattern, text):
            raise ValueError(f"expected {expected}")
        return text

    return AfterValidator(check)


def _default_database() -> str:
    return f"sqlite:///{platformdirs.user_data_path('rokoko', appauthor=False) / 'games.db'}"


Count = Annotated[int, Field(ge=1)]
T = TypeVar("T")
Several = Annotated[tuple[T, ...], BeforeValidator(_split)]
# The push library signs for no domain without a dot, but for localhost.
_CONTACT = _matching(
    r"mailto:\S+@(localhost|[\w-]+(\.[\w-]+)+)", "an address such as mailto:you@example.org"
)


class Settings(BaseModel, frozen=True, extra="forbid"):
    """docs/hosting.md explains each one."""

    host: str = "127.0.0.1"
    port: int = Field(8715, ge=0, le=65535)
    db: str = Field(default_factory=_default_database)
    listen_db: Annotated[str | None, _matching("postgres.*", "postgresql://USER@HOST/NAME")] = None
    public_url: Annotated[str | None, AfterValidator(lambda url: _origin(url) if url else None)] = (
        None
    )
    tunnel: bool = False
    allowed_hosts: Several[str] = ()
    proxies: Several[Annotated[str, AfterValidator(_network)]] = ()
    push_services: Several[Annotated[str, AfterValidator(_origin)]] = (
        "https://fcm.googleapis.com",
        "https://jmt17.google.com",
        "https://*.push.services.mozilla.com",
        "https://*.push.apple.com",
        "https://*.notify.windows.com",
    )
    push_contact: Annotated[str | None, _CONTACT] = None
    open_tables: bool = True

    players_per_address: Count = 300
    guesses_per_address: Count = 30
    listings_per_address: Count = 10
    club_changes_per_address: Count = 300
    games_per_address: Count = 300
    uploads_per_address: Count = 60
    requests_per_address: Count = 200
    connections_per_address: Count = 100
    connections: Count = 10_000
    spectators: Count = 50
    chat_per_minute: Count = 20
    hints_per_minute: Count = 60
    reviews_per_address: Count = 30
    shortest_turn: Count = 60
    bot_seconds: float = Field(1.0, gt=0, le=10)
    bot_workers: Count = Field(default_factory=lambda: min(4, max(1, (os.cpu_count() or 2) - 1)))
    bot_queue: Count = 200
    idle_seconds: float = Field(60, gt=0)


def read_settings(flags: Mapping[str, object]) -> Settings:
    """Flags come first, then the environment, then the defaults."""
    given: dict[str, object] = {
        name: value
        for name in Settings.model_fields
        if (value := os.environ.get(f"ROKOKO_{name.upper()}")) is not None
    }
    given |= {name: value for name, value in flags.items() if value is not None}
    if unknown := sorted(set(given) - set(Settings.model_fields)):
        known = ", ".join(Settings.model_fields)
        raise SetupError("unknown_setting", name=unknown[0], known=known)
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise SetupError("bad_setting", name=first["loc"][0], cause=cause) from None
