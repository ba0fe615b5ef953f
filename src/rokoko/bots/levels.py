"""The twelve levels. Their names and titles are in the catalogue, under `ladder`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    """One that does not search errs by its `foresight` and `temperature`: see `lapses.py`."""

    rating: int  # Elo, from games of two. `benchmarks/ladder.py` measures it.
    nodes: int = 0  # What it searches in a turn.
    foresight: float = 1.0
    temperature: float = 0.0


LADDER = {
    f"level{number}": level
    for number, level in enumerate(
        [
            Level(600, foresight=0.30, temperature=1.0),
            Level(740, foresight=0.36, temperature=0.9),
            Level(880, foresight=0.42, temperature=0.8),
            Level(1020, foresight=0.48, temperature=0.7),
            Level(1160, foresight=0.55, temperature=0.65),
            Level(1300, foresight=0.62, temperature=0.6),
            Level(1440, foresight=0.70, temperature=0.5),
            Level(1580, foresight=0.80, temperature=0.4),
            Level(1720, foresight=0.90, temperature=0.3),
            Level(1860),
            Level(2000, nodes=4_000),
            Level(2140, nodes=200_000),
        ],
        start=1,
    )
}
# Of every bot. The master's is at its usual second a turn.
RATINGS = {"random": 0, "apprentice": 700, "journeyman": 1860, "master": 2150} | {
    name: level.rating for name, level in LADDER.items()
}
