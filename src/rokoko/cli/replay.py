"""`rokoko replay`: check a record, and tell its game."""

import json

from rokoko.cli.common import FileArgument, Json, language
from rokoko.table.names import narrator
from rokoko.terminal.formatter import Formatter
from rokoko.terminal.log import log_of
from rokoko.terminal.players import show_seats
from rokoko.terminal.scores import scores_as_data, show_result, show_scores
from rokoko.terminal.screen import Screen
from rokoko.terminal.seats import recorded


def replay(file: FileArgument, as_json: Json = False) -> None:
    """Check a saved game, and tell it with its scores."""
    table = recorded(file)
    if as_json:
        print(json.dumps(scores_as_data(table)))
        return
    screen, fmt = Screen(), Formatter(narrator(table, language()))
    show_seats(screen, fmt, table.seats)
    screen.show(*log_of(fmt, table.game.events(None)))
    show_scores(screen, fmt, table.game)
    show_result(screen, fmt, table)
