"""The master's best turns for a seat, from what that seat may see."""

from rokoko.bots.analysis import Turn, analyse
from rokoko.game.game import COMPILED, Game

HINTS = 3
NODES = 12_000 if COMPILED else 500


def hints(game: Game, seat: int, seconds: float | None = None) -> list[Turn]:
    """The best ways to finish the turn or the hand, best first. `seconds` cuts the search short."""
    found = analyse(game, seat, HINTS + 1, nodes=NODES, seconds=seconds).best
    # Turns that differ only in the tiles handed in are one idea, unless that is the question.
    if game.view(seat)["step"] == "pay":
        return found[:HINTS]
    ideas: dict[tuple[str, ...], Turn] = {}
    for turn in found:
        ideas.setdefault(tuple(move for move in turn.moves if not move.startswith("pay ")), turn)
    chosen = [*ideas.values(), *(turn for turn in found if turn not in ideas.values())][:HINTS]
    return sorted(chosen, key=found.index)
