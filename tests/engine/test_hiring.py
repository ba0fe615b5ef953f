import pytest

from tests.positions import me, play, position, refusal

OFFER = ["e01", "e03", "e04", "e05"]


@pytest.mark.parametrize(("offered", "price"), [(4, 5), (3, 3), (2, 1), (1, 0)])
def test_hiring_costs_by_the_cards_on_offer(offered, price):
    assert me(play(position("m1", hire=OFFER[:offered]), "hire e01"))["livres"] == 15 - price


def test_a_hired_card_joins_the_hand_where_all_know_it_to_be():
    game = play(position("m1", hire=OFFER), "hire e03")
    assert me(game)["hand"] == ["m2", "j1", "e03"]
    assert game.view(1)["players"][0]["known"] == ["e03"]
    assert game.view(1)["hire"] == ["e01", "e04", "e05"]


@pytest.mark.parametrize("card", ["j1", "a1"])
def test_only_a_master_hires(card):
    assert refusal(position(card, hire=OFFER), "hire e01") == "only a master can hire"


def test_a_hire_must_be_paid_in_full():
    assert refusal(position("m1", hire=OFFER, livres=3), "hire e01") == "needs 2 more livres"
