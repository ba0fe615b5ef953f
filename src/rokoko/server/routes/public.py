"""The public API. Programs are written against it: add to it, and never take away."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.security import HTTPBearer

from rokoko.server.context import ServerContext
from rokoko.server.routes import bodies
from rokoko.server.routes.answers import answer
from rokoko.server.store import index, players
from rokoko.server.use_cases import lobby
from rokoko.service import games, new_games
from rokoko.service.fields import SeatRequest
from rokoko.table import play, seating
from rokoko.table.states import public_state, summaries
from rokoko.table.table import Table
from rokoko.table.tokens import PlayerId

router = APIRouter(prefix="/api/v1")

_CHANGES = (404, 409, 413, 422)


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> ServerContext:  # type: ignore[override]
        return await ServerContext(request).authenticated()


Call = Annotated[ServerContext, Depends(_Bearer(scheme_name="seat", description="A seat's token."))]


def _route(
    method: str, path: str, model: Any, *refusals: int, status: int = 200, seated: bool = False
) -> Callable[[Any], Any]:
    """Describes the answer and the refusals. Unless `seated`, a spectator may call too."""
    return router.api_route(
        path,
        methods=[method],
        status_code=status,
        response_model=model,
        responses={it: {"model": bodies.Problem} for it in (401, 403, 429, 503, *refusals)},
        openapi_extra=None if seated else {"security": [{}]},
    )


@_route("GET", "/health", None)
async def health(call: Call) -> Response:
    """200 while the server runs and its database answers."""
    await call.store.ping()
    return answer({"status": "ok"})


@_route("POST", "/games", bodies.GameMade, 413, 422, status=201)
async def create_game(call: Call, wanted: bodies.NewGame) -> Response:
    """A game starts at once, unless a seat is open: then it waits for `join` and `start`."""
    fields = dict(wanted)
    fields["seats"] = [SeatRequest(**dict(seat)) for seat in wanted.seats]
    return answer(await new_games.create(call, **fields), 201)


@_route("GET", "/games/{id}", bodies.GameState, 404, 422)
async def read_game(call: Call, id: str) -> Response:
    """What the token's seat may know; with no token, what a spectator may."""
    table = await call.tables.read(id)
    return answer(public_state(table, table.viewer(call.token)))


@_route("POST", "/games/{id}/moves", bodies.GameState, *_CHANGES, seated=True)
async def make_move(call: Call, id: str, sent: bodies.OneMove) -> Response:
    """Answers once the move is stored. 409 for a repeated or stale version, 422 if illegal."""
    return await _changed(call, id, lambda it, seat: play.move(it, seat, sent.version, sent.move))


@_route("POST", "/games/{id}/undo", bodies.GameState, *_CHANGES, seated=True)
async def undo_move(call: Call, id: str, sent: bodies.Versioned) -> Response:
    """Takes back this seat's last move. 409 once it revealed something or a person has moved,
    unless the game has `takebacks`."""
    undo = partial(play.undo, version=sent.version, choices_only=False, takeback=True)
    return await _changed(call, id, undo)


@_route("GET", "/games/{id}/record", None, 404, 422)
async def read_record(call: Call, id: str) -> Response:
    """403 until the game is over, since a record holds the seed and every hand."""
    text = await games.record(call, id)
    headers = {"content-disposition": f'attachment; filename="rokoko-{id[:8]}.json"'}
    return Response(text, headers=headers, media_type="application/json")


@_route("POST", "/games/{id}/join", bodies.SeatTaken, *_CHANGES)
async def join_game(call: Call, id: str, guest: bodies.Joining) -> Response:
    """Takes an open seat. Its token is given here, and again only for the same `request`."""
    return answer(await lobby.join(call, id, **dict(guest)))


@_route("POST", "/games/{id}/start", bodies.GameState, *_CHANGES, seated=True)
async def start_game(call: Call, id: str, sent: bodies.Starting) -> Response:
    """For the host: a seat that the creator named or, if there is none, the first guest."""
    return await _changed(call, id, partial(seating.start, bot=sent.bot))


@_route("POST", "/players", bodies.PlayerMade, 413, 422, status=201)
async def create_player(call: Call, wanted: bodies.NewPlayer) -> Response:
    """With its key as the header Rokoko-Player, a seat that is made or joined is this player's,
    and the header then serves in place of that seat's token."""
    player = await call.enrol(wanted.name, wanted.request)
    return answer({"id": player, "key": call.cookie}, 201)


@_route("GET", "/players/me/games", bodies.Games, 422)
async def own_games(call: Call, rokoko_player: Annotated[str | None, Header()] = None) -> Response:
    """Those that wait for the player first: the latest 100 unfinished, and 10 finished."""
    player = await call.signed_in()
    ids = await call.store.query(index.games_of, player, *index.LISTED)
    held = [(table, [PlayerId(player)]) for table in await call.tables.read_all(ids)]
    return answer({"games": summaries(held, call.lang)})


@_route("GET", "/players/{id}", bodies.Player, 404, 422)
async def read_player(call: Call, id: str) -> Response:
    """`me` stands for the header's player."""
    player = await call.signed_in() if id == "me" else id
    return answer(players.public(await call.store.query(players.read, player)))


async def _changed(call: Call, game_id: str, edit: Callable[[Table, int], None]) -> Response:
    table, _ = await call.tables.change(game_id, lambda it: edit(it, it.player(call.token)))
    return answer(public_state(table, table.player(call.token)))
