"""A player's pages with 100,000 players and a million results, and with a hundredth of that."""

import time
from collections import Counter

import psutil
import sqlalchemy as sql

from benchmarks.serving.rig import Rig, client, play_games
from rokoko.server.store import database
from tests.server.members import Member, concede, secret
from tests.server.players import ok
from tests.server.processes import Server

PLAYERS = 100_000
ROUNDS, REQUESTS = 3, 40
OWN_GAMES = 21

# Copies of one real player, result and league. The measured player has 1 result in 400.
FILLING = {
    "players SELECT {id}, name, created_at, {id}, NULL, NULL, mu, sigma, rated_games, rated_at"
    " FROM numbers, (SELECT * FROM players LIMIT 1) AS one": 1,
    "devices SELECT {id}, {id}, '', 0, NULL FROM numbers": 1,
    "results SELECT {id}, n, document FROM numbers, (SELECT * FROM results LIMIT 1) AS one": 10,
    "seats SELECT CAST(1 + n % :players AS text), {id}, n FROM numbers": 10,
    "seats SELECT CAST(1 + (n + 7) % :players AS text), {id}, n FROM numbers": 10,
    "seats SELECT :own, {id}, n FROM numbers WHERE n % 400 = 0": 10,
    "memory SELECT CAST(1 + n % :players AS text), kind, {id}, document FROM numbers,"
    " (SELECT * FROM memory WHERE kind = 'result' LIMIT 1) AS one": 10,
    "leagues SELECT {id}, name, 0, document FROM numbers, (SELECT * FROM leagues) AS one": 0.1,
    "members SELECT {id}, CAST(1 + n % (:players / 10) AS text), TRUE FROM numbers": 1,
}


def fill(server: Server, players: int) -> tuple[Member, str]:
    ana = Member(server, "Ana")
    for _ in range(OWN_GAMES):
        concede(*ana.host({"bot": "random"}, rated=True))
    for _ in range(5):
        ana.host({"bot": "random"})
    founding = {"name": "L", "table_size": 4, "turn_seconds": 3600, "request": secret()}
    league = ok(ana.ask("found_league", **founding))["id"]
    for week in range(20):
        entries = [{"name": f"p{(week + seat) % 8}", "total": seat} for seat in range(4)]
        ok(ana.ask("enter_result", id=league, entries=entries, request=secret()))
    server.stop()
    engine = database.connect(database.parse_url(server.db))
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            # Only for the filling, which this makes several times quicker.
            for pragma in ("journal_mode = OFF", "foreign_keys = OFF", "cache_size = -400000"):
                connection.exec_driver_sql(f"PRAGMA {pragma}")
        for insert, share in FILLING.items():
            statement = (
                "WITH RECURSIVE numbers(n) AS"
                f" (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {int(players * share)})"
                f" INSERT INTO {insert.format(id='CAST(n AS text)')}"
            )
            connection.execute(sql.text(statement), {"players": players, "own": ana.id})
            connection.commit()
        connection.exec_driver_sql("ANALYZE")
        connection.commit()
    engine.dispose()
    server.start()
    return ana, league


async def measure(rig: Rig) -> None:
    many = max(1000, rig.scaled(PLAYERS))
    with rig.server() as small, rig.server() as large:
        filled = {small: fill(small, many // 100), large: fill(large, many)}
        costs: dict[Server, Counter[str]] = {small: Counter(), large: Counter()}
        for _ in range(ROUNDS):
            for server, (ana, league) in filled.items():
                pages = {
                    "a player's page": "web/profile",
                    "their history": "web/history",
                    "their games": "v1/players/me/games",
                    "the standings": f"web/league/{league}",
                }
                async with client(headers=ana.headers) as http:
                    for name, path in pages.items():
                        began = worked(server, rig)
                        for _ in range(REQUESTS):
                            send = http.get if path.startswith("v1/") else http.post
                            async with send(f"{server.url}/api/{path}") as response:
                                response.raise_for_status()
                                await response.read()
                        costs[server][name] += (worked(server, rig) - began) / REQUESTS
                began, moves = worked(server, rig), list[float]()
                await play_games(server.url, time.perf_counter() + 3, moves)
                costs[server]["a move"] += (worked(server, rig) - began) / len(moves)
    print(f"  processor time with {many // 100} players, and with {many}:")
    for name in costs[small]:
        few, lots = (1000 * costs[server][name] / ROUNDS for server in (small, large))
        print(f"  {name}: {few:.2f} ms, {lots:.2f} ms, ratio {lots / few:.2f}")


def worked(server: Server, rig: Rig) -> float:
    """Seconds, with those of the database's own processes."""
    processes = [psutil.Process(server.process.pid)]
    if rig.postgres:
        processes += psutil.Process(rig.postgres.pid).children()
    return sum(sum(process.cpu_times()[:2]) for process in processes)
