"""`rokoko components`: export the standard set, or check one's own."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rokoko.cli.common import language
from rokoko.words import say
from rokoko.words.phrases import listed
from rokoko.words.typed import printable

if TYPE_CHECKING:
    from rokoko.components import ComponentSet

components = typer.Typer(help="Export or check a component set.")


@components.command()
def export() -> None:
    """Print the standard set, to copy and change."""
    from rokoko.components import standard_text

    # Bytes, since a set is UTF-8 whatever the console is.
    sys.stdout.buffer.write(standard_text().encode())


@components.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="A component set.")]) -> None:
    """Check a set, and sum it up."""
    from rokoko.components import read_components

    box, lang = read_components(file), language()
    print(say(lang, "cli.set.valid", name=printable(box.name or file.name)))
    for line in _summary(lang, box):
        print(" ", line)


def _summary(lang: str, box: "ComponentSet") -> Iterator[str]:
    def counted(key: str, kinds: list[str], kind_key: str) -> str:
        each = ", ".join(say(lang, f"{kind_key}.{kind}", n=n) for kind, n in Counter(kinds).items())
        return say(lang, f"cli.set.{key}", n=len(kinds)) + (f" ({each})" if each else "")

    yield counted("starting_staff", [card.rank for card in box.starting_staff], "cli.set.rank")
    yield counted("employees", [card.rank for card in box.employees], "cli.set.rank")
    yield counted("dresses", [dress.colour for dress in box.dresses], "game.silk.next")
    yield say(lang, "cli.set.resources", n=len(box.resources))
    yield say(lang, "cli.set.windows", prices=", ".join(map(str, box.windows)))
    for board in box.boards:
        yield say(
            lang,
            "cli.set.board",
            players=listed(lang, map(str, board.players), "or"),
            guests=sum(len(hall.guests) for hall in board.halls),
            decorations=sum(map(len, board.decoration_rows.values())),
        )
    seated = {players for board in box.boards for players in board.players}
    if missing := [str(players) for players in range(2, 6) if players not in seated]:
        yield say(lang, "cli.set.no_board", players=listed(lang, missing, "or"))
