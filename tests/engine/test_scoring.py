import pytest

from tests.positions import STARTING_STAFF, part, pass_round, play, position

KINGS_HALL = ["hall1.1:d01", "hall1.2:d39", "hall1.3:d29"]  # 2, 4 and 3 prestige.


def test_the_parts_come_in_the_order_of_the_rules():
    assert list(position().scores()[0]) == [
        *("tokens", "livres", "employees", "favour", "halls", "fireworks", "terrace"),
        *("statues", "dresses", "decorations", "all_halls", "total"),
    ]


def test_tokens_livres_dresses_and_decorations_score_what_they_show():
    game = position(
        prestige=7, livres=29, rented={0: KINGS_HALL}, funded={0: ["musician.2", "upper.1"]}
    )
    points = {name: points for name, points in game.scores()[0].items() if points}
    assert points == {
        "tokens": 7,
        "livres": 2,
        "halls": 3,
        "dresses": 9,
        "decorations": 4,
        "total": 25,
    }


@pytest.mark.parametrize(("crown", "points"), [("e25", 2), ("e26", 6), ("e27", 3), ("e28", 2)])
def test_each_crown_in_the_staff_scores_its_bonus(crown, points):
    game = position(staff=[*STARTING_STAFF, crown], yarn=3, lace=2, rented={0: KINGS_HALL})
    assert part(game, "employees") == [points, 0, 0]


def test_a_crown_in_play_scores_and_a_deputed_one_does_not():
    game = position("e26")
    assert part(game, "employees")[0] == 3
    assert part(play(game, "depute"), "employees")[0] == 0


def test_the_favour_scores_for_its_holder_and_at_the_end_for_round_seven():
    early = play(position("m1", round=6), "favour")
    assert part(early, "favour") == [3, 0, 0]
    assert part(pass_round(pass_round(early)), "favour") == [0, 0, 0]
    assert part(pass_round(play(position("m1", round=7), "favour")), "favour") == [3, 0, 0]


def test_the_best_dress_goes_to_the_best_multiplier():
    game = position(rented={0: KINGS_HALL}, funded={0: ["fireworks.1", "fireworks.4"]})
    assert part(game, "terrace")[0] == 4 * 2 + 3 * 1


def test_only_the_kings_hall_rises_to_the_terrace():
    rented = {0: ["hall1.1:d01", "hall2.1:d39"]}
    assert (
        part(position(rented=rented, funded={0: ["fireworks.1", "fireworks.4"]}), "terrace")[0] == 4
    )


def test_worked_case_two_statues_with_sets_of_four_and_two_colours():
    dresses = ["d01", "d02", "d03", "d14", "d15", "d27", "d37"]
    spaces = ["hall1.1", *(f"hall5.{n}" for n in range(1, 7))]
    rented = {0: [f"{space}:{dress}" for space, dress in zip(spaces, dresses, strict=True)]}
    game = position(rented=rented, funded={0: ["statue.1", "statue.2", "fireworks.1"]})
    assert part(game, "statues")[0] == 8 + 4


@pytest.mark.parametrize(
    ("purse", "winners"),
    [
        ({"livres": 5, "prestige": 2}, [0]),
        ({"livres": 16}, [0]),
        ({"livres": 14, "prestige": 1}, [0]),
        ({"livres": 15}, [0, 1]),
        ({"livres": 5, "prestige": 1}, [0, 1]),
        ({"livres": 6, "prestige": 1}, [0]),
        ({"livres": 14}, [1]),
    ],
)
def test_the_highest_total_wins_then_the_livres_left_after_the_tens(purse, winners):
    game = position(players=2, round=7, **purse)
    assert game.winners == []
    assert pass_round(game).winners == winners


def test_scoring_changes_nothing():
    game = position(livres=29, rented={0: KINGS_HALL}, funded={0: ["fireworks.1"]})
    view, scores = game.view(0), game.scores()
    assert (game.view(0), game.scores()) == (view, scores)
