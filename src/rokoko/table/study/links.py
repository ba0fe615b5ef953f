"""A position as text for a link: one seat's view and the set, deflated. It holds nothing else."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

from rokoko.components import is_named, requested_set
from rokoko.game.game import Game
from rokoko.game.positions import from_view
from rokoko.table.errors import Conflict, Forbidden, Invalid
from rokoko.table.table import Table
from rokoko.table.tokens import Credential

FORMAT = 1
LONGEST = 32_000

_MOST_BYTES = 256 * 1024


def write(game: Game, seat: int) -> str:
    if game.is_over:
        raise Conflict("nothing_to_study")
    box = game.components
    position = {
        "format": FORMAT,
        "components": box.name if is_named(box) else box.data(),
        "variant": game.variant._asdict(),
        "view": game.view(seat),
    }
    packed = zlib.compress(json.dumps(position, separators=(",", ":")).encode(), 9)
    return urlsafe_b64encode(packed).decode().rstrip("=")


@lru_cache(maxsize=16)
def read(link: str) -> tuple[Game, int]:
    """Returns the game (cached, so do not change it) and the seat that saw it. What that seat
    could not see is dealt the same way for everyone who opens the link."""
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(urlsafe_b64decode(link[:LONGEST] + "=="), _MOST_BYTES)
        if not inflater.eof:
            raise Invalid("broken_link")
        position = json.loads(text)
        if position["format"] > FORMAT:
            raise Invalid("later_link")
        components = requested_set(position["components"])
        game = from_view(position["view"], 0, components, **position["variant"])
        return game, position["view"]["seat"] or 0
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error):
        raise Invalid("broken_link") from None


def link_to(table: Table, token: Credential | None, at: int) -> str:
    """Returns a link to a finished game as the seat to move saw it, or to a running one as its
    only person did. For a running game, the caller must store `count_study` first."""
    viewer = table.viewer(token)
    if table.status != "over" and (viewer is None or not _can_study_now(table)):
        raise Forbidden("study_later")
    if not 0 <= at <= table.game.move_count:
        raise Invalid("no_such_move", n=table.game.move_count)
    game = table.game.at(at)
    if viewer is None or (table.status == "over" and viewer not in game.to_move):
        viewer = min(game.to_move, default=0)
    return write(game, viewer)


def _can_study_now(table: Table) -> bool:
    alone = table.started and len(table.people) == 1 and not table.options.counts
    return alone and not table.commission  # A study's hints know nothing of the goal.


def count_study(table: Table, token: Credential | None) -> None:
    table.seats[table.player(token)].studies += 1
