"""The bots, by name."""

from importlib import import_module
from typing import TYPE_CHECKING

from rokoko.bots.base import Bot
from rokoko.components.fields import unknown
from rokoko.components.files import FilePath
from rokoko.errors import InputError, reason

if TYPE_CHECKING:
    from rokoko.bots.network import Network

# Weakest first. Each is imported when it is asked for, so that `import rokoko` stays quick.
_CLASSES = {
    "random": "rokoko.bots.simple:RandomBot",
    "apprentice": "rokoko.bots.simple:Apprentice",
    "journeyman": "rokoko.bots.learned:Journeyman",
    "master": "rokoko.bots.learned:Master",
}
LEVELS = tuple(_CLASSES)
LEARNED = ("journeyman", "master")


def bot(
    name: str,
    seed: int | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    weights: "FilePath | Network | None" = None,
) -> Bot:
    """A bot of that level. `seconds` or `nodes` bound the thought of one that searches.

    `weights` is a file from `rokoko train`, for a journeyman or a master.
    """
    if name not in _CLASSES:
        raise InputError(unknown("word", name, LEVELS).reason, "bot")
    if weights is not None and name not in LEARNED:
        raise InputError(reason("bots.takes_no_weights"), name)
    module, _, attribute = _CLASSES[name].partition(":")
    level = getattr(import_module(module), attribute)
    made: Bot = level(seed, seconds, nodes, *([] if weights is None else [weights]))
    return made
