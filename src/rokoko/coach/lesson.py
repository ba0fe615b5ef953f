"""The lesson's game: two rounds in which both sides follow a script.

So the coach's words stay true whatever becomes of the bots. Stored lessons name their edition:
add one, and never change one. `python -m tests.coach.find_lesson` looks for a good script.
"""

from typing import NamedTuple

from rokoko.game.game import Game

LEARNER, RIVAL = 0, 1
RIVAL_LEVEL = "apprentice"


class Script(NamedTuple):
    components: str
    seed: int
    turns: tuple[str, ...]
    """In order, each as its seat and its moves: `0: use m1, favour`."""

    def turns_of(self, seat: int) -> list[list[str]]:
        return [turn[3:].split(", ") for turn in self.turns if turn[0] == str(seat)]

    def moves_of(self, seat: int) -> list[str]:
        return [move for turn in self.turns_of(seat) for move in turn]


EDITIONS = {
    1: Script(
        "standard",
        174_500_000_311,
        (
            "1: pick m1, pick a1, pick j1",
            "0: pick m1, pick j1, pick a1",
            "0: use a1, buy r31, keep, buy r25, both",
            "1: use m1, hire e03",
            "0: use j1, sew d31, pay r31, rent hall5.1, pass",
            "1: use a1, buy r36, keep, buy r28, keep",
            "0: use m1, hire e01",
            "1: use e03, favour, draw, keep",
            "0: use e01, buy r10, keep, collect",
            "1: use j1, sew d38, pay r36, pay r48, rent hall4.1, buy r43, both, lace",
            "1: pick e03",
            "0: pick e01",
            "1: use a2, fund lower.1, collect",
            "0: use m2, sew d17, pay r10, sell",
            "1: use e03, buy r40, keep, draw, both",
            "0: use a2, depute, collect",
            "1: use m2, favour",
            "0: use e01, fund upper.1, collect",
            "1: use m1, hire e08",
        ),
    ),
    2: Script(
        "balanced",
        157,
        (
            "1: pick m1, pick m2, pick j1",
            "0: pick m1, pick j1, pick a1",
            "0: use a1, buy r24, keep, buy r30, keep",
            "1: use m1, favour",
            "0: use m1, hire e04",
            "1: use j1, depute, yarn",
            "0: use e04, sew d30, pay r24, pay r30, rent hall4.1, buy r14, keep, buy r27, keep",
            "1: use m2, hire e06",
            "0: use j1, depute, lace",
            "1: use e06, depute, yarn",
            "1: pick m1",
            "0: pick a1",
            "1: use m1, hire e08",
            "0: use a1, fund upper.1, buy r22, keep",
            "1: use a1, buy r10, keep, buy r28, keep",
            "0: use m2, sew d23, pay r14, pay r27, sell",
            "1: use a2, buy r25, keep, collect",
            "0: use a2, fund lower.1, collect",
            "1: use e08, buy r16, keep, sew d27, pay r25, pay r28, rent hall3.1",
        ),
    ),
}
EDITION = max(EDITIONS)


def dictated(game: Game, edition: int) -> int:
    """Returns how many of the game's first moves followed the lesson's script."""
    if not edition:
        return 0
    left = [EDITIONS[edition].moves_of(seat) for seat in (LEARNER, RIVAL)]
    for at, (seat, move) in enumerate(game.moves):
        # A hand may be picked in any order.
        if move not in left[seat][: 3 if move.startswith("pick ") else 1]:
            return at
        left[seat].remove(move)
    return game.move_count


def rivals_turn(game: Game, seat: int, edition: int) -> list[str] | None:
    """The bot's next turn, for as long as the game keeps to its script."""
    if seat != RIVAL or not edition or dictated(game, edition) < game.move_count:
        return None
    made = sum(mover == RIVAL for mover, _ in game.moves)
    for turn in EDITIONS[edition].turns_of(RIVAL):
        if not made:
            return turn
        made -= len(turn)
    return None
