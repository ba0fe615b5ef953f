"""This device's history and rating. The club is imported when it is first used."""

from rokoko.pocket.door import Caller, call


@call
async def profile(caller: Caller) -> object:
    from rokoko.club import device

    return device.profile(await caller.door.tables.every())


@call
async def history(caller: Caller) -> object:
    from rokoko.club import device

    return {"games": device.games(await caller.door.tables.every(), caller.lang), "more": False}
