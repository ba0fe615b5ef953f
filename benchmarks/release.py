"""The last release as a peer: installed apart, compiled, and run in a process of its own.

It is sent only a seed, a set and the moves. Run as a program, this file is that process.
"""

import json
import subprocess
import sys
import time
import venv
from pathlib import Path

import rokoko
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import Limits
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.search import Search
from rokoko.bots.network import shipped
from rokoko.engine.chance import dice
from rokoko.game.game import state_of
from rokoko.game.turns import take_turn

COMMIT = "30881bb"
ROOT = Path(__file__).resolve().parents[1]


def add_argument(parser):
    parser.add_argument("--release", type=Path, metavar="PYTHON", help=f"one that has {COMMIT}")


def installed():
    """The release's Python. It is built once, under `build/`."""
    folder = ROOT / "build" / COMMIT
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not (folder / "ready").exists():
        venv.create(folder, clear=True, with_pip=True)
        source = folder / "rokoko.tar.gz"
        archive = ["git", "archive", "--prefix=rokoko/", "-o", source, COMMIT]
        subprocess.run(archive, cwd=ROOT, check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", source], check=True)
        (folder / "ready").touch()
    return python


class Release:
    def __init__(self, python=None):
        command = [python or installed(), "-I", __file__]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def ask(self, method, *arguments):
        """Calls that method of its `Player`."""
        print(json.dumps([method, *arguments]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()


class Player:
    """Bots at some seats of a game. It works in either release."""

    def sit(self, players, seed, components, nodes, name="master"):
        assert rokoko.COMPILED
        self.game = rokoko.Game(players, seed, components)
        self.bots = [rokoko.bot(name, seed + seat, nodes=nodes) for seat in range(players)]

    def choose(self, moves, seat):
        """Plays the moves that it has not seen. Returns its own, and the processor time taken."""
        for mover, move in moves[self.game.move_count :]:
            self.game.play(move, mover)
        start = time.process_time()
        return self.bots[seat].choose(self.game, seat), time.process_time() - start

    def turn(self, unseen, seat):
        """Plays the moves `unseen`, and then the seat's whole turn, which it returns."""
        for mover, move in unseen:
            self.game.play(move, mover)
        return take_turn(self.game, seat, self.bots[seat].choose)

    def search(self, players, seed, moves, nodes):
        """The nodes that one search counted, and its processor time."""
        game = rokoko.Game(players, seed)
        for seat, move in moves:
            game.play(move, seat)
        start = time.process_time()
        return search(game, nodes), time.process_time() - start


def search(game, nodes):
    """How many nodes it counted."""
    state, limits = state_of(game), Limits(nodes, 0.0)
    picker = MovePicker(Evaluator(state.box, shipped()), limits)
    Search(picker, state, state.seat, dice("benchmark", 1)).best_turns(3, [])
    return limits.counted


if __name__ == "__main__":
    player = Player()
    for line in sys.stdin:
        name, *given = json.loads(line)
        print(json.dumps(getattr(player, name)(*given)), flush=True)
