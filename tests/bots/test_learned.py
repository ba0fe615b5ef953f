import pickle
from collections import Counter
from importlib import resources
from statistics import mean

import numpy as np
import pytest

import rokoko
from rokoko import Game
from rokoko.bots.learned import share_of_turn
from rokoko.components import standard, validate_components
from rokoko.errors import InputError
from rokoko.game.game import state_of
from rokoko.game.pickling import snapshot
from rokoko.lab.training.checkpoint import signature
from rokoko.lab.training.model import Model
from tests.bots.test_simple import played
from tests.games import made_up_set, steps, varied_game
from tests.positions import position

LEVELS = ["level2", "journeyman", "master"]


def turn_of(bot, game):
    moves = []
    while not moves or game.view(0)["card"]:
        moves.append(bot.choose(game, 0))
        game.play(moves[-1], 0)
    return moves


def first_bots_margin(games, first, others):
    margins = []
    for number, game in enumerate(games):
        seat = number % game.players
        while not game.is_over:
            game.play((first if game.to_move[0] == seat else others).choose(game))
        totals = [score["total"] for score in game.scores()]
        margins.append(totals.pop(seat) - mean(totals))
    return mean(margins)


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("seed", range(9))
def test_dealing_the_hidden_things_anew_never_changes_the_move(name, seed):
    game = varied_game(seed)
    for number, (seat, _) in enumerate(steps(game, seed)):
        if number % 4 == seed % 4:
            before = snapshot(state_of(game))
            move = rokoko.bot(name, seed=number, nodes=500).choose(game, seat)
            twin = game.sample(seat, number)
            assert move in game.legal_moves(seat)
            assert move == rokoko.bot(name, seed=number, nodes=500).choose(twin, seat)
            assert snapshot(state_of(game)) == before


def test_a_master_that_remembers_its_plans_is_as_fair_through_a_whole_game():
    game = Game(3, 4)
    seeing, blind = (rokoko.bot("master", seed=1, nodes=400) for _ in range(2))
    while not game.is_over:
        seat = game.to_move[-1]
        move = seeing.choose(game, seat)
        assert move == blind.choose(game.sample(seat, game.move_count), seat)
        game.play(move, seat)


@pytest.mark.parametrize("name", LEVELS)
def test_one_bot_can_be_asked_about_several_games_in_turn(name):
    bot = rokoko.bot(name, seed=1, nodes=1)
    games = [Game(2, 1), Game(2, 1), Game(2, 2), varied_game(5)]
    while games := [game for game in games if not game.is_over]:
        for game in games:
            move = bot.choose(game)
            assert move in game.legal_moves()
            game.play(move)


@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_with_no_time_at_all_still_plays_a_whole_game(name):
    game, bot = Game(2, 3), rokoko.bot(name, seed=1, seconds=1e-9)
    while not game.is_over:
        game.play(bot.choose(game))
    assert game.winners


def test_a_new_bot_for_every_move_spends_no_more_than_a_turns_budget():
    for seed in range(12):
        game, spent = Game(2 + seed % 4, seed), Counter()
        for seat, move in steps(game, seed):
            state = state_of(game)
            turn = ("hand", seat, state.round) if move.startswith("pick") else "turn"
            if move.startswith("use"):
                spent[turn] = 0
            if len(game.legal_moves(seat)) > 1:
                spent[turn] += share_of_turn(state, seat)
            assert spent[turn] <= 1


@pytest.mark.parametrize("name", LEVELS[1:])
def test_a_bot_spends_its_last_turn_on_the_most_points(name):
    game = position(
        players=2, round=7, hand=["m1"], workshop=["d39"], silk=["r39"], livres=0, hire=[]
    )
    state_of(game).players[1].hand = 0
    moves = turn_of(rokoko.bot(name, seed=1, nodes=2000), game)
    assert moves[:3] == ["use m1", "sew d39", "pay r39"]
    assert moves[3].startswith("rent hall5")


def test_the_journeyman_beats_the_apprentice_from_either_seat():
    lineups = [["journeyman", "apprentice"], ["apprentice", "journeyman"]]
    games = [played(Game(2, seed), lineups[seed % 2], seed) for seed in range(30)]
    assert mean(game.winners == [seed % 2] for seed, game in enumerate(games)) >= 0.85


