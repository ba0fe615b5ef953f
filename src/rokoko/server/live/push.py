"""Web Push: "your turn", once for each turn, to a player who is not looking at the game."""

import asyncio
import time
from contextlib import suppress

from rokoko.server.live.presence import Presence
from rokoko.server.live.webpush import Message, Subscription, WebPush, is_allowed
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.store import players
from rokoko.server.store.store import Store
from rokoko.service.fields import LONGEST_TURN
from rokoko.table import clocks, tokens
from rokoko.table.names import names
from rokoko.table.table import Table
from rokoko.words import say
from rokoko.words.phrases import listed

_DEVICES = 4
_MOST_WAITING = 1000
_URGENT_SECONDS = 3600
_GRACE_SECONDS = 4
"""Long enough for a reload."""


def subscribe(table: Table, seat: int, subscription: Subscription | None) -> None:
    """`subscription` is None if it is stored with the player's device instead."""
    occupant = table.seats[seat]
    if subscription:
        occupant.subscriptions = [*occupant.subscriptions, subscription][-_DEVICES:]
    # Whoever asks for alerts in the middle of a turn knows about that one.
    occupant.alerted = clocks.turns(table).get(seat)


def unsubscribe(table: Table, seat: int, endpoint: str) -> None:
    occupant = table.seats[seat]
    occupant.subscriptions = [
        other for other in occupant.subscriptions if other["endpoint"] != endpoint
    ]


class Pusher:
    def __init__(
        self, settings: Settings, store: Store, tables: Repository, presence: Presence
    ) -> None:
        self._settings = settings
        self._store = store
        self._tables = tables
        self._presence = presence
        self.sender = WebPush(settings)
        self._waiting = 0
        self._left: set[str] = set()
        tables.before_storing.append(self._mark)
        tables.on_stored.append(self._send_marked)

    def _seats_to_alert(self, table: Table) -> list[int]:
        return [
            number
            for number, seat in enumerate(table.seats)
            if clocks.wants_alerts(table, seat)
            and seat.turn not in (None, seat.alerted)
            and not clocks.has_stand_in(table, number)
            and number not in self._presence.at(table.id).seats
        ]

    def _mark(self, table: Table) -> None:
        # Stored with the move itself, so only the process whose move was stored sends the alert.
        for number in self._seats_to_alert(table):
            table.seats[number].alerted = table.seats[number].turn
            table.derived.setdefault("alerts", []).append(number)

    def _send_marked(self, table: Table) -> None:
        for seat in table.derived.pop("alerts", ()):
            self._store.tasks.start(self._alert(table, seat))

    def someone_left(self, game_id: str) -> None:
        """Alerts a player whose turn began while their page was open, or only seemed to be."""
        if game_id not in self._left:
            self._left.add(game_id)
            self._store.tasks.start(self._alert_late(game_id))

    async def _alert_late(self, game_id: str) -> None:
        await asyncio.sleep(_GRACE_SECONDS)
        self._left.discard(game_id)
        if self._seats_to_alert(await self._tables.read(game_id)):
            await self._tables.change(game_id, lambda table: None)

    async def _alert(self, table: Table, seat: int) -> None:
        # Those kept with a seat came by its token, so they are revoked with it.
        revoked = await self._store.is_revoked(table.seats[seat].key or "")
        found = [] if revoked else list(table.seats[seat].subscriptions)
        if player := table.seats[seat].player:
            found += await self._store.query(players.subscriptions, player)
        for subscription in {each["endpoint"]: each for each in found}.values():
            # The list of services may have shrunk since it was taken.
            allowed = is_allowed(subscription["endpoint"], self._settings.push_services)
            if allowed and self._waiting < _MOST_WAITING:
                self._waiting += 1
                self._store.tasks.start(self._deliver(table, seat, subscription))

    async def _deliver(self, table: Table, seat: int, subscription: Subscription) -> None:
        lang = subscription["lang"]
        others = [name for n, name in enumerate(names(table, lang)) if n != seat]
        content = {
            "game": table.id,
            "title": say(lang, "server.push_title"),
            "body": say(lang, "server.push_body", names=listed(lang, others)),
        }
        occupant, now = table.seats[seat], time.time()
        expires = occupant.deadline or now + LONGEST_TURN
        # The service reads the topic, and a game's id would let it watch.
        topic = tokens.derive("topic", table.id)
        message = Message(content, topic, expires, urgent=expires - now <= _URGENT_SECONDS)

        async def still_true() -> bool:
            return (await self._tables.read(table.id)).seats[seat].turn == occupant.turn

        try:
            exists = await self.sender.send(subscription, message, still_true)
        finally:
            self._waiting -= 1
        if not exists:
            endpoint = subscription["endpoint"]
            with suppress(Refusal):
                if player := occupant.player:
                    await self._store.write(players.unsubscribe, player, endpoint)
                await self._tables.change(table.id, lambda t: unsubscribe(t, seat, endpoint))
