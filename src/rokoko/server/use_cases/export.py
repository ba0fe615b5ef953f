"""All that a server holds of a player, as one file, which is also a copy that `restore` takes."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import replace

import msgspec
from sqlalchemy import Connection

from rokoko.club.memory.entries import KINDS, FinishedGame, encode
from rokoko.club.standings import league_page
from rokoko.server.context import ServerContext
from rokoko.server.store import chat, leagues, players
from rokoko.service.progress import profile
from rokoko.service.registry import use_case
from rokoko.service.restore import COPY_VERSION, CopyRow
from rokoko.table import copies, states, tokens
from rokoko.table.table import Table


@use_case
async def export(context: ServerContext) -> AsyncIterator[bytes]:
    """One JSON document, in parts."""
    player = await context.signed_in()
    context.services.exports.spend(player)

    def about(connection: Connection) -> dict[str, object]:
        return {
            "player": players.public(players.read(connection, player)),
            "devices": players.list_devices(connection, player, None),
            "leagues": [
                league_page(leagues.read(connection, league_id), player)
                for league_id in leagues.of_player(connection, player, ever=True)
            ],
        }

    head = {"format": "rokoko-pocket", "version": COPY_VERSION, "profile": await profile(context)}
    lists = {"rows": _rows(context, player), "games": _games(context, player)}
    return _json_parts(head | await context.store.query(about), lists)


async def _json_parts(
    head: Mapping[str, object], lists: Mapping[str, AsyncIterator[object]]
) -> AsyncIterator[bytes]:
    """The keys of `head`, and then those of `lists`, with a line for each of their items."""
    yield msgspec.json.encode(head)[:-1]
    for key, items in lists.items():
        yield f',"{key}":['.encode()
        comma = b"\n"
        async for item in items:
            yield comma + msgspec.json.encode(item)
            comma = b",\n"
        yield b"]"
    yield b"}"


async def _games(context: ServerContext, player: str) -> AsyncIterator[object]:
    """The player's games, then those where they only left messages."""

    async def told(table: Table, name: str | None) -> object:
        return {
            **states.summaries([(table, [tokens.PlayerId(player)])], context.lang)[0],
            "chat": await context.store.query(chat.lines_of, table.id, player, name),
            # As text: its seed may be past what JavaScript's numbers hold.
            "record": states.record(table) if table.status == "over" else None,
        }

    written_at = set(await context.store.query(chat.games_of, player))
    async for table, seat in context.services.club.tables_of(player):
        written_at.discard(table.id)
        yield await told(table, table.seats[seat].name)
    for table in await context.tables.read_all(sorted(written_at)):
        yield await told(table, None)


async def _rows(context: ServerContext, player: str) -> AsyncIterator[CopyRow]:
    """A running game is left out, since its row would give away the deal."""
    memory, sets = await context.memory(), set()
    async for table, seat in context.services.club.tables_of(player):
        if table.status == "over":
            if table.components not in sets:
                sets.add(table.components)
                yield CopyRow("set", table.components, table.game.components.fingerprint)
            held = [tokens.new_secret()]
            bare = copies.bare(table, [seat], held)
            bare.options = replace(bare.options, rated=False)
            yield CopyRow("game", table.id, copies.text_of(bare), held)
    for kind in KINDS.values():
        async for entry in memory.each(kind):
            if isinstance(entry, FinishedGame):
                names = await memory.names([it["player"] or "" for it in entry.seats])
                for it in entry.seats:
                    it["name"] = it["name"] or names.get(it["player"] or "")
            yield CopyRow(kind.kind, entry.id, encode(entry.portable()))
