import json
import random

import numpy as np
import pytest

from rokoko.bots import ANCHORS
from rokoko.lab.rating import Rating
from rokoko.lab.training.model import Model

LOWEST, *_, HIGHEST = (level.rating for level in ANCHORS.values())


def test_a_player_of_known_strength_is_found_and_meets_its_peers():
    chance, held = random.Random(1), 0
    for _ in range(20):
        true, rating = chance.uniform(LOWEST, HIGHEST), Rating()
        for _ in range(10):
            rival = rating.next_rival()
            for _ in range(20):
                wins = 1 / (1 + 10 ** ((ANCHORS[rival].rating - true) / 400))
                rating.against[rival].add(chance.random() < wins)
        low, _, high = rating.estimate()
        held += low <= true <= high
        assert high - low < 130
        assert abs(ANCHORS[rival].rating - true) < 300
    assert held >= 17


def test_bots_come_out_in_order_and_a_level_near_its_own_rating(rokoko_command):
    line = "rate level3 random --games 24 --seed 1 --jobs 1"
    level, weak = json.loads(rokoko_command(f"{line} --json").stdout)["bots"]
    assert (level["name"], sum(it["games"] for it in level["against"])) == ("level3", 24)
    assert level["interval"][0] < level["rating"] < level["interval"][1]
    assert abs(level["rating"] - ANCHORS["level3"].rating) < 250
    assert weak["interval"][1] < min(level["interval"][0], LOWEST)


def test_the_rivals_keep_their_weights_whatever_the_variable_names(
    rokoko_command, tmp_path, monkeypatch
):
    line = "rate apprentice --games 8 --seed 1 --jobs 1 --json"
    plain = rokoko_command(line).stdout
    np.savez(tmp_path / "untrained.npz", **Model.untrained((8,), 1).arrays())
    monkeypatch.setenv("ROKOKO_WEIGHTS", str(tmp_path / "untrained.npz"))
    assert json.loads(rokoko_command(line).stdout) == json.loads(plain)


def test_a_bot_that_forfeits_every_game_is_given_only_a_bound(rokoko_command):
    result = rokoko_command("rate tests.lab.bots:Cheats --games 4 --seed 1 --jobs 1")
    assert (result.exit_code, " < " in result.stdout) == (0, True)
    assert "forfeited 4 games" in result.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [("level14", "level14"), ("random --games 0", "--games"), ("nowhere:Bot", "nowhere")],
)
def test_bad_input_names_its_cause(rokoko_command, line, cause):
    result = rokoko_command(f"rate {line} --jobs 1")
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)
