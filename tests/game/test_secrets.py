"""Views, events and samples hold only what their seat may know."""

import json
import pickle
from collections import Counter
from itertools import permutations

import pytest

from rokoko import Game, RecordError
from rokoko.game.offers import offers
from rokoko.game.standings import standings
from tests.games import steps, varied_game
from tests.positions import STARTING_STAFF, me, pass_round, play, position


def test_whichever_cards_one_player_picks_everyone_else_sees_the_same():
    seen = set()
    for cards in permutations(STARTING_STAFF, 3):
        game, story = Game(3, 1), []
        moves = [(1, f"pick {card}") for card in cards]
        moves += [(seat, f"pick {card}") for seat in (0, 2) for card in ("m1", "j1", "a1")]
        for seat, move in [*moves, (0, "use m1"), (0, "favour")]:
            game.play(move, seat)
            for viewer in (0, 2, None):
                story += [game.view(viewer), game.events(viewer), standings(game)]
                story += [offers(game, 0), pickle.dumps(game.sample(viewer, 5)).hex()]
        seen.add(json.dumps(story))
    assert len(seen) == 1


@pytest.mark.parametrize("seed", range(9))
def test_a_sample_looks_the_same_to_its_seat_and_follows_from_that_alone(seed):
    game = varied_game(seed)
    for number, (mover, _) in enumerate(steps(game, seed)):
        seat = [mover, (mover + 1) % game.players, None][number % 3]
        world = game.sample(seat, number)
        assert (world.view(seat), world.scores()) == (game.view(seat), game.scores())
        if seat is not None:
            assert offers(world, seat) == offers(game, seat)
        assert pickle.dumps(world.sample(seat, 1)) == pickle.dumps(game.sample(seat, 1))


def test_a_view_is_plain_json_and_shows_only_the_own_hand():
    view = position().view(1)
    assert json.loads(json.dumps(view)) == view
    assert [player["hand"] for player in view["players"]] == [None, ["m1", "m2", "j1"], None]
    assert [player["supply"] for player in view["players"]] == [None, ["a1", "a2"], None]
    assert [player["hand_size"] for player in view["players"]] == [3, 3, 3]


def test_a_sample_deals_every_possible_hand_about_equally_often():
    game = position()
    hands = Counter(tuple(me(game.sample(1, seed))["hand"]) for seed in range(1000))
    assert len(hands) == 10
    assert 65 < min(hands.values()) <= max(hands.values()) < 135


def test_a_sample_keeps_hired_cards_and_those_taken_with_no_move_in_the_hand():
    hired = play(position("m1", hire=["e01"]), "hire e01")
    assert all("e01" in me(hired.sample(1, seed))["hand"] for seed in range(50))
    taken = play(pass_round(position()), "pick m1")
    hands = {tuple(me(taken.sample(1, seed))["hand"]) for seed in range(50)}
    assert hands == {(card, "a1", "a2") for card in ("m1", "m2", "j1")}


@pytest.mark.parametrize("display", ["hire", "warehouse", "workshop"])
def test_a_sample_deals_each_pile_anew(display):
    game = Game(2, 1)
    assert len({str(pass_round(game.sample(0, seed)).view(0)[display]) for seed in range(30)}) > 3


def test_a_sample_carries_neither_the_seed_nor_the_picks():
    world = play(Game(2, 123456789), "pick m1").sample(1, 1)
    assert (world.seed, world.moves, world.events(0)) == (None, [], [])
    with pytest.raises(RecordError, match="sampled game has no record"):
        world.record()
