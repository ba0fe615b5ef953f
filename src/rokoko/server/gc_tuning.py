"""Collecting cycles without stopping every table.

Python walks all its objects whenever enough have grown old. With thousands of connections that
takes a large part of a second, and play brings it about every few seconds though almost nothing
is found. So the young are collected often, and everything only when memory has really grown.
"""

import asyncio
import gc
import itertools
import sys

_YOUNG_SECONDS = 0.25
_YOUNG_ROUNDS_BETWEEN_CHECKS = 20
_YOUNG_OBJECTS = 20_000
_NEVER = 2**30


async def keep_collecting() -> None:
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, gc.get_threshold()[1], _NEVER)
    least = sys.getallocatedblocks()
    for round_ in itertools.count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1)
        if round_ % _YOUNG_ROUNDS_BETWEEN_CHECKS == 0:
            least = min(least, held := sys.getallocatedblocks())
            if held > 2 * least:
                gc.collect()
                least = sys.getallocatedblocks()
