from rokoko import Game
from tests.positions import STARTING_STAFF, me, moves_of, pass_round, play, position, refusal


def test_all_players_pick_at_the_same_time_in_any_order():
    game = Game(3, 1)
    for card in ("a1", "a2", "j1"):
        assert game.to_move == [0, 1, 2]
        game.play(f"pick {card}", 1)
    assert (game.to_move, game.legal_moves(1)) == ([0, 2], [])
    assert refusal(game, "pick m1", 1) == "this player has no card left to pick"


def test_a_card_is_picked_only_from_the_supply():
    assert refusal(play(Game(2, 1), "pick m1"), "pick m1") == "that card is not in the supply"


def test_a_short_supply_goes_to_the_hand_and_the_discards_become_the_supply():
    game = pass_round(position(hand=["m1", "m2", "j1"]))
    assert (me(game)["hand"], me(game)["discard"]) == (["a1", "a2"], [])
    assert moves_of(game, "pick") == {"m1", "m2", "j1"}
    assert 0 not in play(game, "pick j1").to_move


def test_a_supply_of_exactly_three_leaves_the_discards_where_they_are():
    game = pass_round(position(staff=[*STARTING_STAFF, "e01"]))
    assert 0 not in game.to_move
    assert (me(game)["hand"], me(game)["discard"]) == (["a1", "a2", "e01"], ["m1", "m2", "j1"])
    assert len(moves_of(pass_round(game), "pick")) == 6


def test_a_supply_of_four_is_picked_from():
    game = pass_round(position(staff=[*STARTING_STAFF, "e01", "e03"]))
    assert (me(game)["hand"], moves_of(game, "pick")) == ([], {"a1", "a2", "e01", "e03"})
