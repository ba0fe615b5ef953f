"""A goal, its words, and how a game stands against the goals of the three medals."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from rokoko.career import counts
from rokoko.components.fields import Between, Model, Number, fault, word_among
from rokoko.engine.rounds import ROUNDS
from rokoko.game.game import Game
from rokoko.words import say

Status = Literal["met", "open", "lost"]
"""`met` is as things stand, and may change. `lost` is certain."""


class GoalProgress(TypedDict):
    text: str
    status: Status


class CommissionProgress(TypedDict):
    """Bronze, silver and gold are 1, 2 and 3, and none is 0. `medal` is the best that is met,
    `reach` the best that is not lost, and `aim` the one whose goals to keep in view."""

    goals: list[list[GoalProgress]]
    medal: int
    reach: int
    aim: int


class Goal(Model):
    """That a count is at `least` or at `most` some figure, as round `by` ends."""

    count: Annotated[str, lambda name: word_among(name, counts.COUNTS)]
    least: Number | None = None
    most: Number | None = None
    by: Annotated[int, Between(1, ROUNDS)] = ROUNDS

    def check(self) -> None:
        if (self.least is None) == (self.most is None):
            raise fault("career.least_or_most")

    @property
    def target(self) -> int:
        return self.least or self.most or 0

    @property
    def _bound(self) -> str:
        return "least" if self.most is None else "most"

    @property
    def banned_verb(self) -> str | None:
        return counts.RAISED_BY.get(self.count) if self.most == 0 else None

    @property
    def is_a_win(self) -> bool:
        return self.count == "lead" and (self.least or 0) > 0 and self.by == ROUNDS

    def surplus(self, value: int) -> int:
        """By how much a value meets the goal; below 0 if it does not."""
        return value - self.target if self.most is None else self.target - value

    def judge(self, game: Game) -> tuple[int, Status]:
        """The count's value, and how the goal stands."""
        if game.round > self.by:
            game = _as_round_ended(game, self.by)
        value = counts.value(self.count, game)
        if self.surplus(value) >= 0:
            return value, "met"
        if game.is_over or game.round > self.by:
            return value, "lost"
        if self.most is not None:
            return value, "lost" if self.count in counts.NEVER_FALL else "open"
        ceiling = counts.ceiling(self.count, game, self.by)
        return value, "open" if ceiling is None or ceiling >= self.target else "lost"

    def sentence(self, lang: str) -> str:
        """`At least 2 statues by round 5`"""
        if self.banned_verb:
            text = say(lang, f"career.ban.{self.count}")
        elif self.is_a_win:
            text = say(lang, "career.win", n=self.target)
        else:
            what = say(lang, f"career.count.{self.count}", n=self.target)
            text = say(lang, f"career.at_{self._bound}", what=what)
        return self._with_deadline(text, lang)

    def progress(self, game: Game, lang: str) -> GoalProgress:
        """`Statues 1 of 2 by round 5`"""
        value, status = self.judge(game)
        if self.banned_verb:
            return {"text": self.sentence(lang), "status": status}
        form = "lead" if (self.count, self._bound) == ("lead", "least") else self._bound
        label = say(lang, f"career.label.{self.count}")
        text = say(lang, f"career.progress.{form}", label=label, value=value, n=self.target)
        return {"text": self._with_deadline(text.replace("-", "−"), lang), "status": status}

    def _with_deadline(self, text: str, lang: str) -> str:
        return text if self.by == ROUNDS else say(lang, "career.by", goal=text, n=self.by)


def _as_round_ended(game: Game, round: int) -> Game:
    return game.at(bisect_right(range(game.move_count), round, key=lambda it: game.at(it).round))


def medal(medals: Sequence[Sequence[Goal]], game: Game) -> int:
    """The best whose goals are all met, or 0."""
    return _best_met([[goal.judge(game)[1] for goal in goals] for goals in medals])


def _best_met(statuses: list[list[Status]]) -> int:
    met = [all(status == "met" for status in of_a_medal) for of_a_medal in statuses]
    return max((number for number, is_met in enumerate(met, 1) if is_met), default=0)


def progress(medals: Sequence[Sequence[Goal]], game: Game, lang: str) -> CommissionProgress:
    told = [[goal.progress(game, lang) for goal in goals] for goals in medals]
    statuses = [[it["status"] for it in goals] for goals in told]
    left = [n for n, of_a_medal in enumerate(statuses, 1) if "lost" not in of_a_medal]
    best = _best_met(statuses)
    # Once the game has ended, the aim tells what the next medal lacked.
    aim = min(best + 1, len(told)) if game.is_over else next((n for n in left if n > best), best)
    return {"goals": told, "medal": best, "reach": max(left, default=0), "aim": aim or 1}