def test_the_master_gets_more_out_of_a_last_round_than_the_journeyman():
    master, journeyman = rokoko.bot("master", seed=1, nodes=3000), rokoko.bot("journeyman", seed=1)
    games = [Game(2, seed) for seed in range(24)]
    for game in games:
        while state_of(game).round < 7:
            game.play(journeyman.choose(game))
    usual = first_bots_margin([game.copy() for game in games], journeyman, journeyman)
    assert first_bots_margin(games, master, journeyman) > usual


def test_the_journeyman_outscores_the_apprentice_on_sets_it_never_met():
    games = [Game(2 + seed % 2, seed, made_up_set(seed, 42, 48)) for seed in range(16)]
    bots = rokoko.bot("journeyman", seed=1), rokoko.bot("apprentice", seed=1)
    assert first_bots_margin(games, *bots) > 0


@pytest.mark.parametrize("name", LEVELS)
def test_a_set_with_every_figure_at_its_limit_is_played_to_the_end(name):
    data = made_up_set(1, 200, 64, 10).data()
    rich = {"kind": "collect", "gains": [{"livres": 999, "prestige": 999}] * 8}
    bonuses = [rich, {"kind": "exchange", "cost": 99}, {"kind": "donate"}]
    data["starting_staff"] = [
        {"id": f"s{index}", "rank": "master", "bonus": bonuses[index % 3]} for index in range(12)
    ]
    data["dresses"] = [it | {"prestige": 999, "livres": 999} for it in data["dresses"]]
    data["resources"] = [it | {"silk": {"red": 999, "blue": 999}} for it in data["resources"]]
    game, bot = Game(2, 1, validate_components(data)), rokoko.bot(name, seed=1, nodes=200)
    while not game.is_over:
        game.play(bot.choose(game))
    assert game.winners


def test_a_bot_can_be_sent_to_another_process_in_the_middle_of_a_turn():
    game, bot = position(), rokoko.bot("master", seed=1, nodes=300)
    game.play(bot.choose(game, 0))
    assert pickle.loads(pickle.dumps(bot)).choose(game, 0) in game.legal_moves(0)


def test_the_shipped_weights_are_small_and_were_trained_on_the_standard_set():
    file = resources.files("rokoko.bots") / "weights.npz"
    assert len(file.read_bytes()) < 2_000_000
    with file.open("rb") as opened, np.load(opened) as arrays:
        assert arrays["components"] == signature(standard())


def test_other_weights_are_named_by_a_variable(tmp_path, monkeypatch):
    np.savez(tmp_path / "mine.npz", **Model.untrained((8,), 1).arrays())
    trained = rokoko.bot("journeyman", seed=1)
    monkeypatch.setenv("ROKOKO_WEIGHTS", str(tmp_path / "mine.npz"))
    games = [Game(2, seed) for seed in range(4)]
    assert first_bots_margin(games, trained, rokoko.bot("journeyman", seed=1)) > 20


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", None])
def test_a_file_that_holds_no_weights_is_named(content, tmp_path, monkeypatch):
    path = tmp_path / "bad.npz"
    if content is None:
        np.savez(path, **Model.untrained((8,), 1).arrays() | {"features": np.array(0)})
    else:
        path.write_bytes(content)
    monkeypatch.setenv("ROKOKO_WEIGHTS", str(path))
    with pytest.raises(InputError, match=r"bad\.npz: these are not weights"):
        rokoko.bot("master")


def test_weights_are_one_bots_own_and_are_read_again_once_changed(tmp_path):
    file, games = tmp_path / "mine.npz", lambda: [Game(2, seed) for seed in range(4)]
    np.savez(file, **Model.untrained((8,), 1).arrays())
    untrained = rokoko.bot("journeyman", seed=1, weights=file)
    assert first_bots_margin(games(), rokoko.bot("journeyman", seed=1), untrained) > 20
    file.write_bytes((resources.files("rokoko.bots") / "weights.npz").read_bytes())
    assert first_bots_margin(games(), rokoko.bot("journeyman", 1, weights=file), untrained) > 20
    with pytest.raises(ValueError, match="and the numbered levels take weights"):
        rokoko.bot("apprentice", weights=file)
