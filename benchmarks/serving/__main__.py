"""Measures `rokoko serve`. Every run starts its own servers and database, and ends them."""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.serving import club, crowd, greedy, hints, kills, live, peak, stored
from benchmarks.serving.rig import Rig
from tests.server.processes import Postgres

MEASURES = {
    module.__name__.rpartition(".")[2]: module
    for module in (live, peak, stored, club, greedy, hints, crowd, kills)
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.serving",
        description=__doc__,
        epilog="\n".join(f"{name}: {module.__doc__}" for name, module in MEASURES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    parser.add_argument("--postgres", action="store_true", help="instead of SQLite")
    parser.add_argument("--scale", type=float, default=1, help="0.05 for a trial; at most 1")
    parser.add_argument("--rate", type=int, default=100, help="live moves a second; at most 500")
    parser.add_argument("--program", help="another release's `rokoko`, to measure it instead")
    given = parser.parse_args()
    if not 0 < given.rate <= 500:
        parser.error("--rate is from 1 to 500")
    if not 0 < given.scale <= 1:
        parser.error("--scale is more than 0 and at most 1")
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if given.postgres else None
        for name in given.measures:
            print(f"{name}, on {'PostgreSQL' if postgres else 'SQLite'}:", flush=True)
            with tempfile.TemporaryDirectory() as folder:
                rig = Rig(Path(folder), postgres, given.scale, given.rate, given.program)
                asyncio.run(asyncio.wait_for(MEASURES[name].measure(rig), 1800))


if __name__ == "__main__":
    main()
