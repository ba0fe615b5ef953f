import json
import re
from pathlib import Path

import pytest

import rokoko


@pytest.fixture
def game(games_folder):
    game = rokoko.Game(players=2, seed=5)
    game.playout(1)
    game.save("game.json", seats=["human:Ana", "a bot of a later release"])
    return game


def test_json_is_the_scores_and_the_winners_alone(run, game):
    told = json.loads(run("replay", "game.json", "--json").stdout)
    assert told == {"scores": game.scores(), "winners": game.winners}


def test_a_game_is_told_turn_by_turn_and_scored_by_part(run, game):
    told = run("replay", "game.json").stdout
    assert re.findall(r"^Round (\d)", told, re.MULTILINE) == list("1234567")
    turns = [move for seat, move in game.moves if seat == 0 and move.startswith("use")]
    assert told.count("Ana plays") == len(turns)
    for label, part in (("Decorations", "decorations"), ("Total", "total")):
        assert re.search(label + "".join(f" +{score[part]}" for score in game.scores()), told)


def test_an_unfinished_game_says_so(run, game):
    game.at(30).save("half.json")
    assert "it stops after 30 moves" in run("replay", "half.json").stdout
    assert json.loads(run("replay", "half.json", "--json").stdout)["winners"] == []


def test_an_illegal_move_is_named_with_its_place(run, game):
    record = game.record()
    record["moves"][2] = [0, "sell"]
    Path("bad.json").write_text(json.dumps(record))
    result = run("replay", "bad.json")
    assert result.exit_code == 2
    assert 'bad.json: move 3 [0, "sell"]' in result.stderr
