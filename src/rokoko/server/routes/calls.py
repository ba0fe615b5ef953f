"""What all routes share: who is calling, in which language, and the form of an answer."""

from typing import Annotated

import msgspec
from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from rokoko.server.context import ServerContext, language_of, services_of
from rokoko.server.identities import HEADER
from rokoko.table.errors import Unauthorized, WordedError
from rokoko.table.tokens import ME


async def context_of(request: Request) -> ServerContext:
    given = request.headers.get("authorization")
    identities = services_of(request).identities
    if given is None:
        named = HEADER in request.headers
        return ServerContext(request, await identities.credential(request, ME) if named else None)
    scheme, _, token = given.partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized("wrong_token")
    return ServerContext(request, await identities.credential(request, token.strip()))


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> ServerContext:  # type: ignore[override]
        return await context_of(request)


Call = Annotated[ServerContext, Depends(_Bearer(scheme_name="seat", description="A seat's token."))]


def answer(data: object, status: int = 200) -> Response:
    """Encodes with msgspec, since FastAPI's own encoder would walk every value in Python."""
    content = msgspec.json.encode(data)
    return Response(content, status, {"cache-control": "no-store"}, "application/json")


def refusal_response(connection: HTTPConnection, refusal: WordedError) -> Response:
    # A refusal may quote its request, whose JSON may hold a lone surrogate.
    detail = refusal.text(language_of(connection)).encode("utf-8", "replace").decode()
    status = refusal.status
    response = answer({"detail": detail, "key": refusal.key}, status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = "2"
    return response
