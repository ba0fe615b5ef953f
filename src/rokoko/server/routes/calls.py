"""What all routes share: who is calling, in which language, and the form of an answer."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from rokoko.server.identities import HEADER, ME
from rokoko.server.limits import address_of
from rokoko.server.refusals import Refusal
from rokoko.table.errors import Stranger, WordedError
from rokoko.table.tokens import Credential, PlayerId, is_game_id
from rokoko.words import LANGUAGES

if TYPE_CHECKING:
    from rokoko.server.services import Services


@dataclass
class Caller:
    request: Request
    token: Credential | None

    @property
    def services(self) -> "Services":
        return services_of(self.request)

    @property
    def lang(self) -> str:
        return language_of(self.request)

    @property
    def client(self) -> str:
        return self.services.client(address_of(self.request.scope))

    async def player(self) -> str | None:
        if isinstance(self.token, PlayerId):
            return self.token.id
        return await self.services.identities.player_of(self.request)

    async def signed_in(self) -> str:
        if (player := await self.player()) is None:
            raise Refusal(401, "no_player")
        return player


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        given = request.headers.get("authorization")
        identities = services_of(request).identities
        if given is None:
            named = HEADER in request.headers
            return Caller(request, await identities.credential(request, ME) if named else None)
        scheme, _, token = given.partition(" ")
        if scheme.lower() != "bearer":
            raise Stranger("wrong_token")
        return Caller(request, await identities.credential(request, token.strip()))


Call = Annotated[Caller, Depends(_Bearer(scheme_name="seat", description="A seat's token."))]

TOKEN_OPTIONAL: dict[str, Any] = {"security": [{}]}
"""For `openapi_extra`, where a spectator may call too."""


def checked_id(text: str, refusal: str) -> str:
    """Before it reaches the database, which refuses some characters."""
    if not is_game_id(text):
        raise Refusal(404, refusal)
    return text


def services_of(connection: HTTPConnection) -> "Services":
    services: Services = connection.app.state.services
    return services


def language_of(connection: HTTPConnection) -> str:
    asked = connection.query_params.get("lang", "")
    for code in re.findall(
        r"[a-z]+", f"{asked},{connection.headers.get('accept-language')}".lower()
    ):
        if code in LANGUAGES:
            return str(code)
    return "en"


class Problem(BaseModel):
    detail: str = Field(description="The cause, in the language of `?lang=` or Accept-Language.")
    key: str = Field(description="The kind of refusal, for programs.")


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem} for status in statuses}


def answer(data: object, status: int = 200) -> Response:
    """Past FastAPI's own encoder, which would walk every value in Python."""
    content = msgspec.json.encode(data)
    return Response(content, status, {"cache-control": "no-store"}, "application/json")


def refusal_response(connection: HTTPConnection, refusal: WordedError) -> Response:
    # A refusal may quote its request, and JSON can carry half a character.
    detail = refusal.text(language_of(connection)).encode("utf-8", "replace").decode()
    status = refusal.status
    response = answer({"detail": detail, "key": refusal.key}, status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = "2"
    return response
