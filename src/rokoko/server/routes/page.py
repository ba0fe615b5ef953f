"""Our page's route: `POST /api/web/NAME` for each use case, or `/api/web/NAME/ID` with its `id`.

The body is the request's other fields, as JSON. Where the body is a file, they are in `?fields=`.
"""

from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from rokoko.server.context import ServerContext
from rokoko.server.routes.answers import answer
from rokoko.service.registry import UseCases, modules_of, read_fields

USE_CASES = UseCases(*modules_of("rokoko.server.use_cases"))
UPLOADS = {f"/api/web/{name}" for name, use_case in USE_CASES if use_case.takes_file}
UPLOADS |= {"/api/web/restore", "/api/web/keep_document"}  # They carry what a file held.

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.


async def _call(request: Request) -> Response:
    in_path = dict(request.path_params)
    use_case = USE_CASES[in_path.pop("name")]
    context, body = await ServerContext(request).authenticated(), await request.body()
    context.body_bytes = len(body)
    if use_case.takes_file:
        fields = read_fields(request.query_params.get("fields", "")) | {"file": body}
    else:
        fields = read_fields(body)
    result = await use_case.run(context, fields | in_path)
    if isinstance(result, AsyncIterator):
        return StreamingResponse(result, 200, {"cache-control": "no-store"}, "application/json")
    response = answer(result)
    if context.cookie is not None:
        # A proxy may hide the scheme and rewrite Host, but the browser's Origin is true. It is
        # plain HTTP where a server with a public address is also reached in its own network.
        origin = request.headers.get("origin") or context.services.settings.public_url or ""
        secure = request.scope["scheme"] == "https" or origin.startswith("https:")
        name = context.services.cookie
        key = context.cookie or request.cookies.get(name, "")
        response.set_cookie(
            name, key, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
        )
    return response


routes = [Route(f"/api/web/{path}", _call, methods=["POST"]) for path in ("{name}/{id}", "{name}")]
