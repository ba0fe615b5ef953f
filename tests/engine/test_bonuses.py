import pytest

from rokoko.components import standard
from tests.positions import (
    STARTING_STAFF,
    bonus,
    changed_set,
    me,
    moves_of,
    play,
    position,
    refusal,
)

# Two yellow, a green, a red and a blue; two of them on master spaces.
RENTED = {0: ["hall1.1:d01", "hall1.2:d02", "hall1.3:d14", "hall2.1:d27", "hall2.4:d37"]}
FUNDED = {0: ["statue.1", "upper.1", "musician.1"]}
EXTRA = [f"e{number:02}" for number in range(1, 9)]


@pytest.mark.parametrize("card", [card.id for card in standard().employees if not card.crown])
def test_every_bonus_may_be_passed(card):
    assert play(bonus(card), "pass").to_move == [1]


@pytest.mark.parametrize(
    ("card", "livres", "prestige"),
    [
        *[("a2", 2, 0), ("e01", 1, 0), ("e07", 4, 0), ("e10", 0, 1), ("e11", 3, 0)],
        *[("e12", 0, 1), ("e17", 2, 1), ("e19", 5, 0), ("e20", 0, 1), ("e21", 0, 2)],
    ],
)
def test_collect_pays_for_each_full_group_counted(card, livres, prestige):
    player = me(play(bonus(card, rented=RENTED, funded=FUNDED, livres=0), "collect"))
    assert (player["livres"], player["prestige"]) == (livres, prestige)


@pytest.mark.parametrize(
    ("size", "livres"),
    [(4, 0), (5, 2), (6, 2), (7, 6), (8, 6), (9, 10), (10, 10), (11, 14), (14, 14)],
)
def test_staff_pays_by_its_size(size, livres):
    game = bonus("e14", staff=[*STARTING_STAFF, *EXTRA][: size - 1], livres=0)
    assert me(play(game, "collect"))["livres"] == livres


def test_ruling_a_deputed_card_still_counts_for_its_staff_bonus():
    game = position("e14", staff=[*STARTING_STAFF, "e01"], livres=0)
    assert me(play(game, "depute", "collect"))["livres"] == 4 + 6


def test_trim_is_one_yarn_or_one_lace_at_its_cost():
    player = me(play(bonus("j1"), "lace"))
    assert (player["livres"], player["yarn"], player["lace"]) == (14, 1, 2)
    assert me(play(bonus("e06", livres=0), "yarn"))["yarn"] == 2


def test_buy_is_one_more_purchase_at_the_usual_price():
    game = play(
        position("a1", warehouse=[["r01", "r02", "r03"]]), "buy r01", "keep", "buy r02", "keep"
    )
    assert (me(game)["livres"], game.to_move) == (15 - 2 - 1, [1])


def test_draw_takes_a_tile_from_the_pile():
    game = play(bonus("e03"), "draw")
    tile = game.view(None)["tile"]
    assert (me(game)["livres"], game.view(None)["piles"]["tiles"]) == (14, 48 - 9 - 1)
    assert me(play(game, "keep"))["silk"] == [tile]


def test_draw_needs_a_tile_in_the_pile_or_its_discards():
    components = changed_set(resources=standard().data()["resources"][:9])
    assert refusal(bonus("e05", components=components), "draw") == "no tile is left to draw"
    game = play(position("e05", components=components), "buy r01", "yarn", "draw")
    assert game.view(None)["tile"] == "r01"


def test_sew_waives_bales_of_one_colour_that_the_dress_needs():
    game = play(bonus("e08", workshop=["d07"], silk=["r01", "r08"]), "sew d07")
    assert moves_of(game, "waive") == {"yellow", "green"}
    assert play(game, "waive green").view(None)["owed"] == {"yellow": 2}


def test_only_a_waiver_that_leaves_the_rest_payable_may_be_named():
    game = bonus("e08", workshop=["d06", "d19", "d07"], silk=["r01"])
    assert moves_of(game, "sew") == {"d06", "d07"}
    assert refusal(game, "sew d19") == "needs 2 more green silk"
    assert play(game, "sew d07").legal_moves() == ["waive green"]


def test_a_dress_with_no_waived_colour_is_paid_in_full():
    assert play(bonus("e16", workshop=["d01"], silk=["r01"]), "sew d01").legal_moves() == [
        "pay r01"
    ]


def test_a_waiver_may_cover_all_the_silk():
    assert "sell" in play(bonus("e16", workshop=["d27"]), "sew d27", "waive red").legal_moves()


def test_a_dress_from_a_bonus_is_never_made_by_a_master():
    sewing_master = {"id": "x", "level": 1, "rank": "master", "bonus": {"kind": "sew"}}
    components = changed_set(employees=[sewing_master])
    game = bonus("x", components=components, workshop=["d05", "d01"], silk=["r01"])
    assert moves_of(game, "sew") == {"d01"}
    assert "hall1.2" not in moves_of(play(game, "sew d01", "pay r01"), "rent")


def test_fund_is_cheaper_but_never_below_nothing():
    assert me(play(bonus("e13", livres=13), "fund statue.1"))["livres"] == 0
    assert me(play(bonus("e24", livres=0), "fund musician.5"))["livres"] == 0
    assert refusal(position("e13", livres=13), "fund statue.1") == "needs 5 more livres"


def test_exchange_is_repeated_until_pass():
    game = play(bonus("e18", livres=9), "exchange", "exchange")
    assert (me(game)["livres"], me(game)["prestige"], game.legal_moves()) == (1, 2, ["pass"])


def test_donate_is_credited_tile_by_tile_with_an_odd_bale_carried():
    game, prestige = bonus("e22", silk=["r19", "r45", "r39", "r47"]), []
    for tile in ("r19", "r45", "r39", "r47"):
        prestige.append(me(play(game, f"donate {tile}"))["prestige"])
    assert prestige == [1, 2, 4, 5]
    assert (me(game)["silk"], game.legal_moves()) == ([], ["pass"])


def test_an_odd_bale_is_not_carried_past_the_turn():
    game = play(bonus("e22", hand=["e02"], silk=["r43", "r44"]), "donate r43", "pass")
    play(game, "use m1", "pass", "use m1", "pass", "use e02", "pass", "dismiss e22", "donate r44")
    assert me(game)["prestige"] == 0
