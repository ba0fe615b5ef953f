"""The application: its routes, and one form for every refusal. Each listener adds a guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from rokoko.errors import InputError
from rokoko.server import static
from rokoko.server.routes import page, public, socket
from rokoko.server.routes.calls import answer, refusal_response
from rokoko.server.services import Services
from rokoko.server.settings import Settings
from rokoko.table.errors import Invalid, Missing, WordedError


def create_app(settings: Settings, engine: Engine) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = Services(settings, engine)
        async with app.state.services.running():
            yield

    async def describe(_request: Request) -> Response:
        return answer(app.openapi())

    note = "These routes keep working in every release."
    # No interactive documentation: it would load scripts from another site.
    app = FastAPI(
        title="Rokokó", description=note, version="1", lifespan=lifespan, openapi_url=None
    )
    # The routes are copied, since `include_router` would add a layer that slows every move.
    app.router.routes += [
        *public.router.routes,
        *page.routes,
        *socket.router.routes,
        *static.routes,
    ]
    for path in ("/api/v1/openapi.json", "/openapi.json"):
        app.add_route(path, describe)
    for kind in (WordedError, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=16 * 1024, compresslevel=3)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    response = refusal_response(request, _as_refusal(error))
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
