"""A database that is locked, full, damaged, unfit or behind a pooler."""

import asyncio
import os
import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from rokoko.server.refusals import Refusal, SetupError
from rokoko.server.store import database as databases
from rokoko.server.store import schema, transactions, transfer
from tests.server.players import ANA, BO, create, friends, http, ok, refusal, table
from tests.server.processes import eventually, pgbouncer


def health(server):
    return http.get(f"{server.url}/api/v1/health").status_code


def test_a_locked_database_refuses_everyone_together_and_stores_nothing_late(serve, database):
    server = serve(database)
    players = [table(server, ANA, BO)[0] for _ in range(3)]
    engine = databases.connect(databases.parse_url(database))
    with engine.connect() as holder, ThreadPoolExecutor(12) as pool:
        is_sqlite = engine.dialect.name == "sqlite"
        holder.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "LOCK games IN SHARE MODE")
        asked = [pool.submit(create, server, ANA, BO) for _ in range(6)]
        asked += [pool.submit(p.post, "/moves", move="pick m1", version=0) for p in players * 2]
        assert {refusal(each.result()) for each in asked} == {(503, "database_away")}
        assert health(server) == 503
        holder.rollback()
        eventually(lambda: health(server) == 200)
        assert len(holder.execute(schema.games.select()).all()) == 3
    engine.dispose()
    assert [player.move("pick m1")["version"] for player in players] == [1, 1, 1]


def test_after_a_slow_failure_the_next_transaction_is_refused_untried(tmp_path, monkeypatch):
    """Or those in a queue would each wait out the timeout, one after another."""
    clock, tried = SimpleNamespace(now=0), []
    monkeypatch.setattr(transactions, "time", SimpleNamespace(monotonic=lambda: clock.now))
    engine = databases.connect(databases.parse_url(f"sqlite:///{tmp_path / 'games.db'}"))

    def wait_and_fail(connection):
        clock.now += 5
        connection.exec_driver_sql("SELECT * FROM missing")

    with closing(transactions.Transactions(engine, 1, "test")) as writer:
        for work in (wait_and_fail, tried.append):
            with pytest.raises(Refusal):
                asyncio.run(writer.run(work))
        assert not tried
        clock.now += 2
        asyncio.run(writer.run(tried.append))
    engine.dispose()
    assert tried


def test_a_full_disk_fails_the_health_check_though_nobody_plays(serve):
    server = serve()
    ana, _ = table(server, ANA, BO)
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    assert health(server) == 503
    assert refusal(ana.post("/moves", move="pick m1", version=0)) == (503, "database_away")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    eventually(lambda: ana.post("/moves", move="pick m1", version=0).status_code == 200)


def test_a_backup_of_a_damaged_database_names_that_database(tmp_path):
    file = tmp_path / "games.db"
    url = databases.parse_url(f"sqlite:///{file}")
    databases.open_database(url).dispose()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany("INSERT INTO keys VALUES (?, ?)", enumerate(["x" * 900] * 50))
    with file.open("r+b") as damaged:
        damaged.seek(-8192, os.SEEK_END)
        damaged.write(b"\xff" * 8192)
    with pytest.raises(SetupError, match=r"Cannot read the database .*games\.db: .*malformed"):
        transfer.backup(url, tmp_path / "backup.db")
    assert [path.name for path in tmp_path.iterdir()] == ["games.db"]


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35"):
        databases.open_database(databases.parse_url(f"sqlite:///{tmp_path / 'games.db'}"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused(postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(SetupError, match=f"encoded as {encoding}"):
        databases.open_database(databases.parse_url(url))


def test_two_processes_play_and_back_up_through_pgbouncer(serve, postgres, tmp_path):
    if not pgbouncer():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs PgBouncer")
    direct = postgres.new_database()
    with postgres.pooler() as port:
        pooled = direct.replace(f":{postgres.port}/", f":{port}/")
        with ThreadPoolExecutor(2) as pool:
            one, two = pool.map(lambda _: serve(pooled, listen_db=direct), range(2))
        ana, bo = friends(one, 2)
        with bo.on(two).live() as live:
            live.state()
            ana.pick_hand(), bo.on(two).pick_hand()
            for _ in range(3):
                ana.take_turn(), bo.on(two).take_turn()
            ok(ana.ask("chat", text="heard by NOTIFY"))
            assert live.next("chat")["lines"][0]["text"] == "heard by NOTIFY"
        assert transfer.backup(databases.parse_url(pooled), tmp_path / "backup.db") == 1
        assert "ERROR" not in one.log + two.log
