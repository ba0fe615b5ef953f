"""Our page's routes for a game in progress."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import Field

from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Body, Move, Token, Versioned
from rokoko.server.routes.calls import Call, Caller, answer
from rokoko.server.tables import play, states, wording
from rokoko.server.tables.table import Table

router = APIRouter()

Count = Annotated[int | None, Query(ge=0)]


class Moves(Versioned):
    moves: list[Move] = Field(min_length=1, max_length=20)
    auto: bool = True
    since: int | None = Field(None, ge=0)
    epoch: int | None = None


class KnownGame(Body):
    id: Token
    tokens: list[Token] = Field([], max_length=10)


class KnownGames(Body):
    games: list[KnownGame] = Field(max_length=100)


async def change_as_player(
    call: Caller,
    game_id: str,
    edit: Callable[[Table, int], None],
    cursor: states.Cursor = states.Cursor(),  # noqa: B008
) -> Response:
    """Change a table on behalf of the caller's seat, and answer with what that seat now sees."""
    table, _ = await call.services.keeper.change(game_id, lambda t: edit(t, t.player(call.token)))
    return answer(states.page_state(table, call.token, call.lang, cursor))


@router.get("/games/{id}")
async def read_state(call: Call, id: str, since: Count = None, epoch: Count = None) -> Response:
    table = await call.services.keeper.read(id)
    return answer(states.page_state(table, call.token, call.lang, states.Cursor(since, epoch)))


@router.get("/games/{id}/box")
async def read_box(call: Call, id: str) -> Response:
    return answer(states.box(await call.services.keeper.read(id), call.lang))


@router.post("/games/{id}/moves")
async def make_moves(call: Call, id: str, sent: Moves) -> Response:
    def edit(table: Table, seat: int) -> None:
        play.play(table, seat, sent.version, sent.moves, sent.auto)

    return await change_as_player(call, id, edit, states.Cursor(sent.since, sent.epoch))


@router.post("/games/{id}/undo")
async def undo_choice(call: Call, id: str, sent: Versioned) -> Response:
    return await change_as_player(
        call, id, lambda table, seat: play.undo(table, seat, sent.version, to_choice=True)
    )


@router.get("/games/{id}/positions/{at}")
async def read_position(
    call: Call, id: str, at: Annotated[int, Path(ge=0)], seat: Count = None
) -> Response:
    table = await call.services.keeper.read(id)
    viewer = table.viewer(call.token)
    if seat not in (None, viewer) or not table.started:
        table.check_over()
        viewer = seat
    if at > table.game.move_count:
        raise Refusal(422, "no_such_move", n=table.game.move_count)
    if viewer is not None and viewer >= len(table.seats):
        raise Refusal(404, "no_such_seat")
    return answer(states.position(table.game.at(at), viewer, wording.narrator(table, call.lang)))


@router.post("/summaries")
async def summarise(call: Call, known: KnownGames) -> Response:
    lines = []
    for game in known.games:
        try:
            table = await call.services.keeper.read(game.id)
        except Refusal as refusal:
            if refusal.status != 404:
                raise
        else:
            lines.append(states.summary(table, game.tokens, call.lang))
    lines.sort(key=lambda line: (not line["your_turn"], line["status"] == "over", -line["updated"]))
    return answer({"games": lines})
