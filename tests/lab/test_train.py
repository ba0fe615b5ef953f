import re
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest
import tomli_w

import rokoko
from rokoko.bots.native.layout import WIDTH
from rokoko.bots.network import shipped, shipped_file
from rokoko.components import standard
from rokoko.lab.cluster import Cluster
from rokoko.lab.training import run
from rokoko.lab.training.calibration import likeliest
from rokoko.lab.training.checkpoint import read_checkpoint
from rokoko.lab.training.games import LAMBDA, Job, Recipe, play_games, returns
from rokoko.lab.training.learner import Learner
from rokoko.lab.training.model import Model, unpack
from rokoko.lab.training.replay import Replay
from rokoko.lab.training.sets import varied
from rokoko.lab.training.shampoo import Shampoo
from tests.any_set import any_set
from tests.games import made_up_set
from tests.lab.test_dask import dask  # noqa: F401

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def short_generations(monkeypatch):
    monkeypatch.setattr(run, "GENERATION", 8)


def weights_in(folder):
    return unpack((folder / "weights.npz").read_bytes())["weights0"]


def test_training_writes_weights_that_the_bots_play_with(rokoko_command, tmp_path, monkeypatch):
    result = rokoko_command("train mine --games 8 --jobs 1")
    assert "Trained up to game 8" in result.stdout
    monkeypatch.setenv("ROKOKO_WEIGHTS", str(tmp_path / "mine/weights.npz"))
    game = rokoko.Game(2, 1)
    assert rokoko.bot("journeyman").choose(game) in game.legal_moves()


def test_training_goes_on_from_where_it_stopped(rokoko_command, tmp_path):
    rokoko_command("train mine --games 8 --jobs 1")
    before, steps = weights_in(tmp_path / "mine"), read_checkpoint(tmp_path / "mine").learner.steps
    assert "Going on from game 8" in rokoko_command("train mine --games 12 --jobs 1").stdout
    checkpoint = read_checkpoint(tmp_path / "mine")
    assert (checkpoint.games, checkpoint.learner.steps > steps) == (12, True)
    assert not np.array_equal(before, weights_in(tmp_path / "mine"))


def test_an_interrupted_training_is_saved(rokoko_command, tmp_path, monkeypatch):
    def play_or_interrupt(job):
        if job.numbers.start >= 8:
            raise KeyboardInterrupt
        return play_games(job)

    monkeypatch.setattr(run, "play_games", play_or_interrupt)
    result = rokoko_command("train mine --games 80 --jobs 1")
    assert (result.exit_code, "saved at game 8" in result.stderr) == (130, True)
    assert read_checkpoint(tmp_path / "mine").games == 8


def test_training_on_a_cluster_that_loses_a_worker_gives_the_same_weights(dask, tmp_path):  # noqa: F811
    address, workers = dask
    for name, cluster in (("spread", Cluster(scheduler=address)), ("alone", Cluster(jobs=1))):
        with cluster:
            for _ in run.Training(tmp_path / name, standard(), 16, seed=3).generations(cluster):
                workers[0].kill()
    assert np.array_equal(weights_in(tmp_path / "spread"), weights_in(tmp_path / "alone"))


def test_a_set_with_one_board_is_trained_on_from_the_shipped_weights(rokoko_command, tmp_path):
    data = made_up_set(4).data()
    data["boards"][0]["players"] = [3]
    (tmp_path / "set.toml").write_text(tomli_w.dumps(data), encoding="utf-8")
    result = rokoko_command("train mine --games 4 --jobs 1 --components set.toml --from-shipped")
    assert result.stdout.endswith('--games 1000 --components "set.toml"\n')
    learnt = read_checkpoint(tmp_path / "mine").learner.average
    assert 0 < np.abs(learnt.weights[0] - Model.shipped().weights[0]).max() < 1e-4
    assert "other components" in rokoko_command("train mine --games 8 --jobs 1").stderr


