"""Users' own bots, each kept in a process apart.

There it never holds the true game, and it can be stopped whatever it does. The other end of the
pipes is `outsider_process`.
"""

import json
import os
import pickle
import re
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from rokoko.errors import InputError, reason
from rokoko.game.game import Game
from rokoko.lab.entrants import Entrant

IMPORT_SECONDS = 120
IDLE_SECONDS = 5


class Misconduct(Exception):
    """What loses a bot its game: `crash`, `stall` or `illegal`, and what is known of it."""

    def __init__(self, cause: str, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail


class Outsider:
    def __init__(self, entrant: Entrant, timeout: float) -> None:
        self._entrant = entrant
        self._timeout = timeout
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "rokoko.lab.outsider_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that a bot which walks through a set of moves plays the same everywhere.
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            self._ask(IMPORT_SECONDS, "load", entrant.bot, entrant.folder, sys.path)
        except Misconduct as fault:
            self.close()
            cause = fault.detail.strip().rpartition("\n")[2]
            if places := re.findall(r'File "([^<].*)", line (\d+)', fault.detail):
                file, line = places[-1]
                cause += "" if "importlib" in file else f" ({file}:{line})"
            raise InputError(reason("lab.cannot_load", cause=cause), entrant.bot) from None

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def sit(self, seed: int) -> None:
        """Makes the bot anew, for another game."""
        self._ask(self._timeout, "sit", seed, self._entrant.seconds, self._entrant.nodes)

    def choose(self, sample: Game, seat: int) -> str:
        return str(self._ask(self._timeout, "choose", sample, seat))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _ask(self, timeout: float, *request: Any) -> Any:
        assert self._process.stdin
        with suppress(OSError):  # If it has died, its silence says so below.
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()
        try:
            line = self._answers.get(timeout=timeout)
        except Empty:
            self.close()
            raise Misconduct("stall", f"> {timeout:g} s") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self.close()
            raise Misconduct("crash", f"exit({self._process.returncode})")
        answer = json.loads(line)
        if "cause" in answer:
            raise Misconduct(answer["cause"], answer["detail"])
        return answer["result"]

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")


# A process outlives its game for a moment, so that a bot's imports are paid for once a match.
_idle: dict[Outsider, tuple[object, threading.Timer]] = {}
_lock = threading.Lock()


@contextmanager
def outsider(entrant: Entrant, timeout: float, match: object) -> Iterator[Outsider]:
    """A process for this bot. None is shared between matches: the code may have been edited."""
    key = match, entrant
    found = _wake(key) or Outsider(entrant, timeout)
    try:
        yield found
    finally:
        timer = threading.Timer(IDLE_SECONDS, _dismiss, [found])
        timer.daemon = True
        with _lock:
            _idle[found] = key, timer
        timer.start()


def _wake(key: object) -> Outsider | None:
    with _lock:
        for found, (its_key, timer) in _idle.items():
            if its_key == key and found.is_alive:
                timer.cancel()
                del _idle[found]
                return found
    return None


def _dismiss(found: Outsider) -> None:
    with _lock:
        if _idle.pop(found, None):
            found.close()
