"""Slow work that shows its progress, and that can be stopped or doubled at any moment."""

import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from tools.messages import say, tell

WHOLE = "whole"
"""The file that is put in a folder when all else is there."""

_LOG_SECONDS = 10


class Failed(Exception):
    """Its text is for the user."""


def run(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """The command's output, which is shown only if it fails."""
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise Failed(last_lines(done.stdout))
    return done.stdout


def last_lines(output: str) -> str:
    return "\n".join(f"    {line[:300]}" for line in output.strip().splitlines()[-12:])


@contextmanager
def step(key: str) -> Iterator[None]:
    """Names the work and counts its seconds: in place on a terminal, now and then in a log."""
    label, began, ended = f"  {say(key)}…", time.monotonic(), threading.Event()
    in_place = sys.stderr.isatty()

    def show(mark: str = "") -> None:
        line = f"{label} {time.monotonic() - began:.0f} s{mark}"
        tell(f"\r{line}" if in_place else line, "" if in_place else "\n")

    def tick() -> None:
        while not ended.wait(1 if in_place else _LOG_SECONDS):
            show()

    tell(label, "" if in_place else "\n")
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        ended.set()
        ticker.join()
        if in_place:
            show("\n")


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """SQLite's, since it is the same on every system, and ends with the process that holds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=0)) as file:

        def taken() -> bool:
            try:
                file.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                return False
            return True

        if not taken():
            with step("waiting"):
                while not taken():
                    time.sleep(0.2)
        yield


def made(folder: Path, make: Callable[[Path], object]) -> Path:
    """The folder as `make` fills it: once, and from the start if an earlier try was cut short."""
    if not (folder / WHOLE).exists():
        with lock(folder.with_name(f"{folder.name}.lock")):
            if not (folder / WHOLE).exists():
                shutil.rmtree(folder, ignore_errors=True)
                make(folder)
                (folder / WHOLE).touch()
    return folder
