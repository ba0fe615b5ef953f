"""The score sheet, by part."""

from rich.console import RenderableType
from rich.text import Text

from rokoko import Game
from rokoko.table.outcome import outcome
from rokoko.table.table import Table
from rokoko.terminal.formatter import Formatter
from rokoko.terminal.screen import Screen, columns


def show_scores(screen: Screen, fmt: Formatter, game: Game) -> None:
    screen.heading(fmt.say("final_scores" if game.is_over else "scores_now"))
    screen.show(score_sheet(fmt, game))


def score_sheet(fmt: Formatter, game: Game, leader: int | None = None) -> RenderableType:
    """A `leader` comes first, and each figure is compared with theirs."""
    scores, seats = game.scores(), sorted(range(game.players), key=lambda seat: seat != leader)
    sheet = columns("~" + ">" * game.players, "", *map(fmt.short_name, seats))
    for part, first in scores[seats[0]].items():
        figures = [scores[seat][part] for seat in seats]
        cells = [_figure(points, 0 if leader is None else points - first) for points in figures]
        sheet.add_row(fmt.narrator.part(part), *cells, style="heading" if part == "total" else "")
    return sheet


def show_result(screen: Screen, fmt: Formatter, table: Table) -> None:
    if winners := outcome(table).winners:
        screen.show("", Text(fmt.narrator.result(table.game.scores(), winners), "heading"))
    else:
        screen.show("", fmt.say("unfinished", n=table.game.move_count))


def scores_as_data(table: Table) -> dict[str, object]:
    return {"scores": table.game.scores(), "winners": outcome(table).winners}


def _figure(points: int, difference: int) -> Text:
    if difference:
        return Text(f"{points} ({difference:+})".replace("-", "−"))
    return Text(str(points), "" if points else "faint")
