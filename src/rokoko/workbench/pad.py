"""Scoring a real table: its sheet becomes a set and a position, and the engine does the rest."""

from collections.abc import Iterator
from typing import Any

from rokoko.components import schema
from rokoko.components.validation import validate
from rokoko.engine import scoring
from rokoko.engine.bits import bit, members
from rokoko.engine.box import ROW, Box
from rokoko.engine.rounds import set_up
from rokoko.engine.silk import COLOUR_NAMES, silk_of
from rokoko.engine.state import State
from rokoko.game.sources import sources
from rokoko.variant import PUBLISHED
from rokoko.workbench.sheet import Guest, Sheet, Space

_PLAIN_CARDS = schema.MAX_STARTING_STAFF
"""They make up a staff's size, which no bonus counts past this."""


def score(args: dict[str, Any], lang: str) -> object:
    """Each player's `scores` by part, the `winners`, and for each part the lines that say `why`."""
    sheet = validate(Sheet, args.get("sheet"))
    components = _components(sheet)
    state = _position(sheet, components)
    parts = [scoring.parts(state, seat) for seat in range(len(sheet.players))]
    return {
        "scores": [dict(zip(scoring.PARTS, it, strict=True), total=sum(it)) for it in parts],
        "winners": members(scoring.winners(state)),
        "why": sources(state, components, lang),
    }


def _position(sheet: Sheet, components: schema.ComponentSet) -> State:
    state = set_up(Box(components, len(sheet.players), PUBLISHED))
    for dress, (space, guest) in enumerate(_guests(sheet)):
        state.worn[space] = dress
        player = state.players[guest.owner]
        player.guests |= bit(space)
        player.colours += silk_of(COLOUR_NAMES.index(guest.colour), 1)
    for number, row in enumerate(sheet.rows):
        for space, decoration in enumerate(row, number * ROW):
            if decoration.owner is not None:
                state.players[decoration.owner].decorations |= bit(space)
    for prize in sheet.all_halls:
        if prize.owner is not None:
            state.players[prize.owner].all_halls = list(state.box.all_halls).index(prize.prestige)
    for seat, held in enumerate(sheet.players):
        player = state.players[seat]
        player.livres, player.prestige = held.livres, held.prestige
        player.yarn, player.lace = held.yarn, held.lace
        crowns = [card for card, it in enumerate(sheet.crowns, _PLAIN_CARDS) if it.owner == seat]
        player.staff = 0
        for card in (*crowns, *range(min(held.staff - len(crowns), _PLAIN_CARDS))):
            player.staff |= bit(card)
    if sheet.favour is not None:
        state.favour = sheet.favour
    return state


def _guests(sheet: Sheet) -> Iterator[tuple[int, Guest]]:
    for number, hall in enumerate(sheet.halls):
        yield from enumerate(hall.guests, number * ROW)


def _components(sheet: Sheet) -> schema.ComponentSet:
    """A box with just what is on this table. Prices no longer matter, so all is free."""

    def free(space: Space) -> schema.Fireworks:
        return schema.Fireworks(cost=0, prestige=space.prestige, multiplier=space.multiplier)

    halls = tuple(
        schema.Hall(
            majority=hall.majority,
            musician=free(hall.musician),
            guests=tuple(schema.Guest(master=guest.master) for guest in hall.guests),
        )
        for hall in sheet.halls
    )
    board = schema.Board(
        players=(len(sheet.players),),
        segment_size=1,
        all_halls=tuple(prize.prestige for prize in sheet.all_halls),
        fireworks_majority=sheet.fireworks_majority,
        fireworks=tuple(map(free, sheet.fireworks)),
        statues=tuple(map(free, sheet.statues)),
        upper_fountain=tuple(map(free, sheet.upper_fountain)),
        lower_fountain=tuple(map(free, sheet.lower_fountain)),
        halls=halls,
    )
    return schema.ComponentSet(
        format=schema.FORMAT,
        windows=(0,),
        starting_staff=(schema.Card(id="", rank="apprentice"),) * _PLAIN_CARDS,
        employees=tuple(
            schema.Employee(id="", rank="apprentice", level=0, crown=True, bonus=crown.bonus)
            for crown in sheet.crowns
        ),
        dresses=tuple(
            schema.Dress(
                id="", colour=it.colour, silk=schema.Silk(), livres=0, prestige=it.prestige
            )
            for _, it in _guests(sheet)
        ),
        resources=(),
        boards=(board,),
    )
