"""A game between devices: absence, chat and alerts."""

import json
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from rokoko.server.context import ServerContext
from rokoko.server.live import push, webpush
from rokoko.server.refusals import Refusal
from rokoko.server.settings import CHAT_LENGTH
from rokoko.server.store import chat as lines
from rokoko.server.store import players
from rokoko.service.games import change_as_player
from rokoko.service.registry import use_case
from rokoko.table import clocks, names, seating
from rokoko.table.contract import Lobby, State
from rokoko.table.table import Table


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}={0,2}\Z")]


@use_case
async def away(context: ServerContext, id: str, away: bool) -> State | Lobby:
    edit = partial(clocks.set_away, away=away, now=context.now())
    return await change_as_player(context, id, edit)


@use_case
async def chat(context: ServerContext, id: str, text: str) -> None:
    services, text = context.services, names.cleaned(text, "chat", CHAT_LENGTH, lines=6)
    table = await context.tables.read(id)
    seat = table.player(context.token)
    services.chat_lines.spend(f"{id} {seat}")
    name = names.names(table, context.lang)[seat]
    await services.store.publish(lambda c: lines.add(c, id, table.seats[seat], name, text), chat=id)


@use_case
async def read_chat(context: ServerContext, id: str, number: Annotated[int, Meta(ge=0)]) -> None:
    """The seat's person has seen the lines up to that one, on whichever device."""
    table = await context.tables.read(id)
    reader = lines.reader_of(table.seats[table.player(context.token)])
    await context.store.publish(lambda c: lines.mark_read(c, id, reader, number), chat=id)


@use_case
async def accept_rating(context: ServerContext, id: str) -> None:
    """For a rematch, which starts before its players are asked."""
    await change_as_player(context, id, seating.accept_rating)


@use_case
async def alerts(
    context: ServerContext,
    id: str,
    endpoint: Annotated[str, Meta(max_length=1000)],
    keys: PushKeys | None = None,
) -> None:
    """Takes a browser's PushSubscription. With no keys, it asks for no more alerts."""
    services, subscription = context.services, None
    if keys is not None:
        if not webpush.is_allowed(endpoint, services.settings.push_services):
            raise Refusal(422, "unknown_push_service")
        subscription = {"endpoint": endpoint, "lang": context.lang, **asdict(keys)}
    # A player's alerts go with the device, to all their games, until it is signed out.
    if player := await context.player():
        text = subscription and json.dumps(subscription)
        await services.store.write(players.change_device, context.key, subscription=text)

    def edit(table: Table) -> None:
        seat = table.player(context.token)
        push.unsubscribe(table, seat, endpoint)
        if subscription:
            is_theirs = player is not None and table.seats[seat].player == player
            push.subscribe(table, seat, None if is_theirs else subscription)

    await context.tables.change(id, edit)
