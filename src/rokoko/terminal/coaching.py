"""The coach in the terminal: hints, and the review of a game."""

from rich.console import RenderableType
from rich.text import Text

from rokoko.coach.contract import JudgedTurn, Plan
from rokoko.coach.hints import LETTERS
from rokoko.coach.report import explain_verdict, reports
from rokoko.coach.review import Verdict
from rokoko.table.outcome import outcome
from rokoko.table.table import Table
from rokoko.terminal.formatter import Formatter
from rokoko.terminal.scores import score_sheet, show_result
from rokoko.terminal.screen import WIDEST, Screen, columns
from rokoko.words import say

_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = "_.-=+*#@"
_BESIDE_THE_GRAPH = 14


def show_hints(screen: Screen, fmt: Formatter, plans: list[Plan]) -> dict[str, list[str]]:
    """Returns the moves of each hint, by the letter that plays it."""
    screen.heading(say(fmt.lang, "coach.hint.title"))
    table = columns("<>~")
    hints = dict(zip(LETTERS, plans, strict=False))
    for letter, hint in hints.items():
        table.add_row(Text(letter, "key"), hint["figure"], _plan(fmt, hint))
    legend = f"{say(fmt.lang, 'coach.hint.legend')} {fmt.say('type_a_hint')}"
    screen.show(table, Text(legend, "faint"))
    return {letter: [step["move"] for step in hint["steps"]] for letter, hint in hints.items()}


def show_review(screen: Screen, fmt: Formatter, table: Table, verdicts: list[Verdict]) -> None:
    game = table.game
    if verdicts:
        screen.heading(_say(fmt, "graph"))
        screen.show(_graph(screen, fmt, verdicts), "", _by_round(fmt, verdicts))
    for seat, report in enumerate(reports(verdicts, game.players, fmt.lang)):
        screen.heading(_say(fmt, "costliest_of", name=fmt.narrator.name(seat)))
        if (accuracy := report["accuracy"]) is not None:
            screen.show(f"{_say(fmt, 'accuracy')}: {_percent(fmt, accuracy / 100)}")
        screen.show(*(f"· {it['advice']} ({it['cost']})" for it in report["takeaways"]))
        if not report["costliest"]:
            screen.show(_say(fmt, "flawless"))
        for place in report["costliest"]:
            screen.show("", *_fault(fmt, explain_verdict(game, verdicts[place], fmt.narrator)))
    screen.heading(_say(fmt, "points"))
    totals = [score["total"] for score in game.scores()]
    leaders = outcome(table).winners or [totals.index(max(totals))]
    screen.show(score_sheet(fmt, game, leaders[0]))
    screen.show(Text(_say(fmt, "points_legend"), "faint"))
    show_result(screen, fmt, table)


def _graph(screen: Screen, fmt: Formatter, verdicts: list[Verdict]) -> RenderableType:
    width = max(2, min(len(verdicts), min(screen.width, WIDEST) - _BESIDE_THE_GRAPH))
    shown = [verdicts[round(x * (len(verdicts) - 1) / (width - 1))] for x in range(width)]
    bars = _PLAIN_BARS if screen.options.ascii_only else _BARS
    table = columns("<<")
    for seat in range(len(shown[0].chances)):
        heights = (round(verdict.chances[seat] * (len(bars) - 1)) for verdict in shown)
        table.add_row(fmt.short_name(seat), Text("".join(bars[h] for h in heights), f"seat.{seat}"))
    rounds = [verdict.round for verdict in shown]
    axis = "".join(str(n) if rounds.index(n) == x else " " for x, n in enumerate(rounds))
    table.add_row(_say(fmt, "round_axis"), axis, style="faint")
    return table


def _by_round(fmt: Formatter, verdicts: list[Verdict]) -> RenderableType:
    ends = {verdict.round: verdict.chances for verdict in verdicts}
    table = columns("<" + ">" * len(ends), _say(fmt, "after_round"), *map(str, ends))
    for seat in range(len(verdicts[0].chances)):
        table.add_row(fmt.short_name(seat), *(_percent(fmt, c[seat]) for c in ends.values()))
    return table


def _fault(fmt: Formatter, turn: JudgedTurn) -> tuple[Text, RenderableType]:
    table = columns("<>~")
    for kind, plan in (("played", turn["played"]), ("better", turn["better"])):
        if plan:
            table.add_row(Text(_say(fmt, kind), "key"), plan["figure"], _plan(fmt, plan))
    grade = [say(fmt.lang, f"coach.grade.{turn['grade']}")] if turn["grade"] else []
    title = " · ".join([_say(fmt, "round", n=turn["round"]), *grade])
    return Text(f"{title}: {turn['cost']}", "heading"), table


def _plan(fmt: Formatter, plan: Plan) -> Text:
    lines = [Text(". ".join(step["text"] for step in plan["steps"] if step["text"]) + ".")]
    if why := plan["why"]:
        lines.append(Text(f"{why['verdict']}.", "faint"))
        for kind in ("now", "foreseen"):
            if texts := [it["text"] for it in why[kind]]:
                title = say(fmt.lang, f"coach.verdict.{kind}")
                lines.append(Text(f"{title}: {'; '.join(texts)}.", "faint"))
    return Text("\n").join(lines)


def _percent(fmt: Formatter, chance: float) -> str:
    return say(fmt.lang, "coach.percent", n=round(100 * chance))


def _say(fmt: Formatter, key: str, **args: object) -> str:
    return say(fmt.lang, f"coach.review.{key}", **args)
