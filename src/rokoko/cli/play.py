"""`rokoko play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from rokoko.cli.common import Json, language
from rokoko.cli.opening import new_game, resumed_game
from rokoko.terminal.session import Session


def play(
    seats: Annotated[list[str] | None, typer.Argument(metavar="SEAT")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N")] = None,
    components: Annotated[Path | None, typer.Option(metavar="SET")] = None,
    warehouse: Annotated[str | None, typer.Option(metavar="refresh|keep")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    as_json: Json = False,
) -> None:
    """Play a game in the terminal."""
    if resume is None:
        table = new_game(seats or [], seed, components, warehouse, save)
    else:
        options = {"--seed": seed, "--components": components, "--warehouse": warehouse}
        given = [option for option, value in options.items() if value is not None]
        table = resumed_game(resume, seats or [], given, save)
    Session(table, save or resume, language(), as_json=as_json).run()
