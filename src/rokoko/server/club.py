"""Work on players and leagues that takes several transactions. Each operation can be repeated."""

from collections.abc import AsyncIterator, Mapping, Sequence
from functools import partial

from sqlalchemy import Connection

from rokoko.club import leagues as league_rules
from rokoko.club import players as player_rules
from rokoko.club import seasons
from rokoko.server.repository import Repository
from rokoko.server.store import chat, index, leagues, players
from rokoko.server.store.store import Store
from rokoko.table import seating
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId


class Club:
    def __init__(self, store: Store, tables: Repository) -> None:
        self.store = store
        self.tables = tables

    async def claim(self, player: str, held: Mapping[str, Sequence[str]]) -> None:
        """Of the seats that these tokens open, the first at each table becomes the player's."""

        def free_seat(table: Table) -> int | None:
            seats = (table.find(token) for token in held[table.id])
            free = (seat for seat in seats if seat is not None and not table.seats[seat].player)
            return next(free, None) if table.find(PlayerId(player)) is None else None

        def edit(table: Table) -> None:
            if (seat := free_seat(table)) is not None:
                seating.assign_player(table, seat, player, claimed=True)

        for table in await self.tables.read_all(held):
            if free_seat(table) is not None:
                await self.tables.change(table.id, edit)

    async def rename(self, player: str, name: str) -> None:
        """Tables keep the name that was typed at them."""

        def work(connection: Connection) -> None:
            players.change(connection, player, name=name)
            leagues.change_all_of(connection, player, partial(league_rules.rename, name=name))

        await self.store.write(work)

    async def tables_of(self, player: str) -> AsyncIterator[tuple[Table, int]]:
        """Yields each of the player's tables, with their seat at it."""
        for game_id in await self.store.query(index.games_of, player):
            for table in await self.tables.read_all([game_id]):
                if (seat := table.find(PlayerId(player))) is not None:
                    yield table, seat

    async def blank_chat(self, game_id: str, player: str | None, name: str | None) -> None:
        blank = partial(chat.blank, game_id=game_id, player=player, name=name)
        await self.store.publish(blank, chat=game_id, rewritten=True)

    async def erase(self, player: str) -> None:
        """Leagues come first, or a round that ends with the player's game would seat them in the
        next. The profile goes last, so that a deletion which is cut short can be asked again."""

        def leave_leagues(connection: Connection) -> None:
            players.change(connection, player, link=None)  # Its lock comes before any league's.
            leagues.change_all_of(connection, player, league_rules.erase)

        def leave(table: Table) -> None:
            if (seat := table.find(PlayerId(player))) is not None:
                player_rules.erase(table, seat)

        await self.store.write(leave_leagues)
        async for table, seat in self.tables_of(player):
            if table.people == [seat]:
                await self.store.delete(table.id)
            else:
                await self.blank_chat(table.id, player, table.seats[seat].name)
                await self.tables.change(table.id, leave)
        for game_id in await self.store.query(chat.games_of, player):
            await self.blank_chat(game_id, player, None)
        await self.store.publish(lambda c: players.erase(c, player), signed_out=player)

    async def release_from_league(self, league_id: str, player: str) -> None:
        ids = await self.store.query(index.games_of, player, finished=0)
        for table in await self.tables.read_all(ids):
            if table.options.league == league_id:
                await self.tables.change(table.id, partial(seasons.release, player=player))

    async def open_tables_of(self, league: league_rules.League) -> None:
        """Stores the round's tables. Their ids are derived, so two processes cannot double one."""
        opened = set()
        for table in seasons.tables_to_open(league):
            await self.tables.add(table)
            opened.add(table.id)

        def note(now: league_rules.League) -> None:
            now.unopened = [game_id for game_id in now.unopened if game_id not in opened]

        if opened:
            now = await self.store.write(leagues.change_if_there, league.id, note)
            # A member may have left while their table was being stored.
            for player in set(league.players) - set(now.players if now else ()):
                await self.release_from_league(league.id, player)

    async def open_waiting_tables(self) -> None:
        """Those of rounds that began as a game ended, or whose opening was cut short."""
        for league_id in await self.store.query(leagues.with_tables_to_open):
            await self.open_tables_of(await self.store.query(leagues.read, league_id))
