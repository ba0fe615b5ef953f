"""`rokoko database`: back up the server's games, or move them to another database."""

from typing import Annotated

import typer
from sqlalchemy import URL

from rokoko.cli.common import FileArgument, tell
from rokoko.server.settings import read_settings
from rokoko.server.store import transfer
from rokoko.server.store.database import describe, parse_url

DatabaseUrl = Annotated[str | None, typer.Option(metavar="URL")]

database = typer.Typer(help="Back up or copy the server's database.", rich_markup_mode=None)


@database.command()
def backup(file: FileArgument, db: DatabaseUrl = None) -> None:
    """Write every game to a new SQLite file. Play can go on meanwhile."""
    tell("server.copied", n=transfer.backup(url_of(db), file), name=file)


@database.command()
def copy(target: Annotated[str, typer.Argument(metavar="URL")], db: DatabaseUrl = None) -> None:
    """Copy every game into another database, such as from SQLite to PostgreSQL."""
    url = parse_url(target)
    tell("server.copied", n=transfer.copy(url_of(db), url), name=describe(url))


def url_of(db: str | None) -> URL:
    """The database that `--db` names, or else the one that the server would use."""
    return parse_url(read_settings({"db": db}).db)
