import pytest

from rokoko import Game
from tests.positions import STARTING_STAFF, me


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_player_starts_with_15_livres_a_yarn_a_lace_and_the_starting_staff(players):
    game = Game(players, 1)
    for seat in range(players):
        player = me(game, seat)
        assert (player["livres"], player["yarn"], player["lace"]) == (15, 1, 1)
        assert player["supply"] == player["staff"] == STARTING_STAFF
    assert (game.view(None)["start"], game.view(None)["round"]) == (0, 1)


@pytest.mark.parametrize(("players", "size"), [(2, 3), (3, 3), (4, 4), (5, 4)])
def test_the_board_is_the_one_for_that_number_of_players(players, size):
    assert [len(tiles) for tiles in Game(players, 1).view(None)["warehouse"]] == [size] * 3


def test_employees_are_shuffled_within_the_lowest_level():
    offers = {tuple(Game(3, seed).view(None)["hire"]) for seed in range(200)}
    assert len(offers) == 15  # Four of six.
    assert {card for offer in offers for card in offer} == {f"e0{n}" for n in range(1, 7)}


def test_any_tile_and_any_dress_may_come_first():
    views = [Game(3, seed).view(None) for seed in range(400)]
    assert len({view["workshop"][-1] for view in views}) == 42
    assert len({tile for view in views for tile in view["warehouse"][0]}) == 48
