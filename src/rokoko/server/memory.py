"""The memory of a profile. A visitor who has none yet has an empty one, which takes no change."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from rokoko.club.memory.changes import Change, Key, Texts
from rokoko.club.ratings import Rating
from rokoko.server.refusals import Refusal
from rokoko.server.services import Services
from rokoko.server.store import memory, players
from rokoko.service.memory import Memory
from rokoko.table import copies, seating, tokens
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId


class ServerMemory(Memory):
    def __init__(self, services: Services, player: str | None, client: str = "") -> None:
        self._services = services
        self._store = services.store
        self._player = player or ""
        self._client = client

    async def texts(self, keys: Sequence[Key]) -> Texts:
        return await self._store.query(memory.read, self._player, keys)

    async def page(self, kind: str, after: str, most: int, backwards: bool) -> Texts:
        return await self._store.query(memory.page, self._player, kind, after, most, backwards)

    async def apply(self, change: Change) -> None:
        def work(connection: Connection) -> None:
            if not any(row.name is not None for row in players.lock(connection, [self._player])):
                raise Refusal(401, "no_player")
            memory.apply(connection, self._player, change)

        await self._store.write(work)

    async def add_copy(self, table: Table, tokens: Sequence[str]) -> None:
        table.options, table.owner = replace(table.options, rated=False), self._client
        if table.status != "over":
            self._services.new_games.spend(self._client)
        seating.assign_player(table, copies.owner(table) or 0, self._player)
        await self._services.tables.add(table)

    def owns(self, table: Table) -> bool:
        return table.find(PlayerId(self._player)) is not None

    def id_for(self, origin: str) -> str:
        """Not the imported id itself, which could be the id of somebody's future rematch."""
        return tokens.derive(f"copy {self._player}", origin)

    async def rating(self) -> Rating:
        if not self._player:
            return Rating()
        return players.rating_of(await self._store.query(players.read, self._player))

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        return await self._store.query(players.names, ids)
