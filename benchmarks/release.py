"""Release 0.1.0 as a peer: installed apart, compiled, and run in a process of its own.

It is sent only a seed, a set and the moves. Run as a program, this file is that process.
"""

import json
import subprocess
import sys
import time
import venv
from pathlib import Path

import rokoko

COMMIT = "3ed51a1"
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
    """Masters at some seats of a game. It works in either release."""

    def sit(self, players, seed, components, nodes):
        assert rokoko.COMPILED
        self.game = rokoko.Game(players, seed, components)
        self.bots = [rokoko.bot("master", seed + seat, nodes=nodes) for seat in range(players)]

    def choose(self, moves, seat):
        """Plays the moves that it has not seen. Returns its own, and the processor time taken."""
        for mover, move in moves[self.game.move_count :]:
            self.game.play(move, mover)
        start = time.process_time()
        return self.bots[seat].choose(self.game, seat), time.process_time() - start

    def search(self, players, seed, moves, nodes):
        """Only in the old release: the positions that one search judged, and its time."""
        from rokoko.bots.native.judge import Judge

        from rokoko.bots.native.search import Search
        from rokoko.bots.network import one_thread, shipped
        from rokoko.engine.chance import dice
        from rokoko.game.game import state_of

        game = rokoko.Game(players, seed)
        for seat, move in moves:
            game.play(move, seat)
        state, evaluate = state_of(game), shipped().evaluate
        with one_thread():
            start, judge = time.process_time(), Judge(state.box, evaluate)
            Search(judge, dice("benchmark", 1), nodes, 0.0).best_turns(state, state.seat, 3, [])
            return judge.positions, time.process_time() - start


if __name__ == "__main__":
    player = Player()
    for line in sys.stdin:
        name, *given = json.loads(line)
        print(json.dumps(getattr(player, name)(*given)), flush=True)
