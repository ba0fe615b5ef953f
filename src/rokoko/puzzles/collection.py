"""A puzzle, and those that ship: one to a line of `shipped.jsonl`."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rokoko.components import shipped as shipped_set
from rokoko.game.contract import View
from rokoko.game.game import Game
from rokoko.game.positions import from_view

FILE = Path(__file__).with_name("shipped.jsonl")


@dataclass(frozen=True)
class Puzzle:
    id: str
    """A digest of the view, so that a player's progress outlives mining again."""
    components: str
    level: int | None
    """The weakest level that mostly finds the solution; None if none does."""
    themes: list[str]
    solution: list[str]
    view: View

    @property
    def seat(self) -> int:
        return self.view["to_move"][0]

    @property
    def grade(self) -> int:
        """From 1, easy, to 3."""
        return 3 if self.level is None or self.level > 10 else 2 if self.level > 2 else 1

    def game(self, seed: int = 0) -> Game:
        return from_view(self.view, seed, shipped_set(self.components))

    def line(self) -> str:
        return json.dumps(vars(self), separators=(",", ":")) + "\n"


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, easiest first."""
    puzzles = [Puzzle(**json.loads(line)) for line in FILE.read_text("utf-8").splitlines()]
    return {puzzle.id: puzzle for puzzle in puzzles}
