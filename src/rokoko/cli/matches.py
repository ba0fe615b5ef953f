"""What the commands that run many games share: their options, their errors and the progress bar."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from rokoko.cli.common import fail, language
from rokoko.words import say

Item = TypeVar("Item")

Seed = Annotated[int | None, typer.Option(metavar="N")]
Jobs = Annotated[int | None, typer.Option(metavar="N")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS")]
Components = Annotated[Path | None, typer.Option(metavar="FILE")]
Warehouse = Annotated[str, typer.Option(metavar="refresh|keep")]


def seed_or_any(seed: int | None) -> int:
    """Short enough to be typed again."""
    return secrets.randbelow(10**9) if seed is None else seed


@contextmanager
def writing_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.filename is None:
            raise
        fail(say(language(), "lab.cannot_write", path=error.filename, cause=error.strerror))


def with_progress(games: Iterable[Item], total: int) -> Iterator[Item]:
    """The bar is on standard error, and only on a terminal."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(
        progress.TextColumn(say(language(), "lab.playing")),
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
