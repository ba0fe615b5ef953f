import pytest

from tests.positions import part, position


def halls(*guests, funded=None):
    """Each seat's guests in hall 5, which scores 5 and 2; spaces 3 and 4 are for masters."""
    rented = {seat: [f"hall5.{n}" for n in spaces] for seat, spaces in enumerate(guests)}
    return part(position(players=len(guests), rented=rented, funded=funded), "halls")


def test_worked_case_a_master_space_breaks_a_tie():
    assert part(position(rented={0: ["hall1.2"], 1: ["hall1.1"]}), "halls") == [3, 1, 0]


def test_more_dresses_beat_master_spaces():
    assert halls([1, 2, 5], [3, 4], [6]) == [5, 2, 0]


def test_the_musician_breaks_a_tie_only_after_master_spaces():
    assert halls([1], [2], [], funded={1: ["musician.5"]}) == [2, 5, 0]
    assert halls([3], [2], [], funded={1: ["musician.5"]}) == [5, 2, 0]


def test_a_musician_with_no_dress_has_no_place():
    assert halls([1], [], [], funded={1: ["musician.5"]}) == [5, 0, 0]


def test_players_level_for_first_all_score_it_and_nobody_is_second():
    assert halls([1, 3], [2, 4], [5]) == [5, 5, 0]


def test_ruling_players_level_for_second_all_score_it():
    assert halls([1, 2], [5], [6]) == [5, 2, 2]


def test_with_two_players_there_is_no_second_place():
    assert halls([1, 2], [5]) == [5, 0]
    game = position(players=2, funded={0: ["fireworks.1"], 1: ["fireworks.2"]})
    assert part(game, "fireworks") == [0, 6]


def test_the_large_board_has_its_own_figures():
    assert halls([1, 2], [3], [], []) == [6, 3, 0, 0]


@pytest.mark.parametrize(
    ("spaces", "points"),
    [
        ([[1, 2], [5], [4]], [6, 2, 0]),
        ([[2, 3], [1, 4], [5]], [2, 6, 0]),
        ([[1], [], []], [6, 0, 0]),
    ],
)
def test_fireworks_rank_by_spaces_and_then_by_the_rightmost(spaces, points):
    funded = {seat: [f"fireworks.{n}" for n in own] for seat, own in enumerate(spaces)}
    assert part(position(funded=funded), "fireworks") == points
