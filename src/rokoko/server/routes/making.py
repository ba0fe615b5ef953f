"""Storing a new table, whether its game is new, from a record or from another game."""

import secrets
from collections.abc import Sequence
from typing import Any

from fastapi import Response

from rokoko import Game
from rokoko.server import tokens
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import SeatWanted
from rokoko.server.routes.calls import Caller, answer
from rokoko.server.tables import seating
from rokoko.server.tables.table import Options, Seat, Table


def seats_for(wanted: Sequence[SeatWanted]) -> list[Seat]:
    """A person's `key` only marks it as one: `make_table` gives out the real ones."""
    return [Seat(name=seat.name, bot=seat.bot, key=seat.name and "") for seat in wanted]


def admit(call: Caller, seats: Sequence[Seat]) -> None:
    if any(seat.bot for seat in seats):
        call.services.runner.check_room(call.client, seats)
    call.services.new_games.spend(call.client)


async def make_table(
    call: Caller, game: Game, seats: list[Seat], options: Options, shuffle: bool = False
) -> Response:
    admit(call, seats)
    places = list(range(len(seats)))
    if shuffle:
        secrets.SystemRandom().shuffle(places)
    seated: dict[int, Seat] = {}
    made: list[dict[str, Any]] = []
    for place, seat in zip(places, seats, strict=True):
        if seat.key is not None:
            seated[place], token = seating.person(seat.name, host=True)
            made.append({"seat": place, "token": token})
        else:
            seated[place] = Seat(bot=seat.bot)
            made.append({"seat": place, **({"bot": seat.bot} if seat.bot else {"open": True})})
    components = await call.services.keeper.keep_components(game.components)
    table = seating.new_table(game, [seated[n] for n in sorted(seated)], options, components)
    table.owner = call.client
    body = {"id": table.id, "seats": made, **_invite(table, made)}
    await call.services.keeper.add(table)
    return answer(body, 201)


def _invite(table: Table, made: list[dict[str, Any]]) -> dict[str, str]:
    if table.started:
        return {}
    hosts = [seat["token"] for seat in made if "token" in seat] or [tokens.new_token()]
    for token in hosts:
        seating.invite(table, tokens.invitation_of(token))
    return {"invitation": tokens.invitation_of(hosts[0])}


def check_limit(call: Caller, turn_seconds: int | None) -> None:
    shortest = call.services.settings.shortest_turn
    if turn_seconds is not None and turn_seconds < shortest:
        raise Refusal(422, "short_turn", n=shortest)
