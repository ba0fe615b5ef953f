from rokoko.components import standard
from tests.positions import changed_set, me, moves_of, part, play, position, refusal

FOUR_HALLS = ["hall1.1", "hall2.2", "hall3.2", "hall4.2"]


def test_anyone_pays_a_free_space_and_owns_it():
    game = play(position("a1"), "fund fireworks.2")
    assert (me(game)["livres"], game.view(None)["decorations"]) == (2, {"fireworks.2": 0})


def test_a_space_is_funded_once_and_paid_in_full():
    game = position("a1", funded={1: ["musician.5"]})
    assert refusal(game, "fund musician.5") == "that decoration is already funded"
    assert refusal(game, "fund statue.1") == "needs 3 more livres"
    assert "musician.1" in moves_of(game, "fund")


def test_a_player_has_at_most_one_space_in_each_fountain_row():
    game = position("a1", funded={0: ["upper.1"]})
    assert "each fountain row" in refusal(game, "fund upper.2")
    assert "lower.1" in moves_of(game, "fund")
    assert "lower.2" not in moves_of(position("a1", funded={0: ["lower.1"]}), "fund")


def test_a_dress_in_the_fifth_hall_takes_the_best_all_halls_space():
    game = position("m1", rented={0: FOUR_HALLS}, workshop=["d39"], silk=["r39"])
    assert part(play(game, "sew d39", "pay r39", "rent hall5.2"), "all_halls") == [5, 0, 0]


def test_a_musician_counts_and_the_next_player_gets_the_next_space():
    others = ["hall1.2", "hall2.1", "hall3.1", "hall5.2"]
    game = position("m1", rented={0: FOUR_HALLS, 1: others})
    assert part(play(game, "fund musician.5", "use m1", "fund musician.4"), "all_halls") == [
        5,
        3,
        0,
    ]


def test_all_halls_is_taken_once_and_is_not_a_decoration():
    game = position("e13", rented={0: FOUR_HALLS}, funded={0: ["upper.1"]})
    play(game, "fund musician.5", "fund musician.4")
    assert (part(game, "all_halls"), me(game)["income"]) == ([5, 0, 0], 5 + 3)


def with_all_halls(spaces):
    components = changed_set(boards=[standard().data()["boards"][0] | {"all_halls": spaces}])
    return play(position("m1", components=components, rented={0: FOUR_HALLS}), "fund musician.5")


def test_the_best_all_halls_space_is_taken_wherever_it_is_listed_if_any_is_left():
    assert part(with_all_halls([1, 7]), "all_halls") == [7, 0, 0]
    assert part(with_all_halls([]), "all_halls") == [0, 0, 0]
