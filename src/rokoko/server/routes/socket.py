"""The WebSocket on which a page follows a game. Its token comes in a message, never the URL."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Literal, cast

from pydantic import BaseModel, Field, ValidationError
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from rokoko.server.context import ServerContext
from rokoko.server.limits import TokenBucket
from rokoko.server.live.hub import encoded
from rokoko.server.live.rooms import Watcher
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Token
from rokoko.table.errors import WordedError
from rokoko.table.states import Cursor
from rokoko.table.tokens import ME, PlayerId

_FIRST_MESSAGE_SECONDS = 10


class ClientMessage(BaseModel):
    type: Literal["watch", "ping"]
    token: Token | None = None
    others: list[Token] = Field([], max_length=10)
    lang: Literal["en", "es"] = "en"
    since: int | None = Field(None, ge=0)
    epoch: int | None = None
    hidden: bool = False


async def _follow(socket: WebSocket) -> None:
    context, watcher = ServerContext(socket), Watcher(socket.path_params["id"])
    services, authorize = context.services, partial(_authorize, context, watcher)
    await socket.accept()
    try:
        async with asyncio.TaskGroup() as both:
            both.create_task(services.hub.feed(watcher, socket.send_text, authorize))
            await _listen(socket, context, watcher)
    except* WebSocketDisconnect:
        pass
    except* WordedError as refused:
        # The close code is the HTTP status that the same refusal would have, plus 4000.
        with suppress(WebSocketDisconnect, RuntimeError):
            refusal = cast(WordedError, refused.exceptions[0])
            await socket.close(4000 + refusal.status, refusal.key)
    finally:
        services.hub.leave(watcher)
    if watcher.seats:
        services.pusher.someone_left(watcher.game_id)


async def _authorize(context: ServerContext, watcher: Watcher) -> None:
    """Refuses once the device has been signed out, whichever token it watches by."""
    for held in filter(None, watcher.held):
        now = await context.valid_credential(ME if isinstance(held, PlayerId) else held)
        # A revoked token goes on working only for its seat's player, not for any other profile.
        if now != held and now not in [PlayerId(it.player or "") for it in watcher.seats.values()]:
            raise Refusal(401, "signed_out")


async def _listen(socket: WebSocket, context: ServerContext, watcher: Watcher) -> None:
    try:
        said = await asyncio.wait_for(_next(socket), _FIRST_MESSAGE_SECONDS)
    except TimeoutError:
        raise Refusal(408, "unfinished_request") from None
    hub, messages = context.services.hub, TokenBucket(100, 20, "too_many_requests")
    while True:
        messages.spend("")
        if said.type == "ping":
            if not watcher.revision:  # It has not yet said what it watches.
                raise Refusal(422, "unfinished_request")
            await _authorize(context, watcher)
            await hub.check(watcher)
            await socket.send_text(encoded(type="pong", now=time.time()))
        else:
            held = [it and await context.valid_credential(it) for it in (said.token, *said.others)]
            await hub.watch(watcher, held, said.lang, Cursor(said.since, said.epoch))
        if said.hidden != watcher.hidden:
            hub.set_hidden(watcher, said.hidden)
            if said.hidden and watcher.seats:
                context.services.pusher.someone_left(watcher.game_id)
        said = await _next(socket)


async def _next(socket: WebSocket) -> ClientMessage:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    try:
        return ClientMessage.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise Refusal(422, "unfinished_request") from None


routes = [WebSocketRoute("/api/web/games/{id}/live", _follow)]
