"""What the commands that run many games share: their options, their errors and the progress bar."""

import re
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rokoko.atomic import write_whole
from rokoko.cli.common import fail, language
from rokoko.components import ComponentSet
from rokoko.lab.arena import Match, seed_or_any
from rokoko.lab.entrants import entrant
from rokoko.lab.results import try_writing
from rokoko.variant import Variant
from rokoko.words import say
from rokoko.words.typed import printable

INTERRUPTED = 130

Item = TypeVar("Item")

Seed = Annotated[int | None, typer.Option(metavar="N")]
Timeout = Annotated[float | None, typer.Option(metavar="S")]
Games = Annotated[int, typer.Option(metavar="N")]
Players = Annotated[str | None, typer.Option(metavar="N,N")]
Bot = Annotated[str, typer.Option("--bot", metavar="BOT")]
Jobs = Annotated[int | None, typer.Option(metavar="N")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS")]
Components = Annotated[Path | None, typer.Option(metavar="FILE")]
Warehouse = Annotated[str, typer.Option(metavar="refresh|keep")]


def self_play(
    bot: str, games: int, seed: int | None, warehouse: str, players: str | None, *sets: ComponentSet
) -> list[list[Match]]:
    """For each number of players, the bot against itself with each set, on the same deals."""
    player, seed, variant = entrant(bot), seed_or_any(seed), Variant(warehouse.strip().lower())
    return [
        [Match((player,) * count, games, seed, it, variant, repeat_deals=False) for it in sets]
        for count in _player_counts(players, *sets)
    ]


def described(match: Match) -> dict[str, Any]:
    """What a report says of how its games were played."""
    bot = match.entrants[0]
    return {"bot": bot.name, "weights": bot.weights, "seed": match.seed, **match.variant._asdict()}


def _player_counts(typed: str | None, *sets: ComponentSet) -> list[int]:
    """By default, those for which every set has a board."""
    if typed is None:
        each = [{count for board in it.boards for count in board.players} for it in sets]
        return sorted(set.intersection(*each)) or fail(say(language(), "compare.no_table"))
    if not re.fullmatch(r"[\s,]*([2-5]\b[\s,]*)+", typed):
        fail(say(language(), "balance.bad_players", found=typed[:40]))
    return sorted({int(count) for count in re.findall(r"\d", typed)})


def check_report_file(out: Path, *sets: Path | None) -> None:
    """Refuses a file that cannot take the report, before any game is played."""
    if any(it and it.exists() and out.exists() and out.samefile(it) for it in sets):
        fail(say(language(), "balance.over_the_set"))
    with writing_files():
        try_writing(out)


def write_report(out: Path, page: str, message: str, as_json: bool) -> None:
    with writing_files():
        write_whole(out, page.encode(errors="replace"))
    print(printable(message), file=sys.stderr if as_json else sys.stdout)


@contextmanager
def writing_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.filename is None:
            raise
        fail(say(language(), "lab.cannot_write", path=error.filename, cause=error.strerror))


def with_progress(
    games: Iterable[Item], total: int, label: str = "lab.playing"
) -> Generator[Item, None, None]:
    """The bar is on standard error, and only on a terminal."""
    console = Console(stderr=True)
    with progress.Progress(
        progress.TextColumn(say(language(), label)),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
        speed_estimate_period=600,
    ) as bar:
        yield from bar.track(games, total=total)


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    """A name, and then figures. No cell is read as markup."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)


def print_forfeits(forfeits: list[dict[str, Any]]) -> None:
    """The first of each kind, with its traceback: the rest are most often the same."""
    lang = language()
    kinds: dict[tuple[int, str, str], list[dict[str, str]]] = {}
    for forfeit in forfeits:
        kinds.setdefault((forfeit["bot"], forfeit["name"], forfeit["cause"]), []).append(forfeit)
    for (_, name, cause), (first, *others) in kinds.items():
        lines = [
            "",
            say(lang, f"lab.forfeit.{cause}", name=name, n=1 + len(others)),
            *(f"  {line}" for line in first["detail"].splitlines()),
            "  " + say(lang, "lab.forfeit.record", path=first["record"]),
        ]
        print(*map(printable, lines), sep="\n", file=sys.stderr)
