"""Stored games open in every release, and can be backed up and moved."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData

from rokoko.server.refusals import SetupError
from rokoko.server.store import database as databases
from rokoko.server.store import schema, transfer
from tests.server.players import ANA, BO, Player, ask, friends, http, ok, play_out, table

FIXTURES = Path(__file__).parent / "fixtures"


def rokoko(*words):
    command = [sys.executable, "-m", "rokoko", "--lang", "en", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)


def restored(dump, folder, database):
    """Puts a fixture in the database with its own schema. Returns that schema's version."""
    with closing(sqlite3.connect(folder / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    with transfer.snapshot(databases.parse_url(f"sqlite:///{folder / 'old.db'}")) as (
        rows,
        version,
    ):
        transfer._fill(rows, databases.parse_url(database), version)
    return version


@pytest.mark.parametrize("dump", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
def test_each_version_is_made_as_it_was_and_migrates_to_the_schema(dump, tmp_path):
    def differences(url, metadata):
        engine = databases.connect(url)
        with engine.connect() as connection:
            found = compare_metadata(MigrationContext.configure(connection), metadata)
        engine.dispose()
        return found

    old, made = (databases.parse_url(f"sqlite:///{tmp_path / it}") for it in ("old.db", "made.db"))
    restored(dump, tmp_path, f"sqlite:///{made.database}")
    as_it_was = MetaData()
    with transfer.snapshot(old) as (reading, _):
        as_it_was.reflect(reading)
    assert differences(made, as_it_was) == []
    databases.open_database(old).dispose()
    assert differences(old, schema.metadata) == []


def test_the_migrations_build_the_schema(database):
    engine = databases.open_database(databases.parse_url(database))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()


def test_each_version_of_the_schema_has_a_fixture():
    assert (FIXTURES / f"{databases.HEAD}.sql").exists()


def read_today(server, path, headers):
    """What a fixture noted under the route of its own release."""
    if path.startswith("v1/"):
        return http.get(f"{server.url}/api/{path}", headers=headers)
    name = path.replace("web/me/", "").replace("web/leagues/", "league/")
    return ask(server, name, headers)


@pytest.mark.parametrize("dump", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
def test_an_earlier_releases_games_open_whole_and_play_on(dump, database, serve, tmp_path):
    # The server is to migrate it where it is, so it must arrive there with its own schema.
    version = restored(dump, tmp_path, database)
    assert version == dump.stem

    server = serve(database)
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    assert ok(ask(server, "about"))["push_key"] == then["push_key"]
    players = {
        name: Player(server, seen["id"], seen["token"]) for name, seen in then["seats"].items()
    }
    for name, player in players.items():
        state, seen = player.page(), then["seats"][name]
        assert [seat["name"] for seat in state["seats"]] == seen["names"]
        assert (state["version"], state["at"]) == (seen["version"], seen["at"])
        assert (state["standings"] or {}).get("scores") == seen["scores"]
    with players["guest"].live() as live:
        assert live.next("chat")["lines"][0]["text"] == "¡Mañana seguimos! 🌙"
    ok(players["lobby"].post("/join", invitation=then["invitation"], name="Late"))
    for path, answered in then.get("player", {}).items():
        now = ok(read_today(server, path, {"Rokoko-Player": then["key"]}))
        assert answered == {key: now[key] for key in answered}
    if "key" in then:
        headers = {"Rokoko-Player": then["key"]}
        (line,) = ok(ask(server, "history", headers))["games"]
        assert line["rating"] == ok(ask(server, "profile", headers))["rating"]
        sets = ok(ask(server, "documents", headers, folder="sets"))["documents"]
        assert len(sets) == (version >= "004")
    play_out([players["host"], players["guest"]])


@pytest.mark.parametrize("dump", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_copy_and_a_backup_carry_every_row_of_any_schema(dump, database, tmp_path):
    def rows(file):
        with closing(sqlite3.connect(file)) as connection:
            names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            return {name: {*connection.execute(f"SELECT * FROM {name}")} for (name,) in [*names]}

    old, same, moved = (tmp_path / f"{name}.db" for name in ("old", "same", "moved"))
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    transfer.backup(databases.parse_url(f"sqlite:///{old}"), same)
    assert rows(same) == rows(old)
    assert rokoko("database", "copy", database, "--db", f"sqlite:///{old}").stdout[:6] == "Copied"
    transfer.backup(databases.parse_url(database), moved)
    before = rows(old) | {"alembic_version": {(databases.HEAD,)}}
    if "002" <= dump.stem <= "004":  # Their last column, `totals`, is dropped.
        before["players"] = {row[:-1] for row in before["players"]}
    assert before == {name: found for name, found in rows(moved).items() if name in rows(old)}
    assert bool(rows(moved)["memory"]) == (dump.stem > "001")
    databases.open_database(databases.parse_url(f"sqlite:///{old}")).dispose()
    assert rows(moved) == rows(old)  # A copy has all that a migration would have added.


def test_a_backup_taken_during_play_can_be_served(server, serve, tmp_path):
    ana, _ = friends(server, 2)
    kept = ana.move()
    file = tmp_path / "copia de ayer?.db"
    with ThreadPoolExecutor(1) as pool:
        taking = pool.submit(rokoko, "database", "backup", file, "--db", server.db)
        while not taking.done():
            table(server, ANA, BO)[0].pick_hand()
    assert (taking.result().returncode, taking.result().stderr) == (0, "")
    assert [path.name for path in tmp_path.iterdir()] == [file.name]
    assert ana.on(serve(f"sqlite:///{file}")).read() == kept


def test_a_copy_or_backup_replaces_nothing(server, tmp_path):
    table(server, ANA, BO)
    source, file = databases.parse_url(server.db), tmp_path / "backup.db"
    transfer.backup(source, file)
    with pytest.raises(SetupError, match="exists already"):
        transfer.backup(source, file)
    with pytest.raises(SetupError, match="holds games already"):
        transfer.copy(databases.parse_url(f"sqlite:///{file}"), source)
    with pytest.raises(SetupError, match="no rokoko database"):
        transfer.copy(databases.parse_url(f"sqlite:///{tmp_path / 'typo.db'}"), source)
    assert not (tmp_path / "typo.db").exists()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE games (title)", "belongs to another program"),
        (
            "CREATE TABLE games (id); CREATE TABLE component_sets (digest);"
            " CREATE TABLE alembic_version AS SELECT '999' AS version_num",
            "later release",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_as_it_was(tmp_path, script, message):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as other:
        other.executescript(script)
    before = file.read_bytes()
    with pytest.raises(SetupError, match=message):
        databases.open_database(databases.parse_url(f"sqlite:///{file}"))
    assert file.read_bytes() == before


def test_a_database_that_cannot_be_written_is_refused_without_its_password(postgres):
    url = postgres.new_database().replace("rokoko@", "rokoko:hunter2@")
    databases.open_database(databases.parse_url(url)).dispose()
    read_only = databases.parse_url(f"{url}?options=-c%20default_transaction_read_only%3Don")
    with pytest.raises(SetupError, match="read-only") as refused:
        databases.open_database(read_only)
    assert "hunter2" not in str(refused.value)
