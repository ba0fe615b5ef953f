import pytest

from tests.positions import STARTING_STAFF, bonus, me, moves_of, play, position, refusal


def test_any_card_of_the_staff_may_be_dismissed_wherever_it_is():
    game = play(position("m1", hand=["m2", "e09"]), "pass", "use m1", "pass", "use m1", "pass")
    play(game, "use e09", "pass")
    assert moves_of(game, "dismiss") == {*STARTING_STAFF, "e09"}
    for card, place in [("m1", "discard"), ("m2", "hand"), ("a1", "supply")]:
        assert card in me(game)[place]
        after = me(play(game.copy(), f"dismiss {card}"))
        assert card not in after[place] + after["staff"]


@pytest.mark.parametrize(("card", "livres"), [("m1", 8), ("j1", 5), ("a2", 2)])
def test_dismissing_pays_by_rank_if_the_bonus_says_so(card, livres):
    game = play(bonus("e09", livres=0), f"dismiss {card}")
    assert (me(game)["livres"], game.to_move) == (livres, [1])


def test_with_use_bonus_the_dismissed_card_has_its_bonus_step():
    assert me(play(bonus("e02", livres=0), "dismiss a2", "collect"))["livres"] == 2


@pytest.mark.parametrize("card", ["m1", "e26"])
def test_a_dismissed_card_with_no_bonus_or_a_crown_has_none(card):
    assert play(bonus("e02", staff=[*STARTING_STAFF, "e26"]), f"dismiss {card}").to_move == [1]


def test_ruling_the_card_in_play_may_name_itself_and_is_treated_like_any_other():
    game = play(bonus("e02"), "dismiss e02")
    assert moves_of(game, "dismiss") == set(STARTING_STAFF)
    assert me(play(game, "dismiss m1"))["discard"] == []


def test_a_deputed_card_cannot_be_dismissed():
    assert moves_of(play(position("e09"), "depute"), "dismiss") == set(STARTING_STAFF)


def test_ruling_a_deputed_card_does_not_count_toward_the_four_that_must_remain():
    game = play(position("e09", staff=["m1", "m2", "j1", "a1"]), "depute")
    assert "must remain" in refusal(game, "dismiss a1")


def test_ruling_cards_deputed_and_dismissed_this_turn_count_for_a_staff_bonus():
    game = position("e02", staff=[*STARTING_STAFF, "e14"], livres=0)
    assert me(play(game, "depute", "dismiss e14", "collect"))["livres"] == 10 + 6
