"""A bot of your own, for the arena:

rokoko arena examples/greedy_bot.py:Greedy random --games 20
"""

import random


class Greedy:
    """Plays the move after which random games end best for it."""

    # The arena passes whichever of `seed`, `seconds` and `nodes` the constructor names.
    def __init__(self, seed=None, nodes=10):
        self.chance = random.Random(seed)
        self.playouts = nodes

    def choose(self, game, seat):
        """`game` is a sample: all that this seat cannot see has been dealt anew."""
        moves = game.legal_moves(seat)
        if len(moves) == 1:
            return moves[0]
        seeds = [self.chance.getrandbits(64) for _ in range(self.playouts)]
        return max(moves, key=lambda move: sum(lead(game, seat, move, seed) for seed in seeds))


def lead(game, seat, move, seed):
    world = game.sample(seat, seed)
    world.play(move, seat)
    world.playout(seed)
    totals = [score["total"] for score in world.scores()]
    return totals.pop(seat) - max(totals)
