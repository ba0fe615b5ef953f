"""`rokoko components`: export a set, or check one."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rokoko.atomic import write_whole
from rokoko.cli.common import fail, language
from rokoko.components import ComponentSet, read_components, report_on
from rokoko.components.export import ENDINGS, exported
from rokoko.words import say
from rokoko.words.phrases import listed
from rokoko.words.typed import printable

components = typer.Typer(help="Export or check a component set.")


@components.command()
def export(
    source: Annotated[str, typer.Argument(metavar="SET")] = "standard",
    out: Annotated[str | None, typer.Option(metavar="FILE")] = None,
) -> None:
    """Print a set as TOML, or write it to a file, to copy and change."""
    ending = "toml" if out is None else Path(out).suffix[1:].lower()
    if ending not in ENDINGS:
        fail(say(language(), "cli.set.ending", file=out))
    content = exported(read_components(source), ending, language())
    if out is None:
        sys.stdout.buffer.write(content)  # Bytes, since a set is UTF-8 whatever the console is.
        return
    if Path(out).is_file() and Path(out).read_bytes() != content:
        # It may hold an evening of typing.
        write_whole(f"{out}.bak", Path(out).read_bytes())
        print(say(language(), "cli.set.kept", file=printable(f"{out}.bak")), file=sys.stderr)
    write_whole(out, content)


@components.command()
def check(file: Annotated[str, typer.Argument(metavar="SET")]) -> None:
    """Check a set: list its mistakes, or sum it up and warn of what looks unlikely."""
    (box, mistakes, warnings, _), lang = report_on(file), language()
    if box is None:
        fail("\nrokoko: ".join(f"{printable(file)}: {it.error.say(lang)}" for it in mistakes))
    print(say(lang, "cli.set.valid", name=printable(box.name or Path(file).name)))
    for line in _summary(lang, box):
        print(" ", line)
    for warning in warnings:
        print(say(lang, "cli.set.warning", warning=warning.error.say(lang)))


def _summary(lang: str, box: ComponentSet) -> Iterator[str]:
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
