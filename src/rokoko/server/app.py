"""The application: its routes, and what runs beside them. Each listener adds a guard."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from rokoko.server import static
from rokoko.server.gc_tuning import keep_collecting
from rokoko.server.routes import page, public, socket
from rokoko.server.routes.answers import REFUSED, answer, refusal_response
from rokoko.server.services import Services
from rokoko.server.settings import Settings


def create_app(settings: Settings, engine: Engine, on_ready: Callable[[Settings], None]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = services = Services(settings, engine)
        async with services.running():
            services.store.tasks.start(keep_collecting())
            on_ready(settings)
            async with app.state.hosting.running():
                yield

    async def describe(_request: Request) -> Response:
        return answer(app.openapi())

    note = "These routes keep working in every release."
    # No interactive documentation: it would load scripts from another site.
    app = FastAPI(
        title="Rokokó", description=note, version="1", lifespan=lifespan, openapi_url=None
    )
    # The routes are copied, since `include_router` would add a layer that slows every move.
    app.router.routes += [*public.router.routes, *page.routes, *socket.routes, *static.routes]
    for path in ("/api/v1/openapi.json", "/openapi.json"):
        app.add_route(path, describe)
    for kind in REFUSED:
        app.add_exception_handler(kind, refusal_response)
    app.add_middleware(GZipMiddleware, minimum_size=16 * 1024, compresslevel=3)
    return app
