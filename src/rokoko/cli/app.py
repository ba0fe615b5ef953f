"""The `rokoko` command. `group.py` lists its subcommands."""

import sys
from typing import Annotated

import typer

from rokoko.cli.common import language
from rokoko.cli.group import RokokoGroup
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


@app.callback(invoke_without_command=True)
def root(
    # RokokoGroup has taken --lang already: it is declared here for the help alone.
    lang: Annotated[str | None, typer.Option(metavar="es|en")] = None,
    version: Annotated[bool, typer.Option("--version")] = False,
) -> None:
    """Rokokó, the board game of dressmakers at the court of Louis XV."""
    if version:
        from importlib import metadata

        print("rokoko", metadata.version("rokoko"))
        raise typer.Exit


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
