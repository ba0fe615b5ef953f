"""One request: who makes it, and the service's ports with the limits that a client is held to.

A player is known by a program's header, or by the page's cookie. Another site cannot act with the
cookie: it is SameSite, and the guard refuses a foreign Origin.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Self, TypeVar, cast

from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from rokoko.club.players import device_label
from rokoko.coach.contract import Judgement
from rokoko.server.limits import address_of
from rokoko.server.live.hub import page_state
from rokoko.server.memory import ServerMemory
from rokoko.server.refusals import Refusal
from rokoko.server.services import Services
from rokoko.server.store import chat, players
from rokoko.server.thinking.workers import WorkerLost
from rokoko.service.ports import Context
from rokoko.table import contract, states, tokens
from rokoko.table.errors import Unauthorized
from rokoko.table.table import Seat, Table
from rokoko.table.tokens import ME, Credential, PlayerId, digest
from rokoko.words import LANGUAGES

T = TypeVar("T")

_HEADER = "rokoko-player"
_WORK_SECONDS = 20
_HINT_SECONDS = 60
_LEAST_SECONDS = 0.05
_HINTS_AT_ONCE = 4
"""How many one client may have running or queued."""
_HINTS_BEYOND_THE_BOTS_QUEUE = 100


class ServerContext(Context):
    def __init__(self, request: HTTPConnection) -> None:
        self.request, self.lang, self.token = request, language_of(request), None
        self.services = cast(Services, request.app.state.services)
        self.tables, self.store = self.services.tables, self.services.store
        self.body_bytes = 0
        self.cookie: str | None = None
        """The device key that the answer sets. An empty one renews the cookie that came."""

    async def authenticated(self) -> Self:
        """Takes the request's bearer token, or else the player of its header."""
        if (given := self.request.headers.get("authorization")) is not None:
            scheme, _, token = given.partition(" ")
            if scheme.lower() != "bearer":
                raise Unauthorized("wrong_token")
            self.token = await self.valid_credential(token.strip())
        elif _HEADER in self.request.headers:
            self.token = await self.valid_credential(ME)
        return self

    @property
    def client(self) -> str:
        return self.services.client(address_of(self.request.scope))

    @cached_property
    def key(self) -> str:
        """The digest of the device key in the header or the cookie. Empty if there is none."""
        key = self.request.headers.get(_HEADER, self.request.cookies.get(self.services.cookie))
        return "" if key is None else digest(key.strip())

    async def was_signed_out(self) -> bool:
        return bool(self.key and await self.store.is_revoked(self.key))

    async def player(self) -> str | None:
        """A wrong header is refused. A cookie that was signed out is as good as none."""
        if isinstance(self.token, PlayerId):
            return self.token.id
        player = await self.store.query(players.owner, self.key) if self.key else None
        if player is None and _HEADER in self.request.headers:
            self.services.guesses.spend(self.client)
            raise Refusal(401, "signed_out" if await self.was_signed_out() else "wrong_player")
        return player

    async def signed_in(self) -> str:
        if (player := await self.player()) is None:
            raise Refusal(401, "signed_out" if await self.was_signed_out() else "no_player")
        return player

    async def credential(self, token: str) -> Credential:
        # A device that was signed out must still get its list, so its player is then nobody.
        if token == ME or await self.store.is_revoked(digest(token)):
            return PlayerId(await self.player() or "")
        return token

    async def valid_credential(self, token: str) -> Credential:
        """As `credential`, but it refuses where that would be nobody."""
        held = PlayerId(await self.signed_in()) if token == ME else await self.credential(token)
        if held == PlayerId(""):
            raise Refusal(401, "signed_out")
        return held

    async def enrol(self, name: str, secret: str | None) -> str:
        """Makes a profile, which the answer's cookie will hold. The same `secret` makes it once."""
        self.services.new_players.spend(self.client)
        secret = secret or tokens.new_secret()
        player, key = tokens.derive("player", secret), digest(f"device {secret}")

        def find(connection: Connection) -> str:
            # A secret does not lead back into a profile once its key has been replaced.
            if not (
                players.add(connection, player, name) or players.owner(connection, digest(key))
            ):
                raise Refusal(401, "signed_out")
            return player

        return await self.add_device(key, find)

    async def add_device(self, key: str, find_player: Callable[[Connection], str]) -> str:
        """Gives this device that key to a profile, in the transaction that finds the profile."""

        def work(connection: Connection) -> str:
            # On a retry after a lost answer, the key is known already.
            if (player := players.owner(connection, digest(key))) is None:
                label = device_label(self.request.headers.get("user-agent", ""))
                player = find_player(connection)
                players.add_device(connection, player, digest(key), label)
            return player

        if await self.store.is_revoked(digest(key)):
            raise Refusal(401, "signed_out")
        player = await self.store.write(work)
        self.cookie, self.key = key, digest(key)
        return player

    async def unread(self, seats: Mapping[str, list[Seat]]) -> dict[str, int]:
        readers = {id: list(map(chat.reader_of, ours)) for id, ours in seats.items() if ours}
        return await self.store.query(chat.unread, readers)

    async def acting_player(self) -> str:
        """The signed-in player, for a change that counts against the client's limit."""
        player = await self.signed_in()
        self.services.club_changes.spend(self.client)
        return player

    async def memory(self) -> ServerMemory:
        self.services.memory_kilobytes.spend(self.client, self.body_bytes // 1024)
        return ServerMemory(self.services, await self.player(), self.client)

    def state(self, table: Table, cursor: states.Cursor) -> contract.State | contract.Lobby:
        return page_state(table, self.token, self.lang, cursor)

    def check_turn_seconds(self, turn_seconds: int | None) -> None:
        shortest = self.services.settings.shortest_turn
        if turn_seconds is not None and turn_seconds < shortest:
            raise Refusal(422, "short_turn", n=shortest)

    async def add_table(self, table: Table, tokens: Sequence[str]) -> None:
        self.check_turn_seconds(table.options.turn_seconds)
        if table.bots:
            self.services.runner.check_room(self.client, table.seats)
        self.services.new_games.spend(self.client)
        table.owner = self.client
        await self.services.tables.add(table)

    async def work(self, job: Callable[[], T]) -> T:
        self.services.uploads.spend(self.client)
        try:
            return await self.services.file_workers.run(job, self.client, _WORK_SECONDS)
        except WorkerLost:
            raise Refusal(422, "slow_tool") from None

    async def think(self, job: Callable[[], T], is_hint: bool = False) -> T:
        if is_hint:
            self.services.hints.spend(self.client)
        workers = self.services.hint_workers
        most = self.services.settings.bot_queue + _HINTS_BEYOND_THE_BOTS_QUEUE
        if workers.jobs[self.client] >= _HINTS_AT_ONCE or workers.jobs.total() >= most:
            raise Refusal(429, "coach_busy")
        try:
            return await workers.run(job, self.client, _HINT_SECONDS)
        except WorkerLost:
            raise Refusal(503, "coach_failed") from None

    def seconds_to_think(self) -> float:
        crowding = self.services.hint_workers.crowding(self.client)
        return max(_LEAST_SECONDS, self.services.settings.bot_seconds / crowding)

    def review(self, table: Table) -> Judgement:
        return self.services.reviews.ask(table, self.client, self.lang)


def language_of(connection: HTTPConnection) -> str:
    asked = f"{connection.query_params.get('lang', '')},{connection.headers.get('accept-language')}"
    return next((code for code in re.findall(r"[a-z]+", asked.lower()) if code in LANGUAGES), "en")
