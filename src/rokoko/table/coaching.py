"""Who may ask the coach, and the thinking for an adapter to run. Each job can be pickled."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from rokoko.bots.base import Allow
from rokoko.coach import lesson
from rokoko.coach.contract import JudgedTurn, Judgement, LessonStep, Plan
from rokoko.coach.hints import explain_hints
from rokoko.coach.lesson_steps import steps
from rokoko.coach.report import explain_verdict, reports
from rokoko.coach.review import Verdict, judge
from rokoko.game.game import Game
from rokoko.game.turns import Played, turns_of
from rokoko.table.errors import Conflict, Forbidden
from rokoko.table.names import names
from rokoko.table.table import Table
from rokoko.words.narrator import Narrator

Findings = list[tuple[dict[str, Any], JudgedTurn]]


def lesson_steps(table: Table, lang: str) -> list[LessonStep]:
    edition = table.options.lesson
    return steps(lesson.EDITIONS[edition], lang) if edition else []


def _check_allowed(table: Table) -> None:
    if table.commission and not table.allows_hints:
        raise Forbidden("goal_unknown_to_coach")
    if not table.allows_hints:
        raise Forbidden("rated_no_help" if table.options.rated else "hints_off")


def _check_can_review(table: Table) -> None:
    if table.commission and not table.commission.has_review:
        raise Forbidden("goal_unknown_to_coach")


def hint_job(
    table: Table, seat: int, version: int, lang: str, seconds: float | None
) -> Callable[[], list[Plan]]:
    """Returns the search for a hint. Store `count_hint` before showing it, so that all are told."""
    table.check_version(seat, version)
    _check_allowed(table)
    if seat not in table.to_move or table.seats[seat].hold:
        raise Conflict("nothing_to_hint")
    # The job gets a copy with all secrets dealt anew, so its answer cannot reveal one.
    world, allow = table.game.sample(seat, 0), table.commission.allow if table.commission else None
    return partial(_hints, world, seat, lang, names(table, lang), seconds, allow)


def attempt_job(table: Table, seat: int, at: int, lang: str) -> Callable[[], Findings] | None:
    """Judges the seat's first turn from move `at`, once that has ended. It counts as a hint."""
    _check_allowed(table)
    _check_can_review(table)
    turns = [turn for turn in turns_of(table.game) if turn.seat == seat and turn.at >= at]
    if not turns:
        return None
    # A quick look could miss the better turn that the review found, and praise a worse one.
    return partial(_findings, table.game, turns[:1], lang, names(table, lang), 0, closely=True)


def count_hint(table: Table, seat: int) -> None:
    table.seats[seat].hints += 1


class Review:
    """A finished game's review, in one language. It runs as many small jobs, so that its first
    findings come soon. Verdicts that are already stored are only put into words."""

    def __init__(self, table: Table, lang: str) -> None:
        table.check_over()
        _check_can_review(table)
        self._game, self._lang, self._names = table.game, lang, names(table, lang)
        self._dictated = lesson.dictated(table.game, table.options.lesson)
        stored = [Verdict(**verdict) for verdict in table.review or ()]
        self._turns: Sequence[Played | Verdict] = stored or turns_of(table.game)
        self._found: Findings = []

    def next_job(self, turns: int = 4) -> Callable[[], Findings] | None:
        if not (some := self._turns[len(self._found) :][:turns]):
            return None
        return partial(_findings, self._game, some, self._lang, self._names, self._dictated)

    def add(self, findings: Findings) -> None:
        self._found += findings

    def store(self, table: Table) -> None:
        """Writes the verdicts to a draft when no job is left, so the game is judged only once."""
        table.review = table.review or [verdict for verdict, _ in self._found]

    def answer(self) -> Judgement:
        verdicts = [Verdict(**verdict) for verdict, _ in self._found]
        return {
            "done": len(verdicts),
            "total": len(self._turns),
            "turns": [turn for _, turn in self._found],
            "reports": reports(verdicts, self._game.players, self._lang, self._dictated),
        }


def _hints(
    game: Game, seat: int, lang: str, named: list[str], seconds: float | None, allow: Allow
) -> list[Plan]:
    narrator = Narrator(game.components, game.players, lang, named)
    return explain_hints(game, seat, narrator, seconds, allow)


def _findings(
    game: Game,
    turns: Sequence[Played | Verdict],
    lang: str,
    named: list[str],
    dictated: int,
    closely: bool = False,
) -> Findings:
    narrator = Narrator(game.components, game.players, lang, named)
    verdicts = [it if isinstance(it, Verdict) else judge(game, it, closely) for it in turns]
    return [(asdict(it), explain_verdict(game, it, narrator, dictated)) for it in verdicts]
