import pytest

from rokoko import Game
from tests.games import finished, varied_game
from tests.positions import pass_round, play, position


def told(game, *moves):
    """A sample starts its history at the position, so its events are those of `moves`."""
    return play(game.sample(0, 1), *moves).events(0)


def test_a_dress_is_told_step_by_step_with_what_was_paid_and_gained():
    rented = {0: ["hall1.1", "hall2.2", "hall3.2", "hall4.2"]}
    game = position("m1", workshop=["d40", None], silk=["r39"], rented=rented)
    assert told(game, "sew d40", "pay r39", "rent hall5.1") == [
        {"at": 1, "type": "sew", "seat": 0, "dress": "d40", "livres": -1, "yarn": -1},
        {"at": 2, "type": "pay", "seat": 0, "dress": "d40", "tile": "r39"},
        {"at": 3, "type": "rent", "seat": 0, "dress": "d40", "space": "hall5.1", "livres": 3},
        {"at": 3, "type": "all_halls", "seat": 0, "points": 5},
    ]


def test_a_bonus_names_its_card():
    assert told(position("a2"), "depute", "collect") == [
        {"at": 1, "type": "depute", "seat": 0, "card": "a2", "livres": 4},
        {"at": 2, "type": "collect", "seat": 0, "bonus": "a2", "livres": 2},
    ]


def test_the_last_move_of_a_round_brings_income_and_the_next_round():
    game = pass_round(Game(2, 1))
    events = game.events(None, since=game.move_count - 1)
    assert [(event["type"], event["seat"]) for event in events] == [
        *[("pass", 1), ("income", 0), ("income", 1), ("round", 0)]
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_move_is_told_and_the_changes_add_up_to_each_purse(seed):
    game = finished(varied_game(seed), seed)
    events = game.events()
    assert {event["at"] for event in events} == set(range(game.move_count + 1))
    assert (events[0]["type"], events[-1]["type"]) == ("round", "over")
    for seat, player in enumerate(game.view(None)["players"]):
        for name, start in {"livres": 15, "yarn": 1, "lace": 1, "prestige": 0}.items():
            changes = [event.get(name, 0) for event in events if event["seat"] == seat]
            assert start + sum(changes) == player[name]
