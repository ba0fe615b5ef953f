"""What a `Game` shows at a prompt or in a notebook.

Both are attached from here: compiling drops docstrings, and the picture is drawn above the game.
"""

from rokoko.game.game import Game


def _picture(game: Game) -> str:
    from rokoko.picture import picture

    return picture(game)


Game._repr_svg_ = _picture  # type: ignore[attr-defined]
Game.__doc__ = """A game of Rokokó. Seats count from 0, and moves are text such as "buy r17".

Game(players=3, seed=None, components=None, warehouse="refresh")

to_move             The seats that owe a move: several while hands are chosen, none at the end.
legal_moves(seat)   By default, of the first of to_move.
play(move, seat)    Plays it, or raises IllegalMove and changes nothing.
view(seat)          What that seat may know, as JSON data. None is a spectator.
events(seat, since) What happened after the first `since` moves, as that seat may know it.
round, step, is_over, winners
scores()            Each seat's points by part, and their total, as if the game ended now.
copy(), at(n)       A copy as the game stands, or as it stood after n moves.
sample(seat, seed)  A copy with all that the seat cannot see dealt anew.
playout(seed)       Plays random legal moves to the end, and returns how many.
save(path)          Writes the record, for rokoko.load; record() returns it as data.

docs/python.md has the rest.
"""
