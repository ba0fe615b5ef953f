import pytest

from rokoko.game.offers import cheapest_payment, loses_last_master, offers
from rokoko.game.standings import standings
from rokoko.game.turns import automatic_move
from tests.games import steps, varied_game
from tests.positions import bonus, play, position


def offer(game, move):
    return next(offer for offer in offers(game, 0) if offer["move"] == move)


def test_an_offer_has_its_price_and_what_it_adds_to_the_score():
    fireworks = offer(position("a1", livres=25), "fund fireworks.2")
    assert (fireworks["livres"], fireworks["worth"]) == (-13, 6 + 1 - 1)


def test_a_barred_move_has_its_reason():
    barred = offer(position("a1"), "fund statue.1")
    assert barred == {"move": "fund statue.1", "reason": {"key": "needs_livres", "args": {"n": 3}}}


def test_the_last_offer_of_a_round_does_not_count_the_income():
    game = position("m1", players=2, hand=["m1", "m2", "j1", "a1", "a2"])
    play(game, "favour", "use m1", "pass", "use a1", "pass", "pass", "use m2", "pass")
    play(
        game, "use a2", "pass", "pass", "use j1", "pass", "pass", "use j1", "pass", "pass", "use m2"
    )
    assert (offer(game, "pass")["livres"], offer(game, "pass")["worth"]) == (0, 0)


@pytest.mark.parametrize("seed", range(6))
def test_the_offers_with_no_reason_are_the_legal_moves_and_a_proposed_payment_pays(seed):
    game = varied_game(seed)
    for seat, _ in steps(game, seed):
        legal = {offer["move"] for offer in offers(game, seat) if "reason" not in offer}
        assert legal == set(game.legal_moves(seat))
        if game.view(seat)["step"] == "pay":
            assert play(game.copy(), *cheapest_payment(game)).view(seat)["step"] == "place"


def test_the_cheapest_payment_wastes_least_and_spares_scarce_colours():
    game = play(position("m1", workshop=["d06"], silk=["r01", "r02", "r40", "r43"]), "sew d06")
    assert cheapest_payment(game) == ["pay r01", "pay r43"]
    assert cheapest_payment(position()) == []


def test_forced_steps_and_plain_gains_are_automatic():
    assert automatic_move(bonus("j1", livres=0), 0) == "pass"
    assert automatic_move(bonus("a2"), 0) == "collect"
    assert automatic_move(bonus("j1"), 0) is None


def test_losing_the_last_master_is_noticed():
    staff = ["m1", "j1", "a1", "a2", "e09"]
    assert loses_last_master(position("m1", staff=staff, hand=["j1"]), 0, "depute")
    assert loses_last_master(bonus("e09", staff=staff, hand=["j1"]), 0, "dismiss m1")
    assert not loses_last_master(position("m1"), 0, "depute")


def test_standings_name_the_leaders_and_the_dresses_that_rise():
    game = position(
        rented={0: ["hall1.1:d01", "hall1.4:d39"], 2: ["hall1.2"]}, funded={0: ["fireworks.4"]}
    )
    now = standings(game)
    assert now["halls"][0] == {"first": [0], "second": [2]}
    assert now["terrace"] == [
        {"seat": 0, "space": "fireworks.4", "guest": "hall1.4", "dress": "d39", "multiplier": 3}
    ]
    assert now["card_gains"][0]["a2"] == {"livres": 2, "prestige": 0}