@pytest.mark.parametrize(
    ("file", "line", "message"),
    [
        (None, "--games 0", "games: must be from 1"),
        *[(None, f"--rate {it}", "rate: must be more than 0") for it in ("0", "1", "nan")],
        ("mine/checkpoint.npz", "", "not a checkpoint"),
        ("mine/weights.npz", "", "would overwrite this file"),
        ("mine", "", "cannot be written"),
        ("notes.txt", "--from notes.txt", "notes.txt: these are not weights"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost(file, line, message, rokoko_command, tmp_path):
    if file:
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_bytes(b"precious")
    result = rokoko_command(f"train mine --jobs 1 {line}")
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert not file or (tmp_path / file).read_bytes() == b"precious"


def test_another_seed_is_refused_on_going_on(rokoko_command):
    rokoko_command("train mine --games 1 --jobs 1 --seed 5")
    assert "began with seed 5" in rokoko_command("train mine --games 2 --jobs 1 --seed 6").stderr


def test_the_learner_fits_what_the_shipped_network_says():
    lessons = play_games(Job(shipped(), standard(), 1, range(2), 0.5))
    rows = np.concatenate([lesson.rows for lesson in lessons])[:256]
    targets = Model.shipped().signals(rows.astype(np.float32))[-1]
    learner = Learner(Model.untrained((32, 16), 1))
    errors = [learner.learn(rows, targets, 0.003) for _ in range(200)]
    assert errors[-1] < errors[0] / 20


def test_a_target_blends_later_values_and_gives_back_what_exploring_cost():
    targets = returns(np.array([1.0, 2, 10]), np.array([5.0, 0, 3]), np.array(LAMBDA), [])
    assert targets == pytest.approx([LAMBDA * 13 + (1 - LAMBDA) * 2, 13])


def test_the_luck_of_a_deal_changes_no_target_before_it():
    def targets(luck):
        values = np.array([1.0, 2, 3 + luck, 7 + luck])
        return returns(values, np.zeros(4), np.array(LAMBDA), deals=[1])

    assert targets(5) - targets(0) == pytest.approx([0, 5, 5])


def test_the_learner_takes_up_what_a_search_found_between_two_stages():
    (lesson,) = play_games(Job(shipped(), standard(), 1, range(1), 0.5, Recipe(search=True)))
    rows = np.concatenate([lesson.rows[:1], lesson.pairs.reshape(-1, WIDTH)])
    learner = Learner(Model.shipped())

    def error():
        first, second = learner.model.signals(lesson.pairs.astype(np.float32))[-1][..., 0].T
        return np.mean((first - second - lesson.leads) ** 2)

    before = error()
    for _ in range(60):
        learner.learn(rows, lesson.targets[:1], 0.0003, leads=lesson.leads)
    # The network was near the search to begin with, or the rows would not be those it compared.
    assert error() < before / 2 < 1


def test_the_command_that_made_the_masters_weights_runs_and_repeats(rokoko_command, tmp_path):
    (line,) = re.findall(r"run.py train master (.*)", (ROOT / "docs/bots.md").read_text("utf-8"))
    line = re.sub(r"--games \d+", "--games 2 --jobs 1", line)
    for folder in ("one", "other"):
        assert rokoko_command(f"train {folder} {line}").exit_code == 0
    assert np.array_equal(weights_in(tmp_path / "one"), weights_in(tmp_path / "other"))
    made = unpack((tmp_path / "one/weights.npz").read_bytes())
    assert all(
        made[name] == unpack(shipped_file("master.npz"))[name]
        for name in ("seed", "components", "rate")
    )


@pytest.mark.parametrize("model", [Model.shipped(), Model.untrained((2,), 1)])
def test_a_widened_network_says_what_it_said(model):
    (lesson,) = play_games(Job(shipped(), standard(), 1, range(1), 0.5))
    inputs, wider = lesson.rows.astype(np.float32), deepcopy(model)
    wider.widen()
    assert wider.signals(inputs)[-1] == pytest.approx(model.signals(inputs)[-1], abs=1e-3)
    assert [len(it) for it in wider.biases] in ([256, 96, 18], [34, 18])


def test_shampoo_brings_out_what_inputs_that_move_together_hide():
    chance, shampoo = np.random.default_rng(1), Shampoo((2, 1))
    shared, apart = np.float32([[1], [1]]), np.float32([[1], [-1]])
    for _ in range(64):
        shampoo.precondition(shared * chance.normal(0, 10) + apart * chance.normal(0, 1))
    gains = [np.linalg.norm(shampoo.precondition(it)) for it in (shared, apart)]
    assert gains[1] > 3 * gains[0]


def test_learning_to_forecast_leaves_the_margin_as_it_was():
    (lesson,) = play_games(Job(shipped(), standard(), 1, range(1), 0.5))
    learner, inputs = Learner(Model.shipped()), lesson.rows.astype(np.float32)
    targets = learner.model.signals(inputs)[-1] + np.float32([0] + [5] * 17)
    first, *_, last = learner.gradients(inputs, targets)[0][:3]
    assert (first.any(), last[:, 0].any(), last[:, 1:].any()) == (False, False, True)


@pytest.mark.parametrize("seed", range(12))
def test_a_variation_of_any_set_is_a_valid_set(seed):
    for components in (standard(), made_up_set(seed), any_set(seed)):
        assert varied(components, seed) == varied(components, seed) != components


def test_the_replay_keeps_the_latest_rows():
    replay = Replay(4, (1,), (1,))
    for number in range(7):
        replay.add(np.array([[number]], np.int16), np.array([[number]], np.float32))
    rows, targets = replay.draw(100, 3, np.random.default_rng(1))
    assert set(targets[:, 0]) == {4, 5, 6}
    assert np.array_equal(rows[:, 0], targets[:, 0])


def test_calibration_finds_the_spread_that_made_the_winners():
    chance = np.random.default_rng(1)
    left, margins = chance.uniform(0.02, 1, 20_000), chance.normal(0, 6, (20_000, 3))
    luck = chance.gumbel(size=margins.shape) * (5 * left**0.7)[:, None]
    winners = margins[np.arange(len(left)), (margins + luck).argmax(axis=1)]
    assert likeliest(left, winners, margins, 8, 0.5) == pytest.approx((5, 0.7), rel=0.08)
