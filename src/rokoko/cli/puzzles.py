"""`rokoko puzzles`: list the puzzles that ship, or mine new ones."""

import json
from typing import Annotated

import typer

from rokoko.atomic import write_whole
from rokoko.cli.common import FileArgument, Json, language
from rokoko.cli.matches import with_progress
from rokoko.puzzles import mining
from rokoko.puzzles.collection import shipped
from rokoko.words import say

puzzles = typer.Typer(rich_markup_mode=None)


@puzzles.callback(invoke_without_command=True)
def listing(context: typer.Context, as_json: Json = False) -> None:
    """List the puzzles, or mine new ones."""
    if context.invoked_subcommand is not None:
        return
    if as_json:
        listed = [vars(it) | {"grade": it.grade} for it in shipped().values()]
        print(json.dumps({"puzzles": listed}))
        return
    lang = language()
    for puzzle in shipped().values():
        themes = ", ".join(say(lang, f"study.theme.{it}") for it in puzzle.themes)
        print(f"{puzzle.id}  {say(lang, f'study.grade.{puzzle.grade}'):8} {themes}")
    print(say(lang, "study.listed", n=len(shipped())))


@puzzles.command()
def mine(
    out: FileArgument, games: Annotated[int, typer.Option(min=1)] = 1000, seed: int = 0
) -> None:
    """Find puzzles in bots' games, prove them and grade them."""
    # A path that cannot be written should not cost the whole search.
    out.open("a").close()
    seeds = with_progress(range(seed, seed + games), games)
    found = mining.easiest_first(puzzle for it in seeds for puzzle in mining.mine(it))
    write_whole(out, "".join(puzzle.line() for puzzle in found).encode())
    print(say(language(), "study.mined", n=len(found), games=games))
