"""Users' bots, good and bad."""

import os
import random
import time


class Whimsical:
    def choose(self, game, seat):
        print("thinking aloud")
        return random.choice(list(set(game.legal_moves(seat))))


class LateImporter:
    def __init__(self, seed):
        assert 0 <= seed < 2**32

    def choose(self, game, seat):
        import numpy as np

        return str(np.random.choice(game.legal_moves(seat)))


class Inspector:
    """Crashes if it is given more than its seat may know, or not the settings that it names."""

    def __init__(self, seed, nodes, seconds=2):
        assert (type(seed), nodes, seconds) == (int, 7, 2)

    def choose(self, game, seat):
        assert (game.seed, game.moves) == (None, [])
        move = game.legal_moves(seat)[0]
        game.playout(1)  # Its copy is its own to spoil.
        return move


class _GoodUntilRoundTwo:
    def choose(self, game, seat):
        return game.legal_moves(seat)[0] if game.view(seat)["round"] < 2 else self.misbehave()


class Raises(_GoodUntilRoundTwo):
    def misbehave(self):
        raise KeyError("\x1b[2J lost")


class Exits(_GoodUntilRoundTwo):
    def misbehave(self):
        os._exit(3)


class Stalls(_GoodUntilRoundTwo):
    def misbehave(self):
        time.sleep(3600)


class Cheats(_GoodUntilRoundTwo):
    def misbehave(self):
        return "fund statue.1"


class SaysNothing(_GoodUntilRoundTwo):
    def misbehave(self):
        return None


class CannotStart(_GoodUntilRoundTwo):
    def __init__(self):
        raise SystemExit("no weights")


class Tuned:
    def __init__(self, depth, Greed, bold, style, weights):
        assert (depth, Greed, bold, style, weights) == (3, 0.5, False, "wild", "my.pt")
        assert type(depth) is int

    def choose(self, game, seat):
        return game.legal_moves(seat)[0]


class Attentive:
    """Crashes unless the events add up to its purse, and keep the others' picks secret."""

    def choose(self, game, seat, events):
        gained = sum(event.get("livres", 0) for event in events if event["seat"] == seat)
        assert 15 + gained == game.view(seat)["players"][seat]["livres"]
        picks = [event for event in events if event["type"] == "pick"]
        assert all(("card" in event) == (event["seat"] == seat) for event in picks)
        return game.legal_moves(seat)[0]
