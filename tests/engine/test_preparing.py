from rokoko import Game
from rokoko.components import standard
from tests.positions import changed_set, pass_round, pick_hands, play, position


def test_whoever_holds_the_favour_starts_the_next_round_and_returns_it():
    game = play(position("m1"), "pass", "use m1", "favour")
    view = pick_hands(pass_round(game)).view(None)
    assert (view["start"], view["to_move"], view["favour"]) == (1, [1], None)


def test_with_no_favour_taken_the_start_player_stays():
    game = pass_round(play(position("m1"), "pass", "use m1", "favour"))
    assert pass_round(game).view(None)["start"] == 1


def test_four_new_employees_come_each_round_lowest_level_first():
    game, offered = Game(2, 5), []
    while not game.is_over:
        offered += game.view(None)["hire"]
        pass_round(game)
    levels = {card.id: card.level for card in standard().employees}
    assert sorted(offered) == sorted(levels)
    assert [levels[card] for card in offered] == sorted(levels.values())


def test_tiles_left_in_the_warehouse_are_discarded():
    game = Game(3, 1)
    left = sorted(tile for tiles in game.view(None)["warehouse"] for tile in tiles)
    view = pass_round(game).view(None)
    assert view["discards"]["tiles"] == left
    assert [len(tiles) for tiles in view["warehouse"]] == [3, 3, 3]


def test_with_the_keep_option_tiles_stay_and_only_gaps_are_filled():
    game = pick_hands(Game(3, 1, warehouse="keep"))
    (bought, *first), second, third = game.view(None)["warehouse"]
    after = pass_round(play(game, "use m1", f"buy {bought}", "keep")).view(None)["warehouse"]
    assert after[1:] == [second, third]
    assert len(after[0]) == 3
    assert set(first) < set(after[0])


def test_the_two_rightmost_windows_are_cleared_and_the_rest_slide_right_in_order():
    game = position(workshop=["d01", None, "d02", "d03", None, "d04"])
    view = pass_round(game).view(None)
    assert view["workshop"][3:] == ["d01", "d02", "d03"]
    assert None not in view["workshop"]
    assert "d04" in view["discards"]["dresses"]


def test_too_few_dresses_fill_the_windows_from_the_right_discards_included():
    game = Game(2, 1, changed_set(dresses=standard().data()["dresses"][:3]))
    before = game.view(None)["workshop"]
    after = pass_round(game).view(None)["workshop"]
    assert before[:3] == after[:3] == [None] * 3
    assert after[5] == before[3]
    assert set(after[3:5]) == set(before[4:])


def test_too_few_tiles_fill_the_segments_first_to_last():
    game = Game(2, 1, changed_set(resources=standard().data()["resources"][:4]))
    assert [len(tiles) for tiles in game.view(None)["warehouse"]] == [3, 1, 0]


def test_discards_are_shuffled_in_only_once_the_pile_is_empty():
    game = Game(2, 1, changed_set(resources=standard().data()["resources"][:11]))
    dealt = {tile for tiles in game.view(None)["warehouse"] for tile in tiles}
    view = pass_round(game).view(None)
    assert len(set(view["warehouse"][0]) - dealt) == 2
    assert (view["piles"]["tiles"], view["discards"]["tiles"]) == (2, [])
