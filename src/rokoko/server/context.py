"""The service's ports on a server, with the limits that each client is held to."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from starlette.requests import HTTPConnection, Request

from rokoko.coach.contract import Judgement
from rokoko.server.limits import address_of
from rokoko.server.live.hub import page_state
from rokoko.server.memory import ServerMemory
from rokoko.server.refusals import Refusal
from rokoko.server.store import chat
from rokoko.server.thinking.workers import WorkerLost
from rokoko.service.ports import Context
from rokoko.table import contract, states
from rokoko.table.table import Seat, Table
from rokoko.table.tokens import ME, Credential, PlayerId, digest, is_game_id
from rokoko.words import LANGUAGES

if TYPE_CHECKING:
    from rokoko.server.services import Services

T = TypeVar("T")

_WORK_SECONDS = 20


class ServerContext(Context):
    def __init__(self, request: Request, token: Credential | None) -> None:
        self.request = request
        self.token = token
        self.lang = language_of(request)
        self.services = services_of(request)
        self.tables, self.store = self.services.tables, self.services.store
        self.cookie: str | None = None
        """The device key that the answer sets. An empty one renews the cookie that came."""

    @property
    def client(self) -> str:
        return self.services.client(address_of(self.request.scope))

    async def player(self) -> str | None:
        if isinstance(self.token, PlayerId):
            return self.token.id
        return await self.services.identities.player_of(self.request)

    async def signed_in(self) -> str:
        if (player := await self.player()) is None:
            signed_out = await self.services.identities.was_signed_out(self.request)
            raise Refusal(401, "signed_out" if signed_out else "no_player")
        return player

    async def enrol(self, name: str, secret: str | None) -> str:
        """Makes a profile, which the answer's cookie will hold."""
        self.services.new_players.spend(self.client)
        player, self.cookie = await self.services.identities.enrol(self.request, name, secret)
        return player

    async def credential(self, token: str) -> Credential:
        # A device that was signed out must still get its list, so its player is then nobody.
        if token == ME or await self.store.is_revoked(digest(token)):
            return PlayerId(await self.player() or "")
        return token

    async def unread(self, seats: Mapping[str, list[Seat]]) -> dict[str, int]:
        readers = {id: list(map(chat.reader_of, ours)) for id, ours in seats.items() if ours}
        return await self.store.query(chat.unread, readers)

    async def acting_player(self) -> str:
        """The signed-in player, for a change that counts against the client's limit."""
        player = await self.signed_in()
        self.services.club_changes.spend(self.client)
        return player

    async def memory(self) -> ServerMemory:
        size = len(await self.request.body())
        self.services.memory_kilobytes.spend(self.client, size // 1024)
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
        return await self.services.coaching.think(job, self.client, is_hint)

    def seconds_to_think(self) -> float:
        return self.services.coaching.seconds_to_think(self.client)

    def review(self, table: Table) -> Judgement:
        return self.services.coaching.review(table, self.client, self.lang)


def checked_id(text: str, refusal: str) -> str:
    """Before it reaches the database, which refuses some characters."""
    if not is_game_id(text):
        raise Refusal(404, refusal)
    return text


def services_of(connection: HTTPConnection) -> "Services":
    services: Services = connection.app.state.services
    return services


def language_of(connection: HTTPConnection) -> str:
    asked = f"{connection.query_params.get('lang', '')},{connection.headers.get('accept-language')}"
    return next((code for code in re.findall(r"[a-z]+", asked.lower()) if code in LANGUAGES), "en")
