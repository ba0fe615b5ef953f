import pytest

from rokoko import Game
from rokoko.game.turns import take_turn, turn_name, turns_of


def first_move(game, seat):
    return game.legal_moves(seat)[0]


@pytest.mark.parametrize("players", [2, 5])
def test_turns_taken_are_the_turns_found_and_each_has_its_own_name(players):
    game, taken, names = Game(players, 3), [], set()
    while not game.is_over:
        seat = game.to_move[-1]
        assert (game.round, game.step) == (game.view()["round"], game.view()["step"])
        assert game.step in ("pick", "use")
        names.add((seat, turn_name(game, seat)))
        taken.append((seat, tuple(take_turn(game, seat, first_move))))
    assert taken == [(turn.seat, turn.moves) for turn in turns_of(game)]
    assert len(names) == len(taken)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game(seed=7.0),
        lambda: Game(seed="7"),
        lambda: Game(players=2.0),
        lambda: Game(warehouse=None),
        lambda: Game().view(0.0),
        lambda: Game().legal_moves("0"),
        lambda: Game().play(["pick m1"]),
        lambda: Game().at(0.5),
        lambda: Game().events(since=None),
        lambda: Game().playout(1.5),
    ],
)
def test_a_value_of_the_wrong_type_is_a_value_error(call):
    with pytest.raises(ValueError, match=r"expected|move"):
        call()
