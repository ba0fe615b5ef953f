from rokoko import Game
from tests.positions import me, pass_round, play, position, refusal


def test_a_turn_is_a_card_an_action_and_the_bonus_and_then_the_card_is_discarded():
    game = play(position("j1"), "favour")
    assert (game.to_move, me(game)["discard"]) == ([0], [])
    play(game, "yarn")
    assert (game.to_move, me(game)["discard"]) == ([1], ["j1"])


def test_a_card_with_no_bonus_or_with_a_crown_has_no_bonus_step():
    assert play(position("m1"), "pass").to_move == [1]
    assert play(position("e26"), "pass").to_move == [1]


def test_a_step_with_a_single_legal_move_is_still_a_step():
    assert play(position("j1", livres=0), "pass").legal_moves() == ["pass"]


def test_turns_go_clockwise_skipping_empty_hands():
    game = pass_round(position(hand=["m1"]))
    users = [seat for seat, move in game.moves if move.startswith("use")]
    assert users == [0, 1, 2, 1, 2, 1, 2]


def test_only_a_card_in_the_hand_is_used_and_only_in_turn():
    game = position(hand=["m1"])
    assert refusal(game, "use m2") == "that card is not in the hand"
    assert refusal(game, "use m1", 1) == "it is not this player's turn"


def test_the_game_ends_after_seven_rounds():
    game = Game(2, 1)
    for _ in range(7):
        assert not game.is_over
        pass_round(game)
    assert (game.is_over, game.to_move, game.legal_moves()) == (True, [], [])
    assert refusal(game, "pass") == "the game is over"
