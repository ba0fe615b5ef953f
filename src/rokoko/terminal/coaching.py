"""The coach in the terminal: hints, and the review of a game."""

from rich.table import Table
from rich.text import Text

from rokoko import Game
from rokoko.coach.contract import JudgedTurn, Plan
from rokoko.coach.hints import LETTERS, tell_hints
from rokoko.coach.review import Verdict
from rokoko.coach.telling import reports, tell_verdict
from rokoko.terminal.marks import Marks
from rokoko.terminal.screen import WIDEST, Screen, columns
from rokoko.words import say

_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = "_.-=+*#@"
_BESIDE_THE_GRAPH = 14


def show_hints(screen: Screen, marks: Marks, game: Game, seat: int) -> dict[str, list[str]]:
    """Returns the moves of each hint, by the letter that plays it."""
    screen.heading(say(marks.lang, "coach.hint.title"))
    table = columns("<>~")
    hints = dict(zip(LETTERS, tell_hints(game, seat, marks.narrator), strict=False))
    for letter, hint in hints.items():
        table.add_row(Text(letter, "key"), hint["figure"], _plan(marks, hint))
    legend = f"{say(marks.lang, 'coach.hint.legend')} {marks.say('type_a_hint')}"
    screen.show(table, Text(legend, "faint"))
    return {letter: [step["move"] for step in hint["steps"]] for letter, hint in hints.items()}


def show_review(screen: Screen, marks: Marks, game: Game, verdicts: list[Verdict]) -> None:
    if verdicts:
        screen.heading(_say(marks, "graph"))
        screen.show(_graph(screen, marks, verdicts), "", _by_round(marks, verdicts))
    for seat, report in enumerate(reports(verdicts, game.players, marks.lang)):
        screen.heading(_say(marks, "costliest_of", name=marks.narrator.name(seat)))
        if (accuracy := report["accuracy"]) is not None:
            screen.show(f"{_say(marks, 'accuracy')}: {_percent(marks, accuracy / 100)}")
        screen.show(*(f"· {it['advice']} ({it['cost']})" for it in report["takeaways"]))
        if not report["costliest"]:
            screen.show(_say(marks, "flawless"))
        for place in report["costliest"]:
            screen.show("", *_fault(marks, tell_verdict(game, verdicts[place], marks.narrator)))
    screen.heading(_say(marks, "points"))
    screen.show(_points(marks, game), Text(_say(marks, "points_legend"), "faint"), "")
    if game.is_over:
        screen.show(Text(marks.narrator.result(game.scores(), game.winners), "heading"))
    else:
        screen.show(marks.say("unfinished", n=game.move_count))


def _graph(screen: Screen, marks: Marks, verdicts: list[Verdict]) -> Table:
    width = max(2, min(len(verdicts), min(screen.width, WIDEST) - _BESIDE_THE_GRAPH))
    shown = [verdicts[round(x * (len(verdicts) - 1) / (width - 1))] for x in range(width)]
    bars = _PLAIN_BARS if screen.options.ascii_only else _BARS
    table = columns("<<")
    for seat in range(len(shown[0].chances)):
        heights = (round(verdict.chances[seat] * (len(bars) - 1)) for verdict in shown)
        table.add_row(
            marks.short_name(seat), Text("".join(bars[h] for h in heights), f"seat.{seat}")
        )
    rounds = [verdict.round for verdict in shown]
    axis = "".join(str(n) if rounds.index(n) == x else " " for x, n in enumerate(rounds))
    table.add_row(_say(marks, "round_axis"), axis, style="faint")
    return table


def _by_round(marks: Marks, verdicts: list[Verdict]) -> Table:
    ends = {verdict.round: verdict.chances for verdict in verdicts}
    table = columns("<" + ">" * len(ends), _say(marks, "after_round"), *map(str, ends))
    for seat in range(len(verdicts[0].chances)):
        table.add_row(marks.short_name(seat), *(_percent(marks, c[seat]) for c in ends.values()))
    return table


def _fault(marks: Marks, turn: JudgedTurn) -> tuple[Text, Table]:
    table = columns("<>~")
    for kind, plan in (("played", turn["played"]), ("better", turn["better"])):
        if plan:
            table.add_row(Text(_say(marks, kind), "key"), plan["figure"], _plan(marks, plan))
    grade = [say(marks.lang, f"coach.grade.{turn['grade']}")] if turn["grade"] else []
    title = " · ".join([_say(marks, "round", n=turn["round"]), *grade])
    return Text(f"{title}: {turn['cost']}", "heading"), table


def _points(marks: Marks, game: Game) -> Table:
    scores = game.scores()
    leader = (game.winners or [max(range(game.players), key=lambda s: scores[s]["total"])])[0]
    seats = [leader, *(seat for seat in range(game.players) if seat != leader)]
    table = columns("~" + ">" * game.players, "", *map(marks.short_name, seats))
    for part, theirs in scores[leader].items():
        figures = [scores[seat][part] for seat in seats]
        cells = [
            f"{n} ({n - theirs:+})".replace("-", "−") if n != theirs else str(n) for n in figures
        ]
        table.add_row(marks.narrator.part(part), *cells, style="heading" if part == "total" else "")
    return table


def _plan(marks: Marks, plan: Plan) -> Text:
    lines = [Text(". ".join(step["text"] for step in plan["steps"] if step["text"]) + ".")]
    if why := plan["why"]:
        lines.append(Text(f"{why['verdict']}.", "faint"))
        told = {
            "now": [it["text"] for it in why["now"]],
            "foreseen": [it["text"] for it in why["foreseen"]],
        }
        for kind, texts in told.items():
            if texts:
                title = say(marks.lang, f"coach.verdict.{kind}")
                lines.append(Text(f"{title}: {'; '.join(texts)}.", "faint"))
    return Text("\n").join(lines)


def _percent(marks: Marks, chance: float) -> str:
    return say(marks.lang, "coach.percent", n=round(100 * chance))


def _say(marks: Marks, key: str, **args: object) -> str:
    return say(marks.lang, f"coach.review.{key}", **args)
