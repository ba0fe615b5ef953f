import pytest

from tests.positions import me, moves_of, play, position, refusal

WAREHOUSE = [["r01", "r02", "r03"], ["r04", "r05"], ["r17"]]


@pytest.mark.parametrize(("tile", "price"), [("r01", 2), ("r04", 1), ("r17", 0)])
def test_a_tile_costs_by_the_tiles_in_its_segment(tile, price):
    assert me(play(position("a2", warehouse=WAREHOUSE), f"buy {tile}"))["livres"] == 15 - price


def test_four_tiles_cost_no_more_than_three():
    game = position("a2", players=4, warehouse=[["r01", "r02", "r03", "r04"]])
    assert me(play(game, "buy r01"))["livres"] == 13


def test_a_tile_that_cannot_be_paid_for_is_barred():
    game = position("a2", warehouse=WAREHOUSE, livres=1)
    assert moves_of(game, "buy") == {"r04", "r05", "r17"}
    assert refusal(game, "buy r01") == "needs 1 more livre"


@pytest.mark.parametrize(
    ("tile", "uses"),
    [("r01", {"yarn"}), ("r02", {"lace"}), ("r03", {"yarn", "lace"}), ("r17", {"both"})],
)
def test_a_tile_is_kept_or_traded_as_its_lower_half_says(tile, uses):
    game = play(position("m1", warehouse=WAREHOUSE), f"buy {tile}")
    assert game.view(None)["tile"] == tile
    assert set(game.legal_moves()) == {"keep"} | uses


def test_a_kept_tile_is_silk_for_good():
    player = me(play(position("m1", warehouse=WAREHOUSE), "buy r17", "keep"))
    assert (player["silk"], player["yarn"], player["lace"]) == (["r17"], 1, 1)


@pytest.mark.parametrize(
    ("tile", "use", "trim"),
    [("r03", "yarn", (2, 1)), ("r03", "lace", (1, 2)), ("r17", "both", (2, 2))],
)
def test_a_traded_tile_is_discarded(tile, use, trim):
    game = play(position("m1", warehouse=WAREHOUSE), f"buy {tile}", use)
    assert (me(game)["yarn"], me(game)["lace"]) == trim
    assert (me(game)["silk"], game.view(None)["discards"]["tiles"]) == ([], [tile])
