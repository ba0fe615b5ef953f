"""Who takes part in a match, as it is typed: `master,nodes=200` or `package.module:Class`."""

from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from rokoko.bots import LEARNED, LEVELS
from rokoko.bots.network import Network, named_weights, read_network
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
    weights: str | None = None  # Their file, unless they are the shipped ones.
    # They travel with the match: a worker may lack the file, and training may write it anew.
    network: Network | None = field(default=None, compare=False)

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
        its_seconds, its_nodes, weights = _settings(settings)
    except InputError as error:
        raise InputError(error.reason, "bot") from None
    if its_seconds is not None or its_nodes is not None:
        seconds, nodes = its_seconds, its_nodes
    if seconds is not None:
        check_seconds(seconds, "seconds")
    if nodes is not None and not 1 <= nodes <= MAX_NODES:
        raise InputError(reason("lab.out_of_range", most=MAX_NODES, found=quote(nodes)), "nodes")
    if bot in LEARNED:
        weights = weights or named_weights()
    elif weights:
        raise InputError(reason("bots.takes_no_weights"), bot)
    network = read_network(Path(weights).expanduser()) if weights else None
    return Entrant(name, bot, seconds, nodes, str(Path.cwd()), weights, network)


def check_seconds(seconds: float, place: str) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise InputError(reason("lab.bad_seconds", most=MAX_SECONDS, found=seconds), place)


def _settings(settings: list[str]) -> tuple[float | None, int | None, str | None]:
    seconds = nodes = weights = None
    for setting in settings:
        key, _, value = (part.strip() for part in setting.partition("="))
        key = key.lower()
        if key == "nodes" and (number := whole_number(value)) is not None:
            nodes = number
        elif key == "seconds" and (time := _decimal(value)) < inf:
            seconds = time
        elif key == "weights" and value:
            weights = value
        else:
            raise InputError(reason("lab.bad_setting", found=quote(setting)))
    return seconds, nodes, weights


def _decimal(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return inf
