"""Replays the stored records. As a script it prints the results, under any installed rokoko."""

import json
from pathlib import Path

import rokoko

FIXTURES = Path(__file__).parent / "fixtures"
# These never change: what a release stored, every later one must open to the same scores.
RESULTS = json.loads((FIXTURES / "results.json").read_text(encoding="utf-8"))


def result(name):
    game = rokoko.load(FIXTURES / name)
    other_ending = game.at(game.move_count // 2)
    other_ending.playout(1)
    return {
        "scores": game.scores(),
        "winners": game.winners,
        "playout": [score["total"] for score in other_ending.scores()],
    }


if __name__ == "__main__":
    results = {name: result(name) for name in RESULTS}
    print(json.dumps({"compiled": rokoko.COMPILED, "file": rokoko.__file__, "results": results}))
