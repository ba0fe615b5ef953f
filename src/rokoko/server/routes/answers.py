"""The form of an answer, and one form for every refusal."""

import msgspec
from fastapi import Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from rokoko.errors import InputError
from rokoko.server.context import language_of
from rokoko.table.errors import Invalid, Missing, WordedError

REFUSED = (WordedError, InputError, RequestValidationError, HTTPException)


def answer(data: object, status: int = 200) -> Response:
    """Encodes with msgspec, since FastAPI's own encoder would walk every value in Python."""
    content = msgspec.json.encode(data)
    return Response(content, status, {"cache-control": "no-store"}, "application/json")


async def refusal_response(connection: HTTPConnection, error: Exception) -> Response:
    refusal = _as_refusal(error)
    # A refusal may quote its request, whose JSON may hold a lone surrogate.
    detail = refusal.text(language_of(connection)).encode("utf-8", "replace").decode()
    response = answer({"detail": detail, "key": refusal.key}, refusal.status)
    if refusal.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if refusal.status in (429, 503):
        response.headers["retry-after"] = "2"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception) -> WordedError:
    if isinstance(error, WordedError):
        return error
    if isinstance(error, InputError):
        return Invalid("bad_file", cause=error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] != "json_invalid":
            # The place and the cause, but never the value: it could be a token.
            place = ".".join(str(step)[:40] for step in first["loc"][1:] or first["loc"])
            return Invalid("bad_request", place=place, cause=first["msg"])
    if isinstance(error, HTTPException) and error.status_code != 400:
        missing = Missing("not_found")
        missing.status = error.status_code
        return missing
    return Invalid("not_json")
