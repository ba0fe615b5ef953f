import pytest
from typer.testing import CliRunner

from rokoko.cli.app import app


@pytest.fixture
def rokoko_command(tmp_path, monkeypatch):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda line, *more: CliRunner().invoke(app, ["--lang", "en", *line.split(), *more])
