"""Importing a saved copy, a few rows at a time. It only adds, so it is safe to repeat."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from rokoko.club import results
from rokoko.club.memory import changes, released
from rokoko.club.memory.entries import KINDS, CommissionTries, Day, Entry, decode
from rokoko.components import validate_components
from rokoko.errors import InputError
from rokoko.service.fields import Token
from rokoko.service.memory import Memory
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.table import copies, daily, tokens
from rokoko.table.errors import Invalid, Unauthorized
from rokoko.table.table import Options, Table

COPY_VERSION = 2
"""The same number is in web/dialogs/copies.js and web/pocket/store.js."""

_NOT_TAKEN = ("set", "running", changes.TOTALS[0])
"""Kinds of row that come with a game, or that are worked out anew."""
_DAMAGE = (InputError, Invalid, Unauthorized, ValueError, TypeError, LookupError, AttributeError)


class CopyRow(Struct):
    """A game, a component set that a game names, an entry of a memory, or (as a `setting`) a
    value that release 0.1.0 kept in localStorage."""

    kind: str
    id: str
    text: str
    tokens: Annotated[list[Token], Meta(max_length=5)] = []


class RestoredGame(TypedDict):
    id: str
    tokens: list[str]
    is_over: bool
    state: Literal["added", "present"]


class Restored(TypedDict):
    games: list[RestoredGame]
    damaged: int


@use_case
async def restore(
    context: Context, rows: Annotated[list[CopyRow], Meta(max_length=200)]
) -> Restored:
    """Each game's set must be among the rows."""
    memory, restored = await context.memory(), Restored(games=[], damaged=0)
    texts = {row.id: row.text for row in rows if row.kind == "set"}
    sets, entries, tables = {}, [], []
    for row in rows:
        await asyncio.sleep(0)  # Other tables go on meanwhile.
        if row.kind in KINDS:
            entry = decode(row.kind, row.text)
            entries += [entry.portable()] if entry else []
            restored["damaged"] += entry is None
            continue
        try:
            if row.kind == "setting":
                entries += released.entries_of(row.id, json.loads(row.text))
            elif row.kind == "game":
                if (name := json.loads(row.text)["set"]) not in sets:
                    sets[name] = validate_components(json.loads(texts[name]))
                table = copies.checked(row.id, row.text, sets[name], row.tokens)
                entries += _results_of(table)
                tables.append((table, row.tokens))
            elif row.kind not in _NOT_TAKEN:
                restored["damaged"] += 1
        except (*_DAMAGE, RecursionError):
            restored["damaged"] += 1
    await memory.keep(*entries)
    for table, held in tables:
        restored["games"].append(await _add(context, memory, table, held))
    for row in rows:
        if (row.kind, row.id) == ("setting", "days"):
            await _mark_deals(context, memory, row.text)
    return restored


def _results_of(table: Table) -> list[Entry]:
    """Returns a finished game's memory entries, and makes the table unrated: they say if it was."""
    if not results.has_result(table):
        return []
    result, rated = results.result_of(table, table.ended or 0), table.options.rated
    table.options = replace(table.options, rated=False)
    found = changes.entries_of(table, copies.owner(table) or 0, result, rated)
    return [entry.portable() for entry in found]


async def _find(context: Context, memory: Memory, origin: str) -> list[Table]:
    """Returns the games imported from `origin`: several, if copies of it went on differently."""
    game_id, found = memory.id_for(origin), list[Table]()
    while here := await context.tables.read_all([game_id]):
        found, game_id = found + here, tokens.derive("copy", game_id)
    return found


async def _add(context: Context, memory: Memory, table: Table, held: list[str]) -> RestoredGame:
    """Of two copies of a game the longer is kept, or both if they went on differently."""

    def answer(game: Table, state: Literal["added", "present"]) -> RestoredGame:
        own = [token for token in held if game.find(token) is not None]
        return {"id": game.id, "tokens": own, "is_over": game.status == "over", "state": state}

    def extend(here: Table) -> None:
        if copies.leads_to(here, table):
            for seat, brought in zip(here.seats, table.seats, strict=True):
                brought.key, brought.player = seat.key, seat.player
                brought.version = max(seat.version, brought.version) + 1
            # A tab that has it open must not take its own moves for the newest.
            here.epoch = max(here.epoch, table.epoch) + 1
            here.game, here.seats, here.changes = table.game, table.seats, table.changes
            here.review, here.ended = table.review, table.ended

    twins = await _find(context, memory, table.origin)
    original = [it for it in await context.tables.read_all([table.origin]) if memory.owns(it)]
    for here in [*original, *twins]:
        if copies.leads_to(table, here):
            if table.review and not here.review and copies.leads_to(here, table):
                await context.tables.change(here.id, lambda it: setattr(it, "review", table.review))
            return answer(here, "present")
    for here in twins:
        if copies.leads_to(here, table):
            return answer((await context.tables.change(here.id, extend))[0], "added")
    table.id = tokens.derive("copy", twins[-1].id) if twins else memory.id_for(table.origin)
    await memory.add_copy(table, held)
    if table.options.day:
        await memory.keep(Day(id=table.options.day, table=table.id))
    if table.commission and table.status != "over":
        await memory.keep(CommissionTries(id=table.commission.id, at=table.updated, table=table.id))
    return answer(table, "added")


async def _mark_deals(context: Context, memory: Memory, days: str) -> None:
    """Release 0.1.0 noted which game was a day's deal only in the browser."""
    deals = []
    with suppress(*_DAMAGE):
        noted = json.loads(days).items()
        deals = [(date.fromisoformat(day), str(it["game"])) for day, it in noted if "game" in it]
    for when, origin in deals:
        for table in await context.tables.read_all({origin, memory.id_for(origin)}):
            if memory.owns(table) and table.seed == daily.seed(when) and not table.options.day:
                options = replace(table.options, day=when.isoformat())
                await context.tables.change(table.id, partial(_set_options, options=options))
                await memory.keep(Day(id=when.isoformat(), table=table.id))


def _set_options(table: Table, options: Options) -> None:
    table.options = options
