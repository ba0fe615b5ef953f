"""What puzzles and days add up to."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal

from rokoko.club.memory.entries import Day, PuzzleTry, is_done, is_solved

Event = Literal["opened", "failed", "clue", "shown", "solved"]

_LETTERS = {"opened": "", "failed": "x", "clue": "c", "shown": "s", "solved": "o"}
_MOST_MARKS = 100
_DAY = timedelta(days=1)


def marked(marks: str, event: Event) -> str:
    """Once a puzzle is solved or given up, playing it again changes nothing."""
    repeats = "c" in marks if event == "clue" else event == "failed" and len(marks) >= _MOST_MARKS
    return marks if is_done(marks) or repeats else marks + _LETTERS[event]


def is_clean(marks: str) -> bool:
    """Solved with no wrong try. The clue is allowed."""
    return marks in ("o", "co")


def puzzle_streak(tries: Iterable[PuzzleTry]) -> int:
    """How many of the latest puzzles were solved with no wrong try."""
    latest = sorted((it for it in tries if it.at), key=lambda it: (it.at, it.id), reverse=True)
    return next((n for n, it in enumerate(latest) if not is_clean(it.marks)), len(latest))


def counts(day: Day | None) -> bool:
    """Whether its puzzle was solved or its deal was finished, having been begun on that day."""
    return bool(day and day.on_time and (is_solved(day.marks) or day.result))


def day_streak(days: Mapping[str, Day], today: date) -> int:
    """Today does not break it, and nor does yesterday while what was begun then can still count."""
    length, when = int(counts(days.get(str(today)))), today - _DAY
    if not counts(yesterday := days.get(str(when))) and is_unfinished(yesterday):
        when -= _DAY
    while counts(days.get(str(when))):
        length, when = length + 1, when - _DAY
    return length


def is_unfinished(day: Day | None) -> bool:
    return bool(day and day.on_time and (not is_done(day.marks) or (day.table and not day.result)))
