"""The process in which a user's bot runs. Requests come in pickled; answers go out as JSON."""

import inspect
import json
import os
import pickle
import random
import signal
import sys
import threading
import traceback
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

import numpy as np

from rokoko.game.game import Game

_MAX_DETAIL = 2000


class _Host:
    def load(self, where: str, folder: str, paths: list[str]) -> None:
        module, _, name = where.rpartition(":")
        if module.endswith(".py"):
            file = Path(folder, module)
            if not file.is_file():
                raise FileNotFoundError(module)
            folder, module = str(file.parent), file.stem
        sys.path[:] = [folder, *paths]
        self._class = getattr(import_module(module), name)
        if not hasattr(self._class, "choose"):
            raise TypeError(f"{name} has no method choose(game, seat)")

    def sit(self, seed: int, seconds: float | None, nodes: int | None) -> None:
        # A bot that draws on the global generators must still play the same on any worker.
        random.seed(seed)
        np.random.seed(seed)
        wanted = inspect.signature(self._class).parameters
        takes_any = any(it.kind is it.VAR_KEYWORD for it in wanted.values())
        offered = {"seed": seed, "seconds": seconds, "nodes": nodes}
        self._bot = self._class(
            **{
                name: value
                for name, value in offered.items()
                if (takes_any or name in wanted)
                and (value is not None or _is_required(wanted.get(name)))
            }
        )

    def choose(self, sample: Game, seat: int) -> str:
        move = self._bot.choose(sample, seat)
        return (move if isinstance(move, str) else repr(move))[:_MAX_DETAIL]


def _is_required(parameter: inspect.Parameter | None) -> bool:
    return parameter is not None and parameter.default is parameter.empty


def _take_pipes() -> tuple[IO[bytes], IO[str]]:
    """Leaves the bot an empty input, and standard error for whatever it prints."""
    requests = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _read(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    """In a thread, so that even a bot in an endless loop ends when the arena does."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe, answers = _take_pipes()
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read, args=(pipe, requests), daemon=True).start()
    host = _Host()
    while True:
        method, *arguments = requests.get()
        try:
            answer = {"result": getattr(host, method)(*arguments)}
        except BaseException as error:
            told = traceback.TracebackException.from_exception(error)
            told.stack[:] = [frame for frame in told.stack if frame.filename != __file__]
            answer = {"cause": "crash", "detail": "".join(told.format()).strip()[-_MAX_DETAIL:]}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
