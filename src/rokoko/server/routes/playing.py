"""Our page's routes for a game in progress."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import Field

from rokoko.server.identities import ME
from rokoko.server.live.hub import page_state
from rokoko.server.routes.bodies import Body, Move, Token, Versioned
from rokoko.server.routes.calls import Call, Caller, answer
from rokoko.table import play, states
from rokoko.table.box import box
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId

router = APIRouter()

Count = Annotated[int | None, Query(ge=0)]


class Following(Versioned):
    since: int | None = Field(None, ge=0)
    epoch: int | None = None


class Choice(Following):
    moves: list[Move] = Field(min_length=1, max_length=20)
    hold: bool = False


class Undoing(Versioned):
    takeback: bool = False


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
    table, _ = await call.services.tables.change(game_id, lambda t: edit(t, t.player(call.token)))
    return answer(page_state(table, call.token, call.lang, cursor))


@router.get("/games/{id}")
async def read_state(call: Call, id: str, since: Count = None, epoch: Count = None) -> Response:
    table = await call.services.tables.read(id)
    return answer(page_state(table, call.token, call.lang, states.Cursor(since, epoch)))


@router.get("/games/{id}/box")
async def read_box(call: Call, id: str) -> Response:
    return answer(box(await call.services.tables.read(id), call.lang))


@router.post("/games/{id}/moves")
async def make_moves(call: Call, id: str, sent: Choice) -> Response:
    def edit(table: Table, seat: int) -> None:
        play.choose(table, seat, sent.version, sent.moves, time.time() if sent.hold else None)

    return await change_as_player(call, id, edit, states.Cursor(sent.since, sent.epoch))


@router.post("/games/{id}/release")
async def release(call: Call, id: str, sent: Following) -> Response:
    def edit(table: Table, seat: int) -> None:
        play.release(table, seat, sent.version)

    return await change_as_player(call, id, edit, states.Cursor(sent.since, sent.epoch))


@router.post("/games/{id}/undo")
async def undo_choice(call: Call, id: str, sent: Undoing) -> Response:
    return await change_as_player(
        call, id, lambda table, seat: play.undo(table, seat, sent.version, takeback=sent.takeback)
    )


@router.get("/games/{id}/positions/{at}")
async def read_position(
    call: Call, id: str, at: Annotated[int, Path(ge=0)], seat: Count = None
) -> Response:
    table = await call.services.tables.read(id)
    return answer(states.position(table, call.token, call.lang, at, seat))


@router.post("/summaries")
async def summarise(call: Call, known: KnownGames) -> Response:
    held = {game.id: game.tokens for game in known.games}
    # A device that was signed out must still get its list, so its player is then nobody.
    me = PlayerId((any(ME in tokens for tokens in held.values()) and await call.player()) or "")
    found = [
        (table, [me if token == ME else token for token in held[table.id]])
        for table in await call.services.tables.read_all(held)
    ]
    return answer({"games": states.summaries(found, call.lang)})
