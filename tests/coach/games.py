"""Games for the coach to look at."""

import rokoko
from rokoko.game.records import from_record


def played(players, seed, until=lambda game: game.is_over, level="apprentice", **options):
    """A game of bots, stopped at the first position that `until` accepts."""
    game, bot = rokoko.Game(players=players, seed=seed, **options), rokoko.bot(level, seed=seed)
    while not until(game):
        seat = game.to_move[0]
        game.play(bot.choose(game, seat), seat)
    return game


def idle_game(players=2, seed=5):
    """Nobody does anything, so a review takes a second look at nearly every turn."""
    game = rokoko.Game(players=players, seed=seed)
    while not game.is_over:
        legal = game.legal_moves()
        game.play("pass" if "pass" in legal else legal[0])
    return game


def after(*moves, players=3, seed=7):
    record = rokoko.Game(players=players, seed=seed).record()
    return from_record(record | {"moves": [list(move) for move in moves]})
