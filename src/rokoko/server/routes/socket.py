"""The WebSocket on which a page follows a game. Its token comes in a message, never the URL."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Literal, cast

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError

from rokoko.server.context import services_of
from rokoko.server.limits import TokenBucket
from rokoko.server.live.hub import encoded
from rokoko.server.live.rooms import Watcher, WatchRequest
from rokoko.server.refusals import Refusal
from rokoko.server.routes.bodies import Token
from rokoko.table.errors import WordedError
from rokoko.table.states import Cursor
from rokoko.table.tokens import ME, PlayerId

router = APIRouter()

_FIRST_MESSAGE_SECONDS = 10


class ClientMessage(BaseModel):
    type: Literal["watch", "ping"]
    token: Token | None = None
    others: list[Token] = Field([], max_length=10)
    lang: Literal["en", "es"] = "en"
    since: int | None = Field(None, ge=0)
    epoch: int | None = None
    hidden: bool = False


@router.websocket("/api/web/games/{id}/live")
async def follow(socket: WebSocket, id: str) -> None:
    services = services_of(socket)
    watcher = Watcher(id)
    await socket.accept()
    try:
        async with asyncio.TaskGroup() as both:
            both.create_task(
                services.hub.feed(watcher, socket.send_text, partial(_authorize, socket, watcher))
            )
            await _listen(socket, watcher)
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
        services.pusher.someone_left(id)


async def _authorize(socket: WebSocket, watcher: Watcher) -> None:
    """Refuses once the device has been signed out, whichever token it watches by."""
    for held in filter(None, (watcher.request.token, *watcher.request.others)):
        token = ME if isinstance(held, PlayerId) else held
        now = await services_of(socket).identities.credential(socket, token)
        # A revoked token goes on working only for its seat's player, not for any other profile.
        if now != held and now not in [PlayerId(it.player or "") for it in watcher.seats.values()]:
            raise Refusal(401, "signed_out")


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    try:
        said = await asyncio.wait_for(_next(socket), _FIRST_MESSAGE_SECONDS)
    except TimeoutError:
        raise Refusal(408, "unfinished_request") from None
    services = services_of(socket)
    hub, credential = services.hub, services.identities.credential
    messages = TokenBucket(100, 20, "too_many_requests")
    while True:
        messages.spend("")
        if said.type == "ping":
            if not watcher.revision:  # It has not yet said what it watches.
                raise Refusal(422, "unfinished_request")
            await _authorize(socket, watcher)
            await hub.check(watcher)
            await socket.send_text(encoded(type="pong", now=time.time()))
        else:
            token = said.token and await credential(socket, said.token)
            others = [await credential(socket, other) for other in said.others]
            request = WatchRequest(token, others, said.lang)
            await hub.watch(watcher, request, Cursor(said.since, said.epoch))
        if said.hidden != watcher.hidden:
            hub.set_hidden(watcher, said.hidden)
            if said.hidden and watcher.seats:
                services.pusher.someone_left(watcher.game_id)
        said = await _next(socket)


async def _next(socket: WebSocket) -> ClientMessage:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    try:
        return ClientMessage.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise Refusal(422, "unfinished_request") from None
