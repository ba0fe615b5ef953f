import pytest

from tests.positions import me, play, position, refusal


@pytest.mark.parametrize(("card", "livres"), [("m1", 10), ("j1", 7), ("a1", 4)])
def test_deputing_pays_by_rank_and_the_card_leaves_the_game(card, livres):
    player = me(play(position(card), "depute"))
    assert player["livres"] == 15 + livres
    assert card not in player["staff"]


def test_the_bonus_still_follows_and_the_card_is_not_discarded():
    player = me(play(position("a2"), "depute", "collect"))
    assert (player["livres"], player["discard"]) == (15 + 4 + 2, [])


def test_four_cards_must_remain():
    game = position("m1", staff=["m1", "m2", "j1", "a1"])
    assert refusal(game, "depute") == "at least 4 employees must remain in the staff"
