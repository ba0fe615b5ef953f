from statistics import mean

import pytest

import rokoko
from rokoko import Game, IllegalMove
from rokoko.game.game import state_of
from rokoko.game.pickling import snapshot
from tests.games import steps, varied_game
from tests.positions import position


def played(game, names, seed):
    bots = [rokoko.bot(name, seed=seed * 5 + seat) for seat, name in enumerate(names)]
    while not game.is_over:
        seat = game.to_move[0]
        game.play(bots[seat].choose(game, seat), seat)
    return game


def test_the_apprentice_beats_random_from_either_seat():
    lineups = [["apprentice", "random"], ["random", "apprentice"]]
    wins = [
        played(Game(2, seed), lineups[seed % 2], seed).winners == [seed % 2] for seed in range(200)
    ]
    assert mean(wins) >= 0.99


def test_three_apprentices_average_at_least_55_points():
    games = [played(Game(3, seed), ["apprentice"] * 3, seed) for seed in range(50)]
    assert mean(score["total"] for game in games for score in game.scores()) >= 55


def test_the_apprentice_buys_the_silk_that_its_dress_lacks():
    game = position(
        "a2", workshop=["d33", None, None], silk=["r31"], warehouse=[["r45"], ["r43"]], livres=5
    )
    assert rokoko.bot("apprentice", seed=1).choose(game, 0) == "buy r43"


@pytest.mark.parametrize("name", ["random", "apprentice"])
@pytest.mark.parametrize("seed", range(9))
def test_a_bot_moves_legally_from_what_its_seat_knows_and_leaves_the_game_alone(name, seed):
    game = varied_game(seed)
    for number, (seat, _) in enumerate(steps(game, seed)):
        before = snapshot(state_of(game))
        move = rokoko.bot(name, seed=number).choose(game, seat)
        assert move in game.legal_moves(seat)
        assert move == rokoko.bot(name, seed=number).choose(game.sample(seat, number), seat)
        assert snapshot(state_of(game)) == before


def test_bad_requests_are_named():
    with pytest.raises(ValueError, match='did you mean "apprentice"'):
        rokoko.bot("aprentice")
    with pytest.raises(ValueError, match="seconds must be more than 0"):
        rokoko.bot("random", seconds=0)
    with pytest.raises(IllegalMove, match="not this player's turn"):
        rokoko.bot("random").choose(position(), 1)
