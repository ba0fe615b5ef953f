"""The first two rounds of one fixed game, and the places where the coach speaks.

Both sides follow a script, so the words stay true whatever becomes of the bots. The words are
the catalogue's `coach.lesson.KEY`.
"""

from typing import Any, NamedTuple

from rokoko.errors import IllegalMove
from rokoko.game.game import Game

EDITION = 1
SEED = 174_500_000_311
LEARNER, RIVAL = 0, 1
RIVAL_LEVEL = "apprentice"


class Step(NamedTuple):
    chapter: str
    key: str
    moves: tuple[str, ...] = ()
    """What the learner is asked to play. With none, the step is only read."""
    look: tuple[str, ...] = ()
    """Other pieces that the words speak of."""
    first: tuple[str, ...] = ()
    """Forced moves that the table has played for the learner since the last step."""


STEPS = (
    Step("welcome", "welcome"),
    Step("hand", "pick", ("pick m1", "pick j1", "pick a1")),
    Step("silk", "goal", look=("dress:d31",)),
    Step("silk", "use_buyer", ("use a1",)),
    Step("silk", "buy", ("buy r31",)),
    Step("silk", "keep", ("keep",)),
    Step("bonuses", "bonus", ("buy r25",)),
    Step("silk", "trim", ("both",)),
    Step("dress", "use_sewer", ("use j1",), ("dress:d31",)),
    Step("dress", "sew", ("sew d31",)),
    Step("rent", "rent", ("rent hall5.1",), first=("pay r31",)),
    Step("bonuses", "skip_bonus", ("pass",)),
    Step("majorities", "halls", look=("space:hall5.1",)),
    Step("staff", "hire", ("hire e01",), first=("use m1",)),
    Step("queen", "favour", look=("favour",), first=("use e01",)),
    Step("silk", "extra_turn", ("buy r10",), ("dress:d17",)),
    Step("silk", "keep_again", ("keep",)),
    Step("income", "income", look=("livres:0",), first=("collect",)),
    Step("hand", "pick_again", ("pick e01",)),
    Step("dress", "use_master", ("use m2",), ("dress:d41",)),
    Step("dress", "sew_again", ("sew d17",)),
    Step("rent", "sell", ("sell",), first=("pay r10",)),
    Step("staff", "use_spare", ("use a2",)),
    Step("staff", "depute", ("depute",)),
    Step("income", "fund", ("fund upper.1",), first=("collect", "use e01")),
    Step("income", "fountains", look=("space:upper.1", "space:lower.1"), first=("collect",)),
    Step("ball", "statues", look=("space:statue.1", "space:musician.5")),
    Step("ball", "fireworks", look=("space:fireworks.1",)),
    Step("ball", "ball"),
    Step("ball", "play_on"),
)

_RIVALS_TURNS = (
    ("pick m1", "pick a1", "pick j1"),
    ("use m1", "hire e03"),
    ("use a1", "buy r36", "keep", "buy r28", "keep"),
    ("use e03", "favour", "draw", "keep"),
    ("use j1", "sew d38", "pay r36", "pay r48", "rent hall4.1", "buy r43", "both", "lace"),
    ("pick e03",),
    ("use a2", "fund lower.1", "collect"),
    ("use e03", "buy r40", "keep", "draw", "both"),
    ("use m2", "favour"),
    ("use m1", "hire e08"),
)
_LEARNERS_MOVES = [move for step in STEPS for move in step.first + step.moves]


def script() -> dict[str, Any]:
    """For the table. A step is due when the learner has made `after` moves."""
    steps, made = [], 0
    for step in STEPS:
        made += len(step.first)
        shown = {name: getattr(step, name) for name in ("chapter", "key", "moves", "look")}
        steps.append(shown | {"after": made})
        made += len(step.moves)
    return {"steps": steps}


def rivals_turn(game: Game, seat: int) -> list[str] | None:
    """The bot's next turn, for as long as the game keeps to its script."""
    if seat != RIVAL:
        return None
    learnt = [move for mover, move in game.moves if mover == LEARNER]
    # Sorted, since a hand may be picked in any order.
    if sorted(learnt) != sorted(_LEARNERS_MOVES[: len(learnt)]):
        return None
    played = [move for mover, move in game.moves if mover == RIVAL]
    scripted: list[str] = []
    for turn in _RIVALS_TURNS:
        if played == scripted:
            return list(turn) if _is_legal(game.copy(), turn) else None
        scripted += turn
    return None


def _is_legal(trial: Game, turn: tuple[str, ...]) -> bool:
    try:
        for move in turn:
            trial.play(move, RIVAL)
    except IllegalMove:
        return False
    return True
