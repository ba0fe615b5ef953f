"""What runs inside a worker process. It imports nothing of the server, so that it starts fast."""

import hashlib

import rokoko
from rokoko import Game
from rokoko.coach import lesson


def take_turn(game: Game, seat: int, level: str, seconds: float) -> list[str]:
    """A bot's moves for one whole turn: a hand, or a card and all that follows from it."""
    if scripted := lesson.rivals_turn(game, seat, level):
        return scripted
    bot = rokoko.bot(level, seed=_seed(game, seat), seconds=seconds)
    round_, picking = _stage(game)
    moves: list[str] = []
    while seat in game.to_move and _stage(game) == (round_, picking):
        moves.append(bot.choose(game, seat))
        game.play(moves[-1], seat)
        if game.view(seat)["step"] == "use":
            break
    return moves


def _stage(game: Game) -> tuple[int, bool]:
    view = game.view(None)
    return view["round"], view["step"] == "pick"


def _seed(game: Game, seat: int) -> int:
    """The same after an undo or a restart, and hashed so that it tells nothing of the deal."""
    played = sum(mover == seat for mover, _ in game.moves)
    return int.from_bytes(hashlib.sha256(f"{game.seed} {seat} {played}".encode()).digest()[:8])
