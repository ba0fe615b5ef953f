"""`rokoko club`: look after a server's players. Play can go on meanwhile."""

from typing import Annotated

import typer

from rokoko.cli.common import tell
from rokoko.cli.database import DatabaseUrl, url_of
from rokoko.server import moderation
from rokoko.words.typed import printable

Name = Annotated[str, typer.Argument(metavar="NAME")]
Id = Annotated[str, typer.Argument(metavar="ID")]

club = typer.Typer(help="Look after the server's players.", rich_markup_mode=None)


@club.command()
def find(name: Name, db: DatabaseUrl = None) -> None:
    """List the players of that name, with their ids."""
    found = moderation.run(url_of(db), moderation.find, name)
    for player, called in found.items():
        print(player, printable(called))
    if not found:
        tell("server.nobody_called", name=name)


@club.command()
def remove_name(name: Name, db: DatabaseUrl = None) -> None:
    """Take a name off the players who have it, their games, and the open tables."""
    players, seats = moderation.run(url_of(db), moderation.remove_name, name)
    tell("server.name_removed", players=players, seats=seats)


@club.command()
def remove_player(player: Id, db: DatabaseUrl = None) -> None:
    """Delete a player for good, as they could themselves."""
    name = moderation.run(url_of(db), moderation.remove_player, player)
    tell("server.player_removed", name=name)


@club.command()
def rebuild_ratings(db: DatabaseUrl = None) -> None:
    """Work out every rating again from the results."""
    rated, mended = moderation.run(url_of(db), moderation.rebuild_ratings)
    tell("server.ratings_rebuilt", rated=rated, mended=mended)
