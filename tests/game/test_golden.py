import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rokoko
from rokoko.components import read_components
from tests import golden


@pytest.mark.parametrize("name", golden.RESULTS)
def test_a_stored_record_replays_to_its_scores(name):
    assert golden.result(name) == golden.RESULTS[name]


def test_a_stored_component_set_opens_whole():
    stored = rokoko.load(golden.FIXTURES / "format-1/two-apprentices.json").components
    assert read_components(golden.FIXTURES / "format-1/set.toml") == stored


def test_the_interpreted_engine_gives_the_same_games(tmp_path):
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "web")
    shutil.copytree(Path(rokoko.__file__).parent, tmp_path / "rokoko", ignore=compiled)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    printed = json.loads(
        subprocess.check_output([sys.executable, golden.__file__], env=environment)
    )
    assert (printed["compiled"], printed["results"]) == (False, golden.RESULTS)


def test_games_pickled_by_the_first_release_open_and_play_on_the_same():
    pickled = Path(__file__).parents[1] / "fixtures" / "format-1" / "games.pickle"
    for game, views, scores in pickle.loads(pickled.read_bytes()):
        assert (game.warehouse, [game.view(seat) for seat in range(3)]) == ("keep", views)
        game.playout(3)
        assert game.scores() == scores
