import asyncio

import pytest

from rokoko.server.fairness import FairQueue, subject_of


def served_before(modest, flood, waits):
    """How many of a flood of requests are let in before one that comes after them all."""

    async def run():
        turnstile, entered = FairQueue(), []

        async def request(address, game, at_once):
            subject = subject_of(address, f"/api/v1/games/{game}/moves")
            async with turnstile.turn(address, subject, at_once):
                entered.append((address, game))
                if waits:
                    await asyncio.sleep(0)

        await request(*modest, 1)
        await asyncio.gather(*(request(*each, len(flood)) for each in flood), request(*modest, 1))
        assert len(entered) == len(flood) + 2
        return entered[1:].index(modest)

    return asyncio.run(run())


@pytest.mark.parametrize(
    ("flood", "most"),
    [
        ([("elsewhere", f"game{n}") for n in range(50)], 1),
        ([("home", "another game")] * 50, 2),
    ],
)
@pytest.mark.parametrize("waits", [True, False], ids=["for the database", "from memory"])
def test_a_flood_waits_behind_another_tables_request(flood, most, waits):
    assert served_before(("home", "our game"), flood, waits) == most
