"""Web Push: "your turn", once for each turn, to a player who has no page open."""

import asyncio
import base64
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import msgspec
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from rokoko.server.live.presence import Presence
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.store.store import Store
from rokoko.server.tasks import Tasks, log
from rokoko.table import clocks
from rokoko.table.names import names
from rokoko.table.table import Table
from rokoko.words import say
from rokoko.words.phrases import listed

Subscription = dict[str, str]

_DEVICES = 4
_MOST_WAITING = 1000
_KEPT_SECONDS = 3 * 24 * 3600
_GONE = (404, 410)
# Narrower than a URL may be, so that no parser can find another host in it than this one does.
_ENDPOINT = re.compile(r"(https?://)([a-z0-9.-]+(?::\d{1,5})?)/[\w.~%:/?=&+-]*", re.ASCII)


def is_allowed(endpoint: str, services: tuple[str, ...]) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return False
    scheme, host = found.groups()
    return any(
        host.endswith(service.removeprefix(f"{scheme}*"))
        if service.startswith(f"{scheme}*.")
        else service == scheme + host
        for service in services
    )


def subscribe(table: Table, seat: int, subscription: Subscription) -> None:
    unsubscribe(table, seat, subscription["endpoint"])
    chair = table.seats[seat]
    chair.subscriptions = [*chair.subscriptions, subscription][-_DEVICES:]
    # Whoever asks for alerts in the middle of a turn knows about that one.
    chair.alerted = clocks.turns(table).get(seat)


def unsubscribe(table: Table, seat: int, endpoint: str) -> None:
    chair = table.seats[seat]
    chair.subscriptions = [other for other in chair.subscriptions if other["endpoint"] != endpoint]


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Pusher:
    def __init__(self, settings: Settings, tables: Repository, presence: Presence) -> None:
        self._settings = settings
        self._tables = tables
        self._presence = presence
        self._threads = ThreadPoolExecutor(8, "rokoko-push")
        self._waiting = 0
        self._tasks = Tasks()
        self._private_key = ""
        self.public_key = ""
        tables.before_storing.append(self._mark)
        tables.on_stored.append(self._send_marked)

    async def start(self, store: Store) -> None:
        curve = ec.SECP256R1()
        fresh = ec.generate_private_key(curve).private_numbers().private_value
        secret = int(await store.key("vapid", f"{fresh:x}"), 16)
        self._private_key = _encoded(secret.to_bytes(32))
        public = ec.derive_private_key(secret, curve).public_key()
        point = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        self.public_key = _encoded(public.public_bytes(*point))

    async def close(self) -> None:
        await self._tasks.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _owed(self, table: Table) -> list[int]:
        return [
            number
            for number, seat in enumerate(table.seats)
            if seat.subscriptions
            and seat.turn not in (None, seat.alerted)
            and not clocks.has_stand_in(table, number)
            and number not in self._presence.at(table.id).seats
        ]

    def _mark(self, table: Table) -> None:
        # Stored with the move itself, so only the process whose move was stored sends the alert.
        for number in self._owed(table):
            table.seats[number].alerted = table.seats[number].turn
            table.derived.setdefault("alerts", []).append(number)

    def _send_marked(self, table: Table) -> None:
        for seat in table.derived.pop("alerts", ()):
            self._alert(table, seat)

    def connection_died(self, game_id: str) -> None:
        """A phone that went to sleep looked present until now, and may have missed its turn."""
        self._tasks.start(self._alert_late(game_id))

    async def _alert_late(self, game_id: str) -> None:
        if self._owed(await self._tables.read(game_id)):
            await self._tables.change(game_id, lambda table: None)

    def _alert(self, table: Table, seat: int) -> None:
        for subscription in table.seats[seat].subscriptions:
            # The list of services may have shrunk since it was taken.
            allowed = is_allowed(subscription["endpoint"], self._settings.push_services)
            if allowed and self._waiting < _MOST_WAITING:
                self._waiting += 1
                self._tasks.start(self._deliver(table, seat, subscription))

    async def _deliver(self, table: Table, seat: int, subscription: Subscription) -> None:
        lang = subscription["lang"]
        others = [name for n, name in enumerate(names(table, lang)) if n != seat]
        message = {
            "game": table.id,
            "title": say(lang, "server.push_title"),
            "body": say(lang, "server.push_body", names=listed(lang, others)),
        }
        loop = asyncio.get_running_loop()
        try:
            status = await loop.run_in_executor(self._threads, self._post, subscription, message)
        finally:
            self._waiting -= 1
        if status in _GONE:
            endpoint = subscription["endpoint"]
            with suppress(Refusal):
                await self._tables.change(table.id, lambda t: unsubscribe(t, seat, endpoint))

    def _post(self, subscription: Subscription, message: dict[str, str]) -> int | None:
        import requests
        from pywebpush import WebPushException, webpush

        contact = self._settings.push_contact or "mailto:rokoko@example.org"
        with requests.Session() as session:
            # A redirect could lead off the list of services.
            session.max_redirects = 0
            try:
                webpush(
                    {"endpoint": subscription["endpoint"], "keys": dict(subscription)},
                    msgspec.json.encode(message).decode(),
                    vapid_private_key=self._private_key,
                    vapid_claims={"sub": contact},
                    ttl=_KEPT_SECONDS,
                    timeout=10,
                    requests_session=session,
                )
            except WebPushException as error:
                status: int | None = error.status_code
                if status not in _GONE:
                    log.warning("A push service refused an alert (%s)", status)
                return status
            except (requests.RequestException, ValueError) as error:
                # Its text would hold the endpoint, which is the device's secret.
                log.warning("An alert could not be sent (%s)", type(error).__name__)
        return None
