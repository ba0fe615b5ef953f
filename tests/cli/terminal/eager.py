WEIGHTS = {"sew": 200, "keep": 8, "buy": 3, "hire": 20, "fund": 0.2, "depute": 0.2, "pass": 0.2}


def eager_move(game, chance):
    """A random move, weighted because uniform play hardly makes a dress."""
    moves = game.legal_moves()
    return chance.choices(moves, [WEIGHTS.get(move.split()[0], 1) for move in moves])[0]
