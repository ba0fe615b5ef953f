"""A comparison in words, for the terminal and the page alike."""

import json

from rokoko.components import ComponentSet
from rokoko.lab import figures
from rokoko.lab.balance.comparison import MEASURES
from rokoko.lab.balance.survey import Data
from rokoko.words import say
from rokoko.words.narrator import Narrator

_IN_POINTS = ("winner", "lead")


class Findings:
    def __init__(self, a: ComponentSet, b: ComponentSet, lang: str) -> None:
        self.lang = lang
        sets = {"a": a, "b": b}
        self._narrators = {
            side: Narrator(it, it.boards[0].players[0], lang) for side, it in sets.items()
        }

    def __call__(self, key: str, **args: object) -> str:
        return say(self.lang, f"compare.{key}", **args)

    def verdict(self, table: Data) -> str:
        gaps = {
            side: figures.decimal(self.lang, 100 * gap, 0)
            for side, gap in table["unfairness"].items()
        }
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
        lang, scale = self.lang, 100 if is_share else 1
        text = {
            side: figures.percent(lang, figure[side], 1)
            if is_share
            else figures.decimal(lang, figure[side])
            for side in "ab"
        }
        text["difference"] = figures.signed(lang, scale * figure["difference"])
        ends = figure["interval"]
        text["interval"] = figures.between(lang, [scale * end for end in ends]) if ends else "–"
        return figure | {"group": group, "name": name, "is_share": is_share, "text": text}
