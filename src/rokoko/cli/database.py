"""`rokoko database`: back up the server's games, or move them to another database."""

from pathlib import Path
from typing import Annotated

import typer

from rokoko.cli.common import fail, language
from rokoko.words import say
from rokoko.words.typed import printable

database = typer.Typer(help="Back up or copy the server's database.", rich_markup_mode=None)

Source = Annotated[
    str | None, typer.Option(metavar="URL", help="The database to read; the server's by default.")
]


@database.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to make.")],
    db: Source = None,
) -> None:
    """Write every game to a new SQLite file. Play can go on meanwhile."""
    _transfer(db, file)


@database.command()
def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help="A database with no games in it.")],
    db: Source = None,
) -> None:
    """Copy every game into another database, such as from SQLite to PostgreSQL."""
    _transfer(db, target)


def _transfer(db: str | None, target: Path | str) -> None:
    from rokoko.server.refusals import SetupError
    from rokoko.server.settings import read_settings
    from rokoko.server.store import transfer
    from rokoko.server.store.database import describe, parse_url

    try:
        source = parse_url(read_settings({"db": db}).db)
        if isinstance(target, Path):
            games, name = transfer.backup(source, target), str(target)
        else:
            games, name = transfer.copy(source, parse_url(target)), describe(parse_url(target))
    except SetupError as error:
        fail(error.text(language()))
    print(printable(say(language(), "server.copied", n=games, name=name)))
