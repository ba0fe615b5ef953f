"""The `rokoko` command. Each subcommand is a file beside this one, and is registered here."""

import sys
from typing import Annotated

import typer

from rokoko.cli.arena import arena
from rokoko.cli.balance import balance
from rokoko.cli.club import club
from rokoko.cli.commissions import commissions
from rokoko.cli.common import language
from rokoko.cli.compare import compare
from rokoko.cli.components import components
from rokoko.cli.database import database
from rokoko.cli.group import RokokoGroup
from rokoko.cli.play import play
from rokoko.cli.puzzles import puzzles
from rokoko.cli.rate import rate
from rokoko.cli.replay import replay
from rokoko.cli.review import review
from rokoko.cli.serve import serve
from rokoko.cli.train import train
from rokoko.terminal.streams import (
    discard_output,
    is_closed_pipe,
    tolerate_any_encoding,
    write_output_in_full,
)
from rokoko.words import program, say
from rokoko.words.typed import printable

app = typer.Typer(
    cls=RokokoGroup,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play)
app.command()(replay)
app.command()(review)
app.add_typer(puzzles, name="puzzles")
app.command()(commissions)
app.command()(serve)
app.add_typer(components, name="components")
app.add_typer(database, name="database")
app.add_typer(club, name="club")
app.command()(arena)
app.command()(rate)
app.command()(balance)
app.command()(compare)
app.command()(train)


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    # RokokoGroup has taken --lang already: it is declared here for the help alone.
    lang: Annotated[str | None, typer.Option(metavar="es|en")] = None,
    version: Annotated[bool, typer.Option("--version")] = False,
) -> None:
    """Rokokó, the board game of dressmakers at the court of Louis XV."""
    if version:
        from importlib import metadata

        print("rokoko", metadata.version("rokoko"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    write_output_in_full()
    tolerate_any_encoding()
    try:
        try:
            app(prog_name=program())
        finally:
            sys.stdout.flush()
    except OSError as error:
        discard_output()
        if not is_closed_pipe(error):
            sys.exit(f"rokoko: {say(language(), 'cli.system_error', cause=printable(str(error)))}")
