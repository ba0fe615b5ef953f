"""The ways into a game: a form, the lesson, a record, a point of a finished game, a rematch."""

from functools import partial
from typing import Literal, TypedDict

from rokoko.components import requested_set
from rokoko.game.game import Game
from rokoko.game.records import parse_seated_record
from rokoko.service.fields import Count, RequestKey, SeatRequest, Seats, Seed, TurnSeconds
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.table import factory, seating
from rokoko.table.box import SetData
from rokoko.table.contract import Created
from rokoko.table.errors import Invalid
from rokoko.table.table import Options, Seat
from rokoko.variant import Variant


class GameId(TypedDict):
    id: str


class NotedSeat(TypedDict):
    name: str | None
    bot: str | None


class RecordHeading(TypedDict):
    is_over: bool
    seats: list[NotedSeat]


async def store_new(context: Context, made: factory.Made) -> Created:
    """Stores a new game, and gives the first seat that the caller named to their profile."""
    table, created = made
    tokens = {seat["seat"]: seat["token"] for seat in created["seats"] if "token" in seat}
    if (player := await context.player()) and tokens:
        seating.assign_player(table, next(iter(tokens)), player)
    await context.add_table(table, list(tokens.values()))
    return created


def _seats(requested: list[SeatRequest] | None) -> list[Seat]:
    return [it.seat() for it in requested or ()]


@use_case
async def create(
    context: Context,
    seats: Seats,
    components: SetData | str | None = None,
    warehouse: Literal["refresh", "keep"] = "refresh",
    shuffle: bool = False,
    hints: bool = False,
    takebacks: bool = False,
    rated: bool = False,
    turn_seconds: TurnSeconds | None = None,
    seed: Seed | None = None,
    request: RequestKey | None = None,
) -> Created:
    options = Options(hints, turn_seconds, takebacks=takebacks, rated=rated)
    chosen, variant = requested_set(components), Variant(warehouse)
    made = factory.new_game(_seats(seats), options, seed, chosen, variant, shuffle, request)
    return await store_new(context, made)


@use_case
async def start_lesson(context: Context, name: str, request: RequestKey | None = None) -> Created:
    return await store_new(context, factory.lesson(name, request))


async def _read_record(context: Context, file: bytes) -> tuple[Game, list[Seat]]:
    game, notes = await context.work(partial(parse_seated_record, file))
    if game.move_count > factory.RECORD_MOVES:
        raise Invalid("long_record", n=factory.RECORD_MOVES)
    return game, factory.noted_seats(game, notes)


@use_case
async def check_record(context: Context, file: bytes) -> RecordHeading:
    game, seats = await _read_record(context, file)
    return {"is_over": game.is_over, "seats": [{"name": it.name, "bot": it.bot} for it in seats]}


@use_case
async def open_record(
    context: Context, file: bytes, seats: Seats | None = None, request: RequestKey | None = None
) -> Created:
    game, noted = await _read_record(context, file)
    made = factory.from_position(game, _seats(seats) or noted, request=request)
    return await store_new(context, made)


@use_case
async def play_on(
    context: Context,
    id: str,
    at: Count,
    seats: Seats | None = None,
    request: RequestKey | None = None,
) -> Created:
    table = await context.tables.read(id)
    made = factory.play_on(table, table.viewer(context.token), at, _seats(seats), request)
    return await store_new(context, made)


@use_case
async def rematch(context: Context, id: str) -> GameId:
    table = await context.tables.read(id)
    table.player(context.token)
    if table.rematch is not None:
        return {"id": table.rematch}
    again = factory.rematch(table)
    # The new game is stored first, so that nobody is sent to one that is not there.
    await context.add_table(again, await context.stored_tokens(id))
    await context.tables.change(id, lambda old: setattr(old, "rematch", again.id))
    return {"id": again.id}
