import os
import subprocess
import sys

import pytest
import typer.main
from typer.testing import CliRunner

from rokoko.cli.app import app
from rokoko.cli.group import COMMANDS, load_command


@pytest.fixture
def games_folder(tmp_path, monkeypatch):
    """An English terminal of 80 columns, in an empty folder, with a data folder of its own."""
    for variable in ("LANGUAGE", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data/rokoko")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data/rokoko/games"


@pytest.fixture
def run(monkeypatch, games_folder):
    """Runs a command in this process, with these lines typed."""
    # Waiting for the disk after each of hundreds of moves would be most of these tests' time.
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)

    def run(*words, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        return CliRunner().invoke(app, list(map(str, words)), input=lines, catch_exceptions=False)

    return run


@pytest.fixture
def start(games_folder):
    """Starts the real program."""
    started = []

    def start(*words, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(
            subprocess.Popen([sys.executable, "-m", "rokoko", *words], **pipes | options)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def all_commands():
    """The root command, with every subcommand loaded."""
    root = typer.main.get_command(app)
    root.commands = {name: load_command(name) for name in COMMANDS}
    return root
