"""What is on offer: dresses, tiles and employees, each with today's price."""

from rich.table import Table
from rich.text import Text

from rokoko.terminal.marks import Marks, boxed
from rokoko.terminal.screen import Flow, Screen, columns
from rokoko.words.narrator import Data


def show_market(screen: Screen, marks: Marks, view: Data) -> None:
    for title, table in (
        ("workshop", _workshop(marks, view)),
        ("warehouse", _warehouse(marks, view)),
        ("for_hire", _for_hire(marks, view)),
    ):
        screen.heading(marks.say(title))
        screen.show(table if table.row_count else Text(marks.say("none_left"), "faint"))


def _workshop(marks: Marks, view: Data) -> Table:
    table = columns("><~>")
    for price, dress in zip(view["prices"]["workshop"], view["workshop"], strict=True):
        if dress:
            cells = marks.dress(dress), marks.needs(dress), f"→ {marks.value(dress):>9}"
            table.add_row(_price(price), *cells)
    return table


def _warehouse(marks: Marks, view: Data) -> Table:
    table = columns(">~")
    for price, segment in zip(view["prices"]["warehouse"], view["warehouse"], strict=True):
        if segment:
            table.add_row(_price(price), Flow(boxed(marks.tile(tile)) for tile in segment))
    return table


def _for_hire(marks: Marks, view: Data) -> Table:
    table = columns("><~")
    for card in view["hire"]:
        table.add_row(_price(view["prices"]["hire"]), *marks.card(card))
    return table


def _price(livres: int) -> Text:
    return Text(f"{livres:2}£")
