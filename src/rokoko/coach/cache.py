"""Reviews kept in the user's cache folder, so that a record is judged once."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict
from importlib import metadata
from pathlib import Path

import platformdirs

from rokoko.atomic import write_whole
from rokoko.bots.network import in_use
from rokoko.coach.review import Verdict
from rokoko.game.game import COMPILED, Game
from rokoko.game.records import record_text


def read(game: Game) -> list[Verdict] | None:
    try:
        return [Verdict(**verdict) for verdict in json.loads(_file(game).read_bytes())]
    except (OSError, ValueError, TypeError):
        return None


def write(game: Game, verdicts: list[Verdict]) -> None:
    """Ignores a failure to write, which only means that the game is judged again next time."""
    file = _file(game)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, json.dumps([asdict(verdict) for verdict in verdicts]).encode())


def _file(game: Game) -> Path:
    """Its name hashes the release and the weights too, since others would judge differently."""
    name = hashlib.sha256(f"{metadata.version('rokoko')} {COMPILED} {record_text(game)}".encode())
    for layer in in_use(game.components).layers:
        name.update(layer.weights)
    folder = platformdirs.user_cache_path("rokoko", appauthor=False) / "reviews"
    return folder / f"{name.hexdigest()[:32]}.json"
