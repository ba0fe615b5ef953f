import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i16

import rokoko
from rokoko.bots import accumulator
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.layout import OUTPUTS, WIDTH, group_starts
from rokoko.bots.network import Layer, read_network, shipped
from rokoko.components import standard
from rokoko.game.game import state_of
from rokoko.lab.cluster import Cluster
from rokoko.lab.training.model import Model, unpack
from rokoko.lab.training.run import Training
from tests.games import steps, varied_game

FIRST_VERSION = Path(__file__).parents[1] / "fixtures/weights-1"
compiled = pytest.mark.skipif(not rokoko.COMPILED, reason="needs a compiled install")


def twin():
    file = Path(rokoko.bots.__file__).with_name("accumulator.py")
    module = importlib.util.module_from_spec(
        spec := importlib.util.spec_from_file_location("t", file)
    )
    spec.loader.exec_module(module)
    return module.Accumulator


def outputs_for(kind, layers, rows):
    """Each row is given as two spans; what lies between them is left as it was."""
    cells, spans = vec[i16]([0] * WIDTH), vec[i16]([0] * 5)
    network, found = kind(layers, cells, spans), []
    for number, row in enumerate(rows):
        gap = 4 * number
        for at in [*range(gap), *range(gap + 200, WIDTH)]:
            cells[at] = int(row[at])
        for at, value in enumerate([2, 0, gap, gap + 200, WIDTH]):
            spans[at] = value
        found.append((network.value(), network.outputs(), network.row()))
        assert not any(cells)
    return found


@compiled
@pytest.mark.parametrize("largest", [100, 2**15])
def test_the_c_and_its_twin_give_the_same_integers_even_when_they_wrap(largest):
    chance = np.random.default_rng(largest)
    rows = chance.integers(-largest, largest, (12, WIDTH)) * (chance.random((12, WIDTH)) < 0.2)
    wild = tuple(
        Layer(chance.bytes(2 * inputs * units), chance.bytes(4 * units), 17)
        for inputs, units in [(WIDTH, 12), (12, 36), (36, 8), (8, 20)]
    )
    assert not accumulator.__file__.endswith(".py")
    for layers in (shipped().layers, wild):
        found = outputs_for(accumulator.Accumulator, layers, rows)
        assert len({value for value, _, _ in found}) > 6
        assert found == outputs_for(twin(), layers, rows)


@compiled
def test_the_c_refuses_layers_that_do_not_fit():
    with pytest.raises(ValueError, match="do not fit"):
        accumulator.Accumulator(shipped().layers, vec[i16]([0] * 8), vec[i16]([0]))


@compiled
def test_a_compiled_install_plays_and_evaluates_without_numpy():
    program = (
        "import sys, rokoko; game = rokoko.Game(2, 1); rokoko.bot('level11').choose(game);"
        "rokoko.evaluate(game, 0, nodes=100); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_the_integers_say_what_the_floats_do():
    game, model = varied_game(1), Model.shipped()
    evaluator = Evaluator(state_of(game).box, shipped())
    assert group_starts()[-1] == WIDTH
    for _ in steps(game, 1):
        whole = list(evaluator.to_come(state_of(game).copy(), 0, False))
        row = np.frombuffer(evaluator.row(0), np.int16).astype(np.float32)
        assert whole == pytest.approx(model.signals(row)[-1][:OUTPUTS], abs=0.2)


def test_weights_of_the_first_version_evaluate_as_they_did():
    game = rokoko.Game(3, 1)
    evaluator = Evaluator(state_of(game).box, read_network(FIRST_VERSION / "weights.npz"))
    for move, margin in json.loads((FIRST_VERSION / "margins.json").read_text()):
        game.play(move)
        assert evaluator.margin(state_of(game).copy(), 0, False) == pytest.approx(margin, abs=0.01)


def test_a_training_folder_of_the_first_version_trains_on(tmp_path):
    folder = shutil.copytree(FIRST_VERSION, tmp_path / "mine")
    before = Model.from_arrays(unpack((folder / "weights.npz").read_bytes()))
    training = Training(folder, standard(), 6)
    assert (training.checkpoint.games, training.checkpoint.seed) == (4, 5)
    with Cluster(1) as cluster:
        assert [it.games for it in training.generations(cluster)] == [6]
    after = unpack((folder / "checkpoint.npz").read_bytes())
    assert 0 < np.abs(after["weights0"] - before.weights[0]).max() < 1e-4
