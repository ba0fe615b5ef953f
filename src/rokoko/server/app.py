"""The application: its routes, its guard, and one form for every refusal."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from rokoko.errors import InputError
from rokoko.server import static
from rokoko.server.guard import Guard
from rokoko.server.refusals import Refusal
from rokoko.server.routes import (
    account,
    coach,
    history,
    leagues,
    online,
    open_tables,
    page,
    players,
    playing,
    public,
    socket,
    starting,
    study,
    workbench,
)
from rokoko.server.routes.calls import answer, refusal_response
from rokoko.server.services import Services
from rokoko.server.settings import Settings
from rokoko.table.errors import WordedError

_WEB_ROUTERS = (
    playing.router,
    starting.router,
    workbench.router,
    online.router,
    coach.router,
    study.router,
    page.router,
    account.router,
    history.router,
    open_tables.router,
    leagues.router,
    socket.router,
)


def create_app(settings: Settings, engine: Engine) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = Services(settings, engine)
        async with app.state.services.running():
            yield

    web = APIRouter(prefix="/api/web")
    for router in _WEB_ROUTERS:
        web.include_router(router)

    # No interactive documentation: it would load scripts from another site.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    # Not included but adopted: a router in between is a cost that every move would pay.
    promised_routes = APIRouter(routes=[*public.router.routes, *players.router.routes])
    app.router.routes.extend(promised_routes.routes)
    app.include_router(web)
    app.router.routes.extend(static.routes)
    promised = _description(
        promised_routes, "Rokokó", "These routes keep working in every release."
    )
    app.add_route("/api/v1/openapi.json", promised)
    app.add_route("/openapi.json", promised)
    app.add_route("/api/web/openapi.json", _description(web, "Rokokó's page", "These may change."))
    for kind in (WordedError, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=16 * 1024, compresslevel=3)
    app.add_middleware(Guard, settings=settings)
    return app


def _description(
    router: APIRouter, title: str, note: str
) -> Callable[[Request], Awaitable[Response]]:
    @cache
    def described() -> dict[str, Any]:
        alone = FastAPI(title=title, description=note, version="1")
        alone.include_router(router)
        return alone.openapi()

    async def route(_request: Request) -> Response:
        return answer(described())

    return route


async def _refuse(request: Request, error: Exception) -> Response:
    response = refusal_response(request, _as_refusal(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception) -> WordedError:
    if isinstance(error, WordedError):
        return error
    if isinstance(error, InputError):
        return Refusal(422, "bad_file", cause=error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] != "json_invalid":
            # The place and the cause, but never the value: it could be a token.
            place = ".".join(str(step)[:40] for step in first["loc"][1:] or first["loc"])
            return Refusal(422, "bad_request", place=place, cause=first["msg"])
    if isinstance(error, HTTPException) and error.status_code != 400:
        return Refusal(error.status_code, "not_found")
    return Refusal(422, "not_json")
