import pytest
from librt.vecs import vec

import rokoko
from rokoko import Game
from rokoko.bots.native.chances import lead, softmax
from rokoko.bots.native.endgame import turns_left
from rokoko.game.game import state_of


def last_turns(players, seed, turns):
    game, bot = Game(players, seed, "balanced"), rokoko.bot("journeyman", 1)
    while turns_left(state_of(game)) > turns or game.step != "use":
        game.play(bot.choose(game))
    return game


def is_forced(game, seat):
    """By every legal move, through the public interface alone."""
    if game.is_over:
        return game.winners == [seat]

    def outcomes():
        for move in game.legal_moves():
            trial = game.copy()
            trial.play(move)
            yield is_forced(trial, seat)

    return any(outcomes()) if game.to_move[0] == seat else all(outcomes())


def narrowest_win(game, seat):
    """Gives the seat the least prestige with which its win is forced."""
    player = state_of(game).players[seat]
    for other in state_of(game).players:
        other.prestige += 64
    low, high = 0, 160
    while high - low > 1:
        player.prestige = (low + high) // 2
        low, high = (low, player.prestige) if is_forced(game, seat) else (player.prestige, high)
    player.prestige = high


def in_sight(game):
    """No hand is secret, and nobody can hire or draw."""
    state = state_of(game)
    state.for_hire = state.tile_pile = state.tile_discards = 0
    for player in state.players:
        player.picked = 0
    return game


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (2, 2), (2, 3), (3, 5), (4, 6)])
def test_the_master_finds_the_narrowest_forced_win(players, seed):
    game = in_sight(last_turns(players, seed, 2))
    seat = game.to_move[0]
    narrowest_win(game, seat)
    best = rokoko.evaluate(game, seat, nodes=50_000, seed=1)["turns"][0]
    assert best["chance"] == 1
    if players == 2:
        worse = game.copy()
        state_of(worse).players[seat].prestige -= 1
        assert rokoko.evaluate(worse, seat, nodes=50_000, seed=1)["chances"][seat] == 0
    master = rokoko.bot("master", 1, nodes=50_000)
    while game.to_move == [seat]:
        game.play(master.choose(game))
    assert is_forced(game, seat)


def test_a_point_from_the_leader_is_worth_more_than_two_from_a_straggler():
    from_leader, from_last = vec[float]([10, 11, -21]), vec[float]([10, 12, -23])
    assert lead(from_leader, 0, 3.0) > lead(from_last, 0, 3.0)
    assert softmax(from_leader, 3.0)[0] > softmax(from_last, 3.0)[0]
