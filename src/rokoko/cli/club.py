"""`rokoko club`: look after a server's players. Play can go on meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from rokoko.cli.common import fail, language
from rokoko.words import say
from rokoko.words.typed import printable

if TYPE_CHECKING:
    from rokoko.server.moderation import Moderation

T = TypeVar("T")

club = typer.Typer(help="Look after the server's players.", rich_markup_mode=None)

Database = Annotated[
    str | None, typer.Option(metavar="URL", help="The database to use; the server's by default.")
]


@club.command()
def find(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Any part of a name.")],
    db: Database = None,
) -> None:
    """List the players of that name, with their ids."""
    found = _run(db, lambda moderation: moderation.find(name))
    for player, called in found.items():
        print(player, printable(called))
    if not found:
        _tell("nobody_called", name=name)


@club.command("remove-name")
def remove_name(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The whole name.")],
    db: Database = None,
) -> None:
    """Take a name off the players who have it, their games, and the open tables."""
    players, seats = _run(db, lambda moderation: moderation.remove_name(name))
    _tell("name_removed", players=players, seats=seats)


@club.command("remove-player")
def remove_player(
    player: Annotated[str, typer.Argument(metavar="ID", help="As `find` prints it.")],
    db: Database = None,
) -> None:
    """Delete a player for good, as they could themselves."""
    _tell("player_removed", name=_run(db, lambda moderation: moderation.remove_player(player)))


@club.command("rebuild-ratings")
def rebuild_ratings(db: Database = None) -> None:
    """Reckon every rating again from the results."""
    rated, mended = _run(db, lambda moderation: moderation.rebuild_ratings())
    _tell("ratings_rebuilt", rated=rated, mended=mended)


def _tell(key: str, **details: object) -> None:
    print(printable(say(language(), f"server.{key}", **details)))


def _run(db: str | None, work: "Callable[[Moderation], Awaitable[T]]") -> T:
    from rokoko.server.moderation import moderating
    from rokoko.server.settings import read_settings
    from rokoko.table.errors import WordedError

    async def run() -> T:
        async with moderating(read_settings({"db": db}).db) as moderation:
            return await work(moderation)

    try:
        return asyncio.run(run())
    except WordedError as error:
        fail(error.text(language()))
