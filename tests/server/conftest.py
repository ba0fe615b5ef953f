"""Every test that takes `server` or `database` runs on SQLite and on PostgreSQL."""

import importlib.util
import os
from contextlib import ExitStack

import pytest

from tests.server.processes import Postgres, Server, postgres_programs
from tests.server.push_service import PushService


@pytest.fixture(scope="session")
def postgres():
    if not (postgres_programs() and importlib.util.find_spec("psycopg")):
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("needs PostgreSQL's initdb and the postgres extra")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('db') / 'games.db'}"


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="session")
def settings(push_service):
    """Clocks and bots quick enough to test, and no push service but the tests' own."""
    return {
        "shortest_turn": 1,
        "bot_seconds": 0.05,
        "games_per_address": 100_000,
        "uploads_per_address": 100_000,
        "push_services": push_service.origin,
    }


@pytest.fixture(scope="session")
def server(new_database, settings, tmp_path_factory):
    with Server(new_database(), tmp_path_factory.mktemp("server"), **settings) as shared:
        yield shared
    assert "Traceback" not in shared.log, shared.log


@pytest.fixture
def serve(settings, tmp_path):
    """Starts servers of the test's own, which it may kill."""
    servers = []
    with ExitStack() as stack:

        def start(db=f"sqlite:///{tmp_path / 'games.db'}", **more):
            servers.append(stack.enter_context(Server(db, tmp_path, **(settings | more))))
            return servers[-1]

        yield start
    for each in servers:
        assert "Traceback" not in each.log, each.log
