"""How the player has done at the puzzles, and on each day."""

from datetime import timedelta
from typing import Literal, TypedDict

from rokoko.club.memory import streaks
from rokoko.club.memory.entries import BestStreak, Day, Entry, PuzzleTry, is_done, is_solved
from rokoko.puzzles.collection import shipped
from rokoko.service.fields import Token
from rokoko.service.memory import Memory
from rokoko.service.ports import Context
from rokoko.service.progress import Date, Deal, checked_date, deal_of, recent_days
from rokoko.service.registry import use_case
from rokoko.table import daily
from rokoko.table.errors import Missing

Standing = Literal["", "seen", "solved"]

_MOST_TRIES = 10_000


class PuzzleEntry(TypedDict):
    id: str
    grade: int
    themes: list[str]
    standing: Standing


class PuzzleShelf(TypedDict):
    """A day, and all the puzzles. `earlier` and `later` are the days on either side of it, and
    `unfinished` is yesterday, if something that was begun then can still count for the streak."""

    puzzle: str
    marks: str
    standing: Standing
    deal: Deal
    days: int
    earlier: str
    later: str | None
    unfinished: str | None
    puzzles: list[PuzzleEntry]
    streak: int
    best: int


def _standing(marks: str) -> Standing:
    return "solved" if is_solved(marks) else "seen" if is_done(marks) else ""


async def _tries(memory: Memory) -> dict[str, PuzzleTry]:
    return {it.id: it for it in await memory.some(PuzzleTry, _MOST_TRIES)}


@use_case
async def puzzle_shelf(context: Context, day: Date, today: Date) -> PuzzleShelf:
    memory, when, now = await context.memory(), checked_date(day, today), checked_date(today, today)
    days, tries = await recent_days(memory, now), await _tries(memory)
    shown, best = await memory.get(Day, day) or Day(id=day), await memory.get(BestStreak, "puzzles")
    streak, yesterday = streaks.puzzle_streak(tries.values()), str(now - timedelta(1))
    return {
        "puzzle": daily.puzzle(when),
        "marks": shown.marks,
        "standing": _standing(shown.marks),
        "deal": await deal_of(context, shown),
        "days": streaks.day_streak(days, now),
        "earlier": str(when - timedelta(1)),
        "later": str(when + timedelta(1)) if when < now else None,
        "unfinished": yesterday if streaks.is_unfinished(days.get(yesterday)) else None,
        "puzzles": [
            {
                "id": it.id,
                "grade": it.grade,
                "themes": list(it.themes),
                "standing": _standing(tries[it.id].marks if it.id in tries else ""),
            }
            for it in shipped().values()
        ],
        "streak": streak,
        "best": max(streak, best.length if best else 0),
    }


@use_case
async def note_puzzle(
    context: Context, puzzle: Token, event: streaks.Event, today: Date, day: Date | None = None
) -> int:
    """Returns the streak. With a `day`, it is that day's puzzle, which has marks of its own."""
    if puzzle not in shipped() or (day and daily.puzzle(checked_date(day, today)) != puzzle):
        raise Missing("no_such_puzzle")
    memory = await context.memory()
    tries = await _tries(memory)
    before = tries.get(puzzle, PuzzleTry(id=puzzle))
    marks = streaks.marked(before.marks, event)
    is_first_verdict = before.marks in ("", "c") and marks not in ("", "c")
    tries[puzzle] = PuzzleTry(
        id=puzzle, marks=marks, at=context.now() if is_first_verdict else before.at
    )
    streak = streaks.puzzle_streak(tries.values())
    entries: list[Entry] = [tries[puzzle], BestStreak(length=streak)]
    if day:
        so_far = await memory.get(Day, day) or Day(id=day)
        entries.append(Day(id=day, marks=streaks.marked(so_far.marks, event), on_time=day == today))
    await memory.keep(*entries)
    return streak
