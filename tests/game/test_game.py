import copy
import json
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import rokoko
from rokoko import Game, IllegalMove
from rokoko.game.game import notation_of, state_of
from rokoko.game.pickling import snapshot
from tests.games import finished, steps, varied_game
from tests.positions import refusal


def everything(game):
    return snapshot(state_of(game)), game.moves


def test_a_seeded_game_is_the_same_alone_interleaved_and_in_a_new_process():
    alone = Game(4, 7)
    alone.playout(3)
    mixed, other = Game(4, 7), Game(4, 8)
    others = steps(other, 1)
    for seat, move in alone.moves:
        next(others, None)
        mixed.play(move, seat)
    assert everything(mixed) == everything(alone)
    code = "import rokoko; g = rokoko.Game(4, 7); g.playout(3); print(g.moves, g.scores())"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed == f"{alone.moves} {alone.scores()}\n"


def test_with_no_seed_a_long_secret_one_is_chosen():
    seeds = {Game().seed for _ in range(20)}
    assert len(seeds) == 20
    assert max(seeds).bit_length() > 64


def test_every_bit_and_the_sign_of_a_seed_matter():
    deals = {
        json.dumps(Game(3, seed).view(None)) for seed in (1, -1, 2**32 + 1, 2**64 + 1, 2**200 + 1)
    }
    assert len(deals) == 5


@pytest.mark.parametrize("seed", range(6))
def test_every_move_not_listed_is_refused_with_a_reason_and_changes_nothing(seed):
    game = varied_game(seed)
    for number, (seat, _) in enumerate(steps(game, seed)):
        if number % 3:
            continue
        before = everything(game)
        for move in set(notation_of(game).codes) - set(game.legal_moves(seat)):
            with pytest.raises(IllegalMove) as refused:
                game.play(move, seat)
            assert refused.value.reason["args"].get("n", 1) > 0
            assert refused.value.say("es") != refused.value.say("en")
        assert everything(game) == before
    assert everything(game.at(game.move_count)) == everything(game)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("", '"" is not a move'),
        ("dance \x1b[2J", '"dance \\x1b[2J" is not a move'),
        ("pick e99", '"pick e99" names no employee of this game'),
        ("Pick  M1", '"Pick  M1" is not a move; it is written “pick m1”'),
        ("pass", "hands are being chosen: pick a card first"),
    ],
)
def test_text_that_is_no_move_is_refused(move, why):
    assert refusal(Game(2, 1), move) == why


@pytest.mark.parametrize("seat", [-1, 2, 64, 10**30])
def test_a_seat_that_does_not_exist_has_no_moves_and_no_view(seat):
    game = Game(2, 1)
    assert game.legal_moves(seat) == []
    with pytest.raises(IllegalMove, match="there is no seat"):
        game.play("pick m1", seat)
    with pytest.raises(ValueError, match="there is no seat"):
        game.view(seat)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"players": 1}, "2 to 5 players, not 1"),
        ({"players": 6}, "2 to 5 players, not 6"),
        ({"warehouse": "old"}, "refresh, keep"),
        ({"seed": 10**78}, "at most 78 digits"),
    ],
)
def test_bad_options_are_named(options, why):
    with pytest.raises(ValueError, match=why):
        Game(**options)


def test_any_kind_of_integer_serves_as_a_seat_or_seed():
    class Index:
        def __index__(self):
            return 2

    game = Game(3, Index())
    game.play("pick m1", Index())
    assert game.events(0, Index()) == []
    assert (game.seed, game.view(Index())["players"][2]["hand"]) == (2, ["m1"])


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_is_equal_and_independent(duplicate):
    game = varied_game(8)
    for number, _ in enumerate(steps(game, 8)):
        if duplicate is Game.copy or number % 40 == 0:
            for original in (game, game.sample(0, 1)):
                before, twin = everything(original), duplicate(original)
                assert everything(twin) == before
                twin.playout(1)
                assert everything(original) == before


def test_errors_survive_pickling():
    with pytest.raises(rokoko.ComponentError) as refused:
        Game(components="no such file.toml")
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)


def test_a_playout_ends_the_game_in_place_and_counts_its_moves():
    game = finished(Game(3, 1)).at(50)
    assert game.playout(2) == game.move_count - 50 > 0
    assert (game.is_over, game.playout(2)) == (True, 0)


def test_a_playout_chooses_uniformly():
    game = Game(2, 1)
    for move in ["pick m1", "pick m2", "pick j1"] * 2 + ["use m1"]:
        game.play(move)
    legal, chosen = game.legal_moves(), Counter()
    for seed in range(100 * len(legal)):
        twin = game.copy()
        twin.playout(seed)
        chosen[twin.moves[7][1]] += 1
    assert set(chosen) == set(legal)
    assert 65 < min(chosen.values()) <= max(chosen.values()) < 135


def test_importing_loads_no_server_research_or_terminal_package():
    code = "import sys, rokoko; rokoko.Game(components='balanced').playout(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "rokoko" in loaded.split()
    heavy = {
        "fastapi",
        "sqlalchemy",
        "distributed",
        "numpy",
        "pydantic",
        "pyspiel",
        "pettingzoo",
        "typer",
        "rich",
    }
    assert not heavy & set(loaded.split())


def test_games_deep_in_a_search_tree_are_freed_without_a_crash():
    code = """
import rokoko
for _ in range(50):
    tree = None
    for seed in range(200):
        tree = [rokoko.Game(3, seed), tree]
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_set_may_be_given_as_the_data_that_a_game_gave():
    data = rokoko.Game().components.data()
    data["windows"][0] = 99
    assert rokoko.Game(components=data).components.data() == data
    with pytest.raises(rokoko.ComponentError, match="windows"):
        rokoko.Game(components=data | {"windows": "dear"})


def test_help_describes_the_methods_though_compiled():
    for name in ("legal_moves", "play", "sample", "view"):
        assert f"\n{name}(" in rokoko.Game.__doc__
