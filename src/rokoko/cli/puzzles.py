"""`rokoko puzzles`: list the puzzles that ship, or mine new ones."""

import json
from pathlib import Path
from typing import Annotated

import typer

from rokoko.cli.common import language
from rokoko.words import say

puzzles = typer.Typer(rich_markup_mode=None)


@puzzles.callback(invoke_without_command=True)
def listing(
    context: typer.Context,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each with its view and its solution, as JSON.")
    ] = False,
) -> None:
    """List the puzzles, or mine new ones."""
    from rokoko.puzzles.collection import shipped

    if context.invoked_subcommand is not None:
        return
    if as_json:
        print(
            json.dumps({"puzzles": [vars(it) | {"grade": it.grade} for it in shipped().values()]})
        )
        return
    lang = language()
    for puzzle in shipped().values():
        themes = ", ".join(say(lang, f"study.theme.{it}") for it in puzzle.themes)
        print(f"{puzzle.id}  {say(lang, f'study.grade.{puzzle.grade}'):8} {themes}")
    print(say(lang, "study.listed", n=len(shipped())))


@puzzles.command()
def mine(
    out: Annotated[
        Path, typer.Argument(metavar="FILE", help="Where to write them, one to a line.")
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games to search.")] = 1000,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
) -> None:
    """Find puzzles in bots' games, prove them and grade them."""
    from rich.console import Console
    from rich.progress import track

    from rokoko.atomic import write_whole
    from rokoko.puzzles import mining

    # A path that cannot be written should not cost the whole search.
    out.open("a").close()
    console = Console(stderr=True)
    seeds = track(range(seed, seed + games), "", console=console, disable=not console.is_terminal)
    found = mining.easiest_first(puzzle for it in seeds for puzzle in mining.mine(it))
    write_whole(out, "".join(puzzle.line() for puzzle in found).encode())
    print(say(language(), "study.mined", n=len(found), games=games))
