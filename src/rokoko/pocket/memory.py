"""The memory of this device: rows beside those of the games."""

from collections.abc import Sequence

from rokoko.club import results
from rokoko.club.memory import changes
from rokoko.club.memory.changes import Change, Key, Texts
from rokoko.pocket.host import Host, Row, Write
from rokoko.pocket.tables import Repository
from rokoko.service.memory import Memory
from rokoko.table import copies
from rokoko.table.table import Table


async def writes(host: Host, change: Change) -> list[Write]:
    """Returns a change's writes. Each succeeds only if its row is still as it was read here."""
    found = {(row["kind"], row["id"]): row for row in await host.get(change.keys)}
    edited = change.edit({key: row["text"] for key, row in found.items()})
    made: list[Write] = []
    for key, text in edited.items():
        over = found[key]["revision"] if key in found else None
        row = Row(kind=key[0], id=key[1], revision=(over or 0) + 1, text=text or "")
        made.append({"row": row, "over": over, "deletes": text is None})
    return made


def finishing(table: Table) -> Change:
    seat = copies.owner(table)
    if seat is None or not results.has_result(table):
        return changes.merging([])
    result = results.result_of(table, table.ended or table.updated)
    return changes.finishing(table, seat, result, table.options.rated)


def forgetting(table: Table) -> Change:
    keys = [key for key in finishing(table).keys if key != changes.TOTALS]
    return changes.forgetting_table([*keys, ("day", table.options.day or "")])


class PocketMemory(Memory):
    def __init__(self, host: Host, tables: Repository) -> None:
        self._host = host
        self._tables = tables

    async def texts(self, keys: Sequence[Key]) -> Texts:
        return _texts(await self._host.get(keys))

    async def page(self, kind: str, after: str, most: int, backwards: bool) -> Texts:
        return _texts(await self._host.page(kind, after, most, backwards))

    async def apply(self, change: Change) -> None:
        while not await self._host.write(await writes(self._host, change)):
            pass

    async def add_copy(self, table: Table, tokens: Sequence[str]) -> None:
        await self._tables.add_copy(table, tokens)

    def owns(self, table: Table) -> bool:
        return True


def _texts(rows: list[Row]) -> Texts:
    return {(row["kind"], row["id"]): row["text"] for row in rows}
