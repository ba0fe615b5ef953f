"""Writing to a memory. An adapter reads a change's keys, and stores what its `edit` returns, in
one transaction. So a result and the totals that count it are never out of step."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from rokoko.club.memory.entries import (
    Award,
    CommissionTries,
    Day,
    DealResult,
    Document,
    Entry,
    FinishedGame,
    LadderGame,
    decode,
    encode,
)
from rokoko.club.memory.totals import Totals
from rokoko.club.results import Result
from rokoko.table import tokens
from rokoko.table.errors import Invalid
from rokoko.table.outcome import outcome
from rokoko.table.table import Table

Key = tuple[str, str]
"""A kind and an id."""
Texts = Mapping[Key, str]
Edited = dict[Key, str | None]
"""None deletes."""

TOTALS: Key = ("totals", "1")
"""Raise the number when totals are worked out in a new way, so that stored ones are not used."""


class Change(NamedTuple):
    keys: list[Key]
    edit: Callable[[Texts], Edited]


def merging(entries: Iterable[Entry]) -> Change:
    return _combining(list(entries), lambda here, new: here.merge(new))


def finishing(table: Table, seat: int, result: Result, rates: bool = False) -> Change:
    """Returns the change to make whenever a finished game is stored. The game's seats replace
    those in its entry, since a player's name may have been erased."""

    def combine(here: Entry, new: Entry) -> Entry:
        if isinstance(here, FinishedGame) and isinstance(new, FinishedGame):
            return replace(here.merge(new), seats=new.seats, table=new.table)
        return here.merge(new)

    return _combining(entries_of(table, seat, result, rates), combine)


def entries_of(table: Table, seat: int, result: Result, rates: bool) -> list[Entry]:
    """With `rates`, the game counts for the pocket edition's rating."""
    seats, options = result["seats"], table.options
    own = seats[seat]
    total = own["score"]["total"]
    lead = total - max(it["score"]["total"] for it in seats if it is not own)
    if options.commission:  # It is part of a game, with odds of its own: no result for History.
        best = Award(medal, lead, own["helped"]) if (medal := outcome(table).medal) else None
        return [CommissionTries(id=options.commission, best=best, at=result["at"])]
    played = FinishedGame(
        id=f"{round(result['at'] * 1000):014} {table.origin or table.id}",
        at=result["at"],
        seats=[{**it, "accuracy": None} for it in seats],
        seat=seat,
        known_deal=options.chosen_deal and not options.day,
        accuracy=own["accuracy"],
        anchors=[it["anchor"] for it in seats] if rates else [],
        table=table.id,
    )
    played.seats[seat]["name"] = table.seats[seat].name
    if not options.day:
        return [played]
    deal = DealResult(own["place"], total, lead, own["helped"])
    return [played, Day(id=options.day, result=deal, table=table.id)]


def forgetting_table(keys: list[Key]) -> Change:
    """Returns the change that unlinks a deleted game from its entries. What it earned stays."""

    def edit(found: Texts) -> Edited:
        entries = filter(None, (decode(kind, text) for (kind, _), text in found.items()))
        return {entry.key: encode(entry.portable()) for entry in entries}

    return Change(keys, edit)


def deleting(key: Key, clock: dict[str, int]) -> Change:
    """Takes away the revisions of a document that the player has seen, and leaves any other."""

    def edit(found: Texts) -> Edited:
        document = decode(key[0], found.get(key, ""))
        if not isinstance(document, Document):
            return {}
        document.revisions = [it for it in document.revisions if not it.precedes(clock)]
        return {key: encode(document) if document.revisions else None}

    return Change([key], edit)


def stored_totals(found: Texts) -> Totals | None:
    """None if they are stale, or have never been worked out."""
    try:
        return msgspec.json.decode(found.get(TOTALS, ""), type=Totals)
    except ValueError:
        return None


def _combining(entries: list[Entry], combine: Callable[[Entry, Entry], Entry]) -> Change:
    counted = any(isinstance(it, FinishedGame | LadderGame) for it in entries)

    def edit(found: Texts) -> Edited:
        texts, totals, recount = dict(found), stored_totals(found), False
        for new in entries:
            here = decode(new.kind, texts.get(new.key, ""))
            merged = combine(here, new) if here else new
            texts[new.key] = encode(merged)
            if len(texts[new.key]) > new.longest:
                raise Invalid("entry_too_large")
            if merged != here and isinstance(merged, FinishedGame | LadderGame):
                totals, recount = totals and _updated_totals(totals, here, merged), True
        if recount:
            # Stale totals differ each time, so that whoever is working them out sees this change.
            texts[TOTALS] = encode(totals) if totals else f'"stale {tokens.new_secret()}"'
        return {key: text for key, text in texts.items() if text != found.get(key)}

    return Change([*{it.key: None for it in entries}, *[TOTALS] * counted], edit)


def _updated_totals(totals: Totals, before: Entry | None, after: Entry) -> Totals | None:
    """Returns the updated totals, for a newest game or a review. None means a full recount."""
    if not isinstance(after, FinishedGame):
        return None
    if before is None and after.id > totals.latest:
        totals.add(after)
    elif before == replace(after, accuracy=None):
        totals.add_review(after)
    else:
        return None
    return totals
