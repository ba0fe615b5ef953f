"""The bots, by name."""

from importlib import import_module

from rokoko.bots.base import Bot
from rokoko.components.fields import unknown
from rokoko.errors import InputError

# Weakest first. Each is imported when it is asked for, so that `import rokoko` stays quick.
_CLASSES = {
    "random": "rokoko.bots.simple:RandomBot",
    "apprentice": "rokoko.bots.simple:Apprentice",
    "journeyman": "rokoko.bots.learned:Journeyman",
    "master": "rokoko.bots.learned:Master",
}
LEVELS = tuple(_CLASSES)


def bot(
    name: str, seed: int | None = None, seconds: float | None = None, nodes: int | None = None
) -> Bot:
    """A bot of that level. `seconds` or `nodes` bound the thought of one that searches."""
    if name not in _CLASSES:
        raise InputError(unknown("word", name, LEVELS).reason, "bot")
    module, _, attribute = _CLASSES[name].partition(":")
    level: type[Bot] = getattr(import_module(module), attribute)
    return level(seed, seconds, nodes)
