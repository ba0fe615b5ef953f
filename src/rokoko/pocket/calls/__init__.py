"""The page's calls, by the names in web/transport/types.d.ts. They ask the table, and store it."""

from typing import Any

from rokoko.errors import InputError
from rokoko.pocket.calls import backup, club, playing, sets, starting, study, thinking  # noqa: F401
from rokoko.pocket.door import CALLS, Caller, Door
from rokoko.pocket.host import Refusal
from rokoko.table.errors import WordedError


async def answer(door: Door, name: str, args: dict[str, Any]) -> dict[str, Any]:
    """Either `answer`, or `refusal` with its `status`."""
    caller = Caller(door, args.pop("lang"), args.pop("token", None))
    try:
        if name not in CALLS:
            raise Refusal(404, "needs_server")
        return {"answer": await CALLS[name](caller, **args)}
    except WordedError as error:
        return {"refusal": error.text(caller.lang), "status": error.status}
    except InputError as error:
        return {"refusal": error.say(caller.lang), "status": 422}
