import pytest

from tests.positions import me, moves_of, play, position, refusal


def made(card="m1", **setting):
    """A dress of two yellow bales, paid for and ready to be sold or rented."""
    return play(position(card, workshop=["d01"], silk=["r01"], **setting), "sew d01", "pay r01")


def test_worked_case_a_thimble_dress_from_a_4_livre_window_loses_the_spare_red():
    game = position("m1", workshop=["d08", None, None, None], silk=["r01", "r19"])
    play(game, "sew d08", "pay r01", "pay r19")
    assert (me(game)["livres"], me(game)["lace"], me(game)["silk"]) == (11, 0, [])
    assert game.view(None)["workshop"] == [None] * 6
    assert game.view(None)["discards"]["tiles"] == ["r01", "r19"]


def test_an_apprentice_cannot_make_a_dress():
    game = position("a1", workshop=["d01"], silk=["r01"])
    assert refusal(game, "sew d01") == "an apprentice cannot make a dress"


def test_a_golden_thimble_needs_a_master():
    game = position("j1", workshop=["d05", "d01"], silk=["r01"])
    assert moves_of(game, "sew") == {"d01"}
    assert "golden thimble" in refusal(game, "sew d05")


@pytest.mark.parametrize(
    ("lacking", "why"),
    [
        ({"silk": ["r01"]}, "needs 2 more red silk"),
        ({"yarn": 0}, "needs 1 more yarn"),
        ({"lace": 0}, "needs 1 more lace"),
        ({"livres": 0}, "needs 1 more livre"),
    ],
)
def test_a_dress_needs_its_price_its_trim_and_its_silk(lacking, why):
    game = position("m1", workshop=["d34", None], **{"silk": ["r31"]} | lacking)
    assert refusal(game, "sew d34") == why


def test_each_tile_paid_must_supply_a_bale_still_owed():
    game = play(position("m1", workshop=["d07"], silk=["r01", "r02", "r08", "r25"]), "sew d07")
    assert moves_of(game, "pay") == {"r01", "r02", "r08"}
    assert play(game, "pay r01").legal_moves() == ["pay r08"]


def test_a_sold_dress_brings_its_livres_and_is_discarded():
    game = play(made(), "sell")
    assert me(game)["livres"] == 15 + 14
    assert "d01" in game.view(None)["discards"]["dresses"]


def test_a_rented_dress_goes_on_a_free_guest():
    game = made(rented={1: ["hall1.1"]})
    assert refusal(game, "rent hall1.1") == "that guest already has a dress"
    assert play(game, "rent hall1.4").view(None)["guests"]["hall1.4"] == {"seat": 0, "dress": "d01"}


def test_a_master_space_takes_any_dress_made_by_a_master_and_no_other():
    assert "hall1.2" in moves_of(made("m1"), "rent")
    assert "made by a master" in refusal(made("j1"), "rent hall1.2")


@pytest.mark.parametrize(
    ("space", "reward", "amount"),
    [("hall5.1", "livres", 18), ("hall2.4", "yarn", 2), ("hall3.1", "lace", 2)],
)
def test_a_guest_space_gives_its_reward_at_once(space, reward, amount):
    assert me(play(made(), f"rent {space}"))[reward] == amount


def test_a_tile_reward_is_any_tile_at_no_cost_with_no_pass():
    game = play(made("j1", livres=0, warehouse=[["r02", "r03", "r04"], ["r05"]]), "rent hall4.1")
    assert set(game.legal_moves()) == {"buy r02", "buy r03", "buy r04", "buy r05"}
    play(game, "buy r02", "keep")
    assert (me(game)["livres"], me(game)["silk"], game.view(0)["step"]) == (0, ["r02"], "bonus")


def test_a_tile_reward_is_left_out_if_the_warehouse_is_empty():
    assert play(made(warehouse=[]), "rent hall4.1").to_move == [1]
