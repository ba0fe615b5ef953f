"""Who takes part in a match, as it is typed: `master,nodes=200` or `package.module:Class`."""

from dataclasses import dataclass
from math import inf
from pathlib import Path

from rokoko.bots import LEVELS
from rokoko.components.fields import quote, whole_number, word_among
from rokoko.errors import InputError, reason

MAX_NAME = 200  # What a record holds of a seat's name.
MAX_SECONDS = 86_400
MAX_NODES = 10**9


@dataclass(frozen=True)
class Entrant:
    name: str  # As typed, with its settings.
    bot: str  # A level, or where a user's class is.
    seconds: float | None = None
    nodes: int | None = None
    folder: str = ""  # Where the name was typed: a user's module is looked for there too.

    @property
    def is_outsider(self) -> bool:
        return ":" in self.bot


def entrant(typed: str, seconds: float | None = None, nodes: int | None = None) -> Entrant:
    """`seconds` and `nodes` are for a bot that names neither of its own."""
    name = typed.strip()
    if len(name) > MAX_NAME or not name.isprintable():
        raise InputError(reason("lab.bad_name", found=quote(name), most=MAX_NAME))
    bot, *settings = (part.strip() for part in name.split(","))
    try:
        if ":" not in bot and "." not in bot:
            bot = word_among(bot, LEVELS)
        elif not all(parts := bot.rpartition(":")) or not parts[2].isidentifier():
            raise InputError(reason("lab.bad_class", found=quote(bot)))
        if settings:
            seconds, nodes = _thought(settings)
    except InputError as error:
        raise InputError(error.reason, "bot") from None
    if seconds is not None:
        check_seconds(seconds, "seconds")
    if nodes is not None and not 1 <= nodes <= MAX_NODES:
        raise InputError(reason("lab.out_of_range", most=MAX_NODES, found=quote(nodes)), "nodes")
    return Entrant(name, bot, seconds, nodes, str(Path.cwd()))


def check_seconds(seconds: float, place: str) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise InputError(reason("lab.bad_seconds", most=MAX_SECONDS, found=seconds), place)


def _thought(settings: list[str]) -> tuple[float | None, int | None]:
    seconds = nodes = None
    for setting in settings:
        key, _, value = (part.strip() for part in setting.lower().partition("="))
        if key == "nodes" and (number := whole_number(value)) is not None:
            nodes = number
        elif key == "seconds" and (time := _decimal(value)) < inf:
            seconds = time
        else:
            raise InputError(reason("lab.bad_setting", found=quote(setting)))
    return seconds, nodes


def _decimal(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return inf
