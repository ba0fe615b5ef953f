"""Figures and comparisons in words, for the terminal and the page alike."""

import json
from functools import partial

from rokoko.components import ComponentSet
from rokoko.lab import figures
from rokoko.lab.balance.comparison import MEASURES
from rokoko.lab.balance.survey import Data
from rokoko.words import say
from rokoko.words.narrator import Narrator

_IN_POINTS = ("winner", "lead")


class Voice:
    """Words and numbers in one language."""

    area = "balance"

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.decimal = partial(figures.decimal, lang)
        self.percent = partial(figures.percent, lang)
        self.signed = partial(figures.signed, lang)
        self.between = partial(figures.between, lang)
        self.span = partial(figures.span, lang)

    def __call__(self, key: str, **args: object) -> str:
        return say(self.lang, f"{self.area}.{key}", **args)


class Findings(Voice):
    area = "compare"

    def __init__(self, a: ComponentSet, b: ComponentSet, lang: str) -> None:
        super().__init__(lang)
        sets = {"a": a, "b": b}
        self._narrators = {
            side: Narrator(it, it.boards[0].players[0], lang) for side, it in sets.items()
        }

    def verdict(self, table: Data) -> str:
        gaps = {side: self.decimal(100 * gap, 0) for side, gap in table["unfairness"].items()}
        return self(f"verdict.{table['verdict']}", **gaps)

    def rows(self, table: Data) -> list[Data]:
        """Each figure with its `group`, its `name`, and its numbers as `text`."""
        rows = [
            self._row("seats", self("seat", n=seat), figure)
            for seat, figure in enumerate(table["seats"], 1)
        ]
        rows += [
            self._row("game", self(f"measure.{name}"), table[name], name not in _IN_POINTS)
            for name in MEASURES
            if table[name]
        ]
        return rows + [
            self._row("pieces", self(f"taken.{it['kind']}", id=it["id"]), it["taken"])
            for it in table["pieces"]
        ]

    def side(self, change: Data, side: str) -> str:
        """What one of the sets has at a place where they differ."""
        words, name, kind = self._narrators[side], change["id"], change["kind"]
        if change[side] is None:
            return "–"
        if kind in ("starting_staff", "employees"):
            level = change[side].get("level")
            return words.card_in_full(name) + (f", {self('level', n=level)}" if level else "")
        if kind == "other":
            return json.dumps(change[side], ensure_ascii=False)
        return words.dress(name) if kind == "dresses" else words.tile(name)

    def _row(self, group: str, name: str, figure: Data, is_share: bool = True) -> Data:
        scale, value = (100, self.percent) if is_share else (1, self.decimal)
        text = {side: value(figure[side], 1) for side in "ab"}
        text["difference"] = self.signed(scale * figure["difference"])
        ends = figure["interval"]
        text["interval"] = self.between(scale * end for end in ends) if ends else "–"
        return figure | {"group": group, "name": name, "is_share": is_share, "text": text}
