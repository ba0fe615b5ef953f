"""Games in a saved copy. The file may have been edited, so only the play is taken from it:
nothing that names a player, a league or an address, and nothing that moves a rating."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import msgspec

from rokoko.components import ComponentSet
from rokoko.table import factory, names, seating, states, tokens
from rokoko.table.table import Options, Seat, Table, restore

# What a seat keeps in a copy, besides who sat there.
_PLAY = ("version", "choices_only", "chose_at")
_HELP = ("hints", "takebacks", "studies", "stood_in", "weakened")


def text_of(table: Table) -> str:
    return json.dumps({"set": table.components, "updated": table.updated, **table.document()})


def table_of(game_id: str, text: str, components: ComponentSet) -> Table:
    document = json.loads(text)
    table = restore(game_id, document, components)
    table.components, table.updated = document["set"], float(document["updated"])
    if table.status == "over":
        table.ended = float(table.ended or table.updated)
    return table


def checked(game_id: str, text: str, components: ComponentSet, held: Sequence[str]) -> Table:
    """Returns the table, or raises unless it can be shown and played with the `held` tokens."""
    document = json.loads(text)
    msgspec.convert(document["seats"], list[Seat])
    msgspec.convert(document["options"], Options)
    if len(document["moves"]) > factory.RECORD_MOVES:
        raise ValueError("too long")
    table = table_of(game_id, text, components)
    table.origin = table.origin or table.id
    table = bare(table, [table.player(token) for token in held], held)
    if not tokens.is_game_id(table.origin) or not table.started or not held:
        raise ValueError("not a game of the player's")
    for token in [None, *held]:
        states.page_state(table, token, "en", states.Cursor(table.game.move_count, table.epoch), 0)
    return table


def bare(table: Table, own: Sequence[int], held: Sequence[str]) -> Table:
    """Returns the table with only its play, and with the `held` tokens opening the `own` seats."""
    keys, over = dict(zip(own, map(tokens.digest, held), strict=True)), table.status == "over"
    seats = [
        Seat(
            name=it.name and names.cleaned(it.name),
            bot=seating.level(it.bot),
            key=None if it.bot else keys.get(number, ""),
            host=number in keys,
            away=it.away if over else None,
            **{name: getattr(it, name) for name in (*_PLAY, *_HELP)},
        )
        for number, it in enumerate(table.seats)
    ]
    was = table.options
    options = Options(
        hints=was.hints,
        online=was.online,
        takebacks=was.takebacks,
        lesson=was.lesson,
        chosen_deal=was.chosen_deal,
        day=was.day and date.fromisoformat(was.day).isoformat(),
        commission=was.commission,
        rated=was.rated,
    )
    return replace(
        table, seats=seats, options=options, invitations=[], owner="", rematch=None, derived={}
    )


def owner(table: Table) -> int | None:
    """Where there are no profiles, the first seat that has a token is the player's."""
    return next((number for number, seat in enumerate(table.seats) if seat.key), None)


def leads_to(earlier: Table, later: Table) -> bool:
    before, after = earlier.game, later.game
    return earlier.seed == later.seed and before.moves == after.moves[: before.move_count]
