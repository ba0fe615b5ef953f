"""The thirteen levels. Their names, titles and cards are in the catalogue, under `ladder`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Taste:
    """A character's own way of playing, in all but the last turns of a game.

    A weak level overrates a turn that has a move it likes by `points`. That costs it strength, so
    it errs less at random: by this `temperature`, in place of its own. To a strong level, turns
    within `points` of the best are as good, and it takes one that it likes, or else any.
    """

    moves: tuple[str, ...]  # How the moves that it likes begin.
    points: float
    temperature: float = 0.0
    thrift: float = 0.0  # What a weak level adds for each livre that a turn leaves it.


@dataclass(frozen=True)
class Level:
    """A level with no `nodes` errs by its `foresight` and `temperature`: see `mistakes.py`."""

    rating: int  # Elo, from games of two. `benchmarks/ladder.py` measures it.
    taste: Taste  # `benchmarks/tastes.py` checks that it shows, and leaves the rating true.
    foresight: float = 1.0
    temperature: float = 0.0
    nodes: int = 0  # What it searches in a turn.
    strongest: bool = False  # Whether it is the master, and so gains with each better master.


LADDER = {
    f"level{number}": level
    for number, level in enumerate(
        [
            Level(600, Taste(("fund musician",), 5.0, 0.73, thrift=0.025), 0.3, 1.0),
            Level(740, Taste(("fund fireworks",), 8.0, 0.67, thrift=0.07), 0.365, 0.89),
            Level(850, Taste(("sell",), 2.2, 0.76), 0.43, 0.79),
            Level(980, Taste(("lace", "both"), 5.0, 0.62), 0.5, 0.7),
            Level(1140, Taste(("depute",), 3.0, 0.38), 0.57, 0.63),
            Level(1310, Taste(("fund statue",), 6.0, 0.52, thrift=0.015), 0.645, 0.55),
            Level(1470, Taste((), 0.0, 0.485, thrift=0.05), 0.72, 0.48),
            Level(1660, Taste(("favour",), 0.65, 0.375), 0.81, 0.39),
            Level(1840, Taste(("hire",), 1.0, 0.23), 0.93, 0.26),
            Level(2020, Taste(("sew",), 0.1)),
            Level(2140, Taste(("rent hall1",), 0.1), nodes=1_500),
            Level(2430, Taste(("keep",), 0.1), nodes=200_000),
            Level(2590, Taste(("fund upper", "fund lower"), 0.02), nodes=200_000, strongest=True),
        ],
        start=1,
    )
}
# Those that never change. `rokoko rate` and the puzzles' grades measure against them.
ANCHORS = {name: level for name, level in LADDER.items() if not level.strongest}
# Of every bot. The master's is at its usual second a turn.
RATINGS = {
    "random": 0,
    "apprentice": 850,
    "journeyman": LADDER["level10"].rating,
    "master": LADDER["level13"].rating,
} | {name: level.rating for name, level in LADDER.items()}
