"""Our page's other ways into a game: an upload, a point of a finished game, a rematch."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Response
from pydantic import Field, TypeAdapter, ValidationError

from rokoko import Game
from rokoko.bots import LEVELS
from rokoko.components import parse_components
from rokoko.game.records import parse_seated_record
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Body, Seats, SeatWanted
from rokoko.server.routes.calls import Call, Caller, answer
from rokoko.server.routes.making import admit, make_table, seats_for
from rokoko.server.settings import NAME_LENGTH, RECORD_MOVES
from rokoko.server.tables import seating
from rokoko.server.tables.table import Options, Seat, Table
from rokoko.server.thinking.runner import STAND_IN
from rokoko.server.thinking.workers import WorkerLost

router = APIRouter()

T = TypeVar("T")

_SEATS = TypeAdapter[list[SeatWanted]](Seats)
_FILE: dict[str, Any] = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


class PlayOn(Body):
    at: int = Field(ge=0)
    seats: Seats | None = None


async def _read_upload(call: Caller, parse: Callable[[bytes], T]) -> T:
    # In another process: a megabyte of TOML would hold up every table for a second.
    call.services.uploads.spend(call.client)
    job = partial(parse, await call.request.body())
    try:
        return await call.services.chores.run(job, call.client, patience=20)
    except WorkerLost:
        raise Refusal(422, "unreadable_upload") from None


async def _read_record(call: Caller) -> tuple[Game, list[Seat]]:
    game, noted = await _read_upload(call, parse_seated_record)
    if game.move_count > RECORD_MOVES:
        raise Refusal(422, "long_record", n=RECORD_MOVES)
    return game, _usual_seats(game) if noted is None else list(map(_noted_seat, noted))


@router.post("/component-sets", openapi_extra=_FILE)
async def check_components(call: Call) -> Response:
    components = await _read_upload(call, parse_components)
    players = sorted(count for board in components.boards for count in board.players)
    return answer({"name": components.name, "players": players, "components": components.data()})


@router.post("/records/check", openapi_extra=_FILE)
async def check_record(call: Call) -> Response:
    game, seats = await _read_record(call)
    return answer(
        {
            "players": game.players,
            "moves": game.move_count,
            "round": game.view(None)["round"],
            "is_over": game.is_over,
            "seats": [{"name": seat.name, "bot": seat.bot} for seat in seats],
        }
    )


@router.post("/records", status_code=201, openapi_extra=_FILE)
async def open_record(call: Call, seats: str | None = None) -> Response:
    """The body is the file itself, so `seats` comes as JSON in the query."""
    try:
        wanted = None if seats is None else _SEATS.validate_json(seats)
    except ValidationError as error:
        raise Refusal(422, "bad_request", place="seats", cause=error.errors()[0]["msg"]) from None
    game, noted = await _read_record(call)
    chosen = noted if wanted is None else _own_seats(wanted, game)
    return await make_table(call, game, chosen, Options(game.warehouse))


@router.post("/games/{id}/play-on", status_code=201)
async def play_on(call: Call, id: str, sent: PlayOn) -> Response:
    table = await call.services.keeper.read(id)
    table.viewer(call.token)
    table.check_over()
    if sent.at > table.game.move_count:
        raise Refusal(422, "no_such_move", n=table.game.move_count)
    game = table.game.at(sent.at)
    seats = _same_seats(table, call.token) if sent.seats is None else _own_seats(sent.seats, game)
    return await make_table(call, game, seats, Options(game.warehouse, table.options.hints))


@router.post("/games/{id}/rematch")
async def rematch(call: Call, id: str) -> Response:
    keeper = call.services.keeper
    table = await keeper.read(id)
    table.player(call.token)
    table.check_over()
    if table.rematch is None:
        admit(call, table.seats)
        again = seating.rematch(table)
        # The new game is stored first, so that nobody is sent to one that is not there.
        await keeper.add(again)
        table, _ = await keeper.change(id, lambda old: setattr(old, "rematch", again.id))
    return answer({"id": table.rematch})


def _usual_seats(game: Game) -> list[Seat]:
    return [
        Seat(key="") if seat == 0 or game.is_over else Seat(bot=STAND_IN)
        for seat in range(game.players)
    ]


def _noted_seat(note: str) -> Seat:
    """A record notes a seat as `rokoko play` takes one: a bot's level, or `human:NAME`."""
    if note in LEVELS:
        return Seat(bot=note)
    name = note.partition(":")[2] if note.partition(":")[0] == "human" else note
    try:
        return Seat(name=SeatWanted(name=name[:NAME_LENGTH]).name, key="")
    except Refusal:
        return Seat(key="")


def _same_seats(table: Table, token: str | None) -> list[Seat]:
    """As they were, but that bots take the places of friends who played on other devices."""
    if not table.options.online:
        return table.seats
    mine = table.viewer(token) or 0
    return [
        seat if seat.bot or number == mine else Seat(bot=STAND_IN)
        for number, seat in enumerate(table.seats)
    ]


def _own_seats(wanted: list[SeatWanted], game: Game) -> list[Seat]:
    seats = seats_for(wanted)
    if len(seats) != game.players:
        raise Refusal(422, "seat_count", n=game.players)
    # Whoever brings a record knows its deal, so no guest may be invited to it.
    if any(seat.is_open for seat in seats):
        raise Refusal(422, "deal_is_known")
    return seats
