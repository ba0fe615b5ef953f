"""The bots, by name."""

from typing import TYPE_CHECKING

from rokoko.bots.base import Bot
from rokoko.bots.levels import ANCHORS, LADDER, RATINGS
from rokoko.bots.simple import Apprentice, RandomBot
from rokoko.components.fields import unknown
from rokoko.components.files import FilePath
from rokoko.errors import InputError, reason

if TYPE_CHECKING:
    from rokoko.bots.network import Network

__all__ = ["ANCHORS", "LADDER", "LEARNED", "LEVELS", "NAMED", "RATINGS", "SLOW", "STRONGEST", "bot"]

NAMED = ("random", "apprentice", "journeyman", "master")  # Weakest first, as is the ladder.
LEVELS = (*NAMED, *LADDER)
LEARNED = ("journeyman", "master", *LADDER)
SLOW = ("master", *(name for name, level in LADDER.items() if level.nodes))  # They search.
STRONGEST = ("master", *(name for name in LADDER if name not in ANCHORS))


def bot(
    name: str,
    seed: int | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    weights: "FilePath | Network | None" = None,
) -> Bot:
    """A bot of that level. `seconds` or `nodes` bound the thought of one that searches.

    `weights` is a file from `rokoko train`, for any but `random` and the apprentice.
    """
    if name not in LEVELS:
        raise InputError(unknown("word", name, LEVELS).reason, "bot")
    if name not in LEARNED:
        if weights is not None:
            raise InputError(reason("bots.takes_no_weights"), name)
        return (RandomBot if name == "random" else Apprentice)(seed, seconds, nodes)
    from rokoko.bots import learned  # Imported here, so that `import rokoko` stays quick.

    if name == "master":
        return learned.Master(seed, seconds, nodes, weights)
    level = LADDER["level10" if name == "journeyman" else name]
    return learned.at_level(level, seed, seconds, nodes, weights)
