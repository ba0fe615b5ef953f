"""The club's work that spans several games, and so several transactions. Each can be repeated."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

import msgspec
from sqlalchemy import Connection

from rokoko.club import leagues as league_rules
from rokoko.club import players as player_rules
from rokoko.club import seasons, standings
from rokoko.server.refusals import Refusal
from rokoko.server.repository import Repository
from rokoko.server.store import index, leagues, players, results
from rokoko.server.store.store import Store
from rokoko.server.tasks import Tasks, log
from rokoko.table import seating, states
from rokoko.table.contract import Summary
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId

UNFINISHED_LISTED = 100
FINISHED_LISTED = 10

_SWEEP_SECONDS = 2.0


def listed_games(connection: Connection, player: str) -> list[str]:
    unfinished = index.unfinished(connection, player, UNFINISHED_LISTED)
    return unfinished + index.finished(connection, player, FINISHED_LISTED)


class Club:
    def __init__(self, store: Store, tables: Repository) -> None:
        self._store = store
        self._tables = tables
        self._tasks = Tasks()

    def start(self) -> None:
        self._tasks.start(self._sweep())

    async def close(self) -> None:
        await self._tasks.cancel()

    async def games(self, player: str, lang: str) -> list[Summary]:
        ids = await self._store.query(lambda c: listed_games(c, player))
        tables = await self._tables.read_all(ids)
        return states.summaries([(table, [PlayerId(player)]) for table in tables], lang)

    async def claim(self, player: str, held: Mapping[str, Sequence[str]]) -> None:
        """Of the seats that these tokens open, the first at each table becomes the player's."""

        def free_seat(table: Table) -> int | None:
            seats = (table.find(token) for token in held[table.id])
            free = (seat for seat in seats if seat is not None and not table.seats[seat].player)
            return next(free, None) if table.find(PlayerId(player)) is None else None

        def edit(table: Table) -> None:
            if (seat := free_seat(table)) is not None:
                seating.tie(table, seat, player, claimed=True)

        for table in await self._tables.read_all(held):
            if free_seat(table) is not None:
                await self._tables.change(table.id, edit)

    async def rename(self, player: str, name: str) -> None:
        """Tables keep the name that was typed at them."""
        edit = partial(league_rules.rename, player=player, name=name)

        def work(connection: Connection) -> None:
            players.change(connection, player, name=name)
            for league_id in leagues.of_player(connection, player, ever=True):
                leagues.change_if_there(connection, league_id, edit)

        await self._store.write(work)

    async def tables_of(self, player: str) -> AsyncIterator[tuple[Table, int]]:
        """Every one, with the player's seat."""
        ids = await self._store.query(
            lambda c: index.unfinished(c, player) + index.finished(c, player)
        )
        for game_id in ids:
            for table in await self._tables.read_all([game_id]):
                if (seat := table.find(PlayerId(player))) is not None:
                    yield table, seat

    async def erase(self, player: str) -> None:
        """The player goes last, so that one who is cut short can ask again."""

        def leave(table: Table) -> None:
            if (seat := table.find(PlayerId(player))) is not None:
                player_rules.erase(table, seat)

        async for table, seat in self.tables_of(player):
            if table.people == [seat]:
                await self._store.delete(table.id)
            else:
                await self._store.blank_chat(table.id, table.seats[seat].name or "")
                await self._tables.change(table.id, leave)

        def work(connection: Connection) -> None:
            players.change(connection, player, link=None)  # Its lock comes before any league's.
            for league_id in leagues.of_player(connection, player, ever=True):
                edit = partial(league_rules.erase, player=player)
                leagues.change_if_there(connection, league_id, edit)
            players.erase(connection, player)

        await self._store.write(work)

    async def export(self, player: str, lang: str) -> AsyncIterator[bytes]:
        """One JSON document, a game at a time. A running game has no record: it holds the deal."""

        def about(connection: Connection) -> dict[str, object]:
            return {
                "player": players.public(players.read(connection, player)),
                "devices": players.list_devices(connection, player, None),
                "profile": results.profile(connection, player),
                "leagues": [
                    standings.page(leagues.read(connection, league_id), player)
                    for league_id in leagues.of_player(connection, player)
                ],
            }

        yield msgspec.json.encode(await self._store.query(about))[:-1] + b',"games":['
        comma = b""
        async for table, seat in self.tables_of(player):
            said = await self._store.chat(table.id, after=0)
            game = {
                **states.summaries([(table, [PlayerId(player)])], lang)[0],
                "chat": [line for line in said if line["name"] == table.seats[seat].name],
                # As text: its seed may be past what JavaScript's numbers hold.
                "record": states.record(table) if table.status == "over" else None,
            }
            yield comma + msgspec.json.encode(game)
            comma = b","
        yield b"]}"

    async def open_tables_of(self, league: league_rules.League) -> None:
        """Their ids are derived, so two processes that both do it make each table once."""
        opened = set()
        for table in seasons.tables_to_open(league):
            await self._tables.add(table)
            opened.add(table.id)

        def note(now: league_rules.League) -> None:
            now.unopened = [game_id for game_id in now.unopened if game_id not in opened]

        if opened:
            await self._store.write(lambda c: leagues.change_if_there(c, league.id, note))

    async def _sweep(self) -> None:
        while True:
            try:
                with suppress(Refusal):
                    for league_id in await self._store.query(leagues.with_tables_to_open):
                        league = await self._store.query(partial(leagues.read, league_id=league_id))
                        await self.open_tables_of(league)
            except Exception:
                log.exception("The sweep for leagues' tables failed")
            await asyncio.sleep(_SWEEP_SECONDS)
