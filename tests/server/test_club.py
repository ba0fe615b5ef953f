"""Results, ratings, open tables and leagues, as they are stored and served."""

from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sql

from rokoko.server.store import database as databases
from rokoko.server.store import schema
from tests.server.members import Member, concede, secret
from tests.server.players import (
    ANA,
    BOT,
    OPEN,
    Player,
    ask,
    create,
    ok,
    play_out,
    refusal,
    table,
)
from tests.server.processes import eventually
from tests.server.test_databases import rokoko


def run_sql(server, *statements):
    engine = databases.connect(databases.parse_url(server.db))
    with engine.begin() as connection:
        for statement in statements:
            connection.execute(sql.text(statement) if isinstance(statement, str) else statement)
    engine.dispose()


def open_tables(server):
    return {it["id"]: it for it in ok(ask(server, "open_tables"))}


def test_a_rated_game_moves_ratings_by_place_and_an_unrated_one_is_only_history(server):
    ana, bo = Member(server, "Ana"), Member(server, "Bo")
    hers, his = ana.host(bo, rated=True)
    ok(hers.ask("away", away=True))
    play_out([his])
    assert ana.public()["rating"] < 1000 < bo.public()["rating"]
    before = bo.public()
    play_out(bo.host(BOT))
    assert bo.public() == before
    unrated, rated = ok(bo.ask("history"))["games"]
    assert (unrated["change"], rated["change"]) == (None, before["rating"] - 1000)
    assert ok(bo.ask("history", before=unrated["id"]))["games"] == [rated]
    assert ok(bo.ask("profile"))["games"] == 2
    for helped in ({"hints": True}, {"takebacks": True}, {"seed": 1}):
        assert refusal(create(server, ANA, BOT, rated=True, **helped)) == (422, "rated_no_help")


def test_a_game_does_not_end_unless_its_result_is_stored_with_it(serve):
    server = serve()
    ana = Member(server, "Ana")
    (seat,) = ana.host(BOT, rated=True)
    run_sql(server, "ALTER TABLE results RENAME TO elsewhere")
    ok(seat.ask("away", away=True))
    eventually(lambda: "no such table" in server.log, 120)
    assert (seat.read()["is_over"], ana.public()["rated_games"]) == (False, 0)
    server.kill()
    run_sql(server, "ALTER TABLE elsewhere RENAME TO results")
    server.start()
    eventually(lambda: seat.read()["is_over"])
    assert (ana.public()["rated_games"], ok(ana.ask("profile"))["games"]) == (1, 1)


def test_games_that_end_together_on_two_processes_count_once_and_rebuild_alike(serve, postgres):
    shared = postgres.new_database()
    with ThreadPoolExecutor(6) as pool:
        one, two = pool.map(lambda _: serve(shared), range(2))
        ana, bo, cy = (Member(one, name) for name in ("Ana", "Bo", "Cy"))
        games = [ana.host(bo, BOT, rated=True), bo.host(ana, rated=True), cy.host(ana, rated=True)]
        for seats in games:
            seats[1].server = two
        list(pool.map(lambda seats: concede(*seats), games))
    ok(cy.ask("delete_player"))
    before = ana.public(), bo.public()
    assert [it["rated_games"] for it in before] == [3, 2]
    run_sql(one, schema.players.update().where(schema.players.c.id == bo.id).values(mu=0))
    assert rokoko("club", "rebuild-ratings", "--db", shared).stdout.endswith("mended: 1.\n")
    assert (ana.public(), bo.public()) == before


def test_two_who_reach_for_the_last_open_seat_get_one_seat_and_one_message(server):
    (host,) = table(server, ANA, OPEN, BOT, turn_seconds=300)
    guest = Player(server, host.id)
    assert refusal(guest.post("/join", invitation="open", name="Bo")) == (403, "not_listed")
    assert host.id not in open_tables(server)
    ok(host.ask("listing", listed=True))
    line = open_tables(server)[host.id]
    assert (line["names"], line["free"], line["turn_seconds"]) == (["Ana"], 1, 300)
    with ThreadPoolExecutor(2) as pool:
        both = pool.map(lambda name: guest.post("/join", invitation="open", name=name), "BC")
        won, lost = sorted(both, key=lambda response: response.status_code)
    assert (won.status_code, refusal(lost)) == (200, (409, "table_full"))
    assert host.id not in open_tables(server)
    ok(host.ask("reseat", seat=1))
    assert host.id in open_tables(server)


def test_whoever_runs_the_server_removes_a_name_or_a_player_or_turns_the_list_off(serve):
    server = serve()
    rude, bo = Member(server, "Rúde"), Member(server, "Bo")
    game = rude.host(bo)[1]
    (host,) = table(server, {"name": "RÚDE"}, OPEN)
    ok(host.ask("listing", listed=True))

    def club(*words):
        return rokoko("club", *words, "--db", server.db)

    assert club("remove-name", "rúde").stdout.endswith("had it: 1. Seats: 2.\n")
    assert open_tables(server)[host.id]["names"] == [""]
    assert (rude.public()["name"][0], game.page()["seats"][0]["name"]) == ("#", "Player 1")
    assert club("find", "b").stdout.count(f"{bo.id} Bo\n") == 1
    assert club("remove-player", bo.id).returncode == 0
    assert bo.get("v1/players/me").status_code == 401
    assert "no such player" in club("remove-player", bo.id).stderr
    server.stop()
    closed = serve(open_tables=False)
    assert open_tables(closed) == {}
    joining = Player(closed, host.id).post("/join", invitation="open", name="Cy")
    assert refusal(joining) == (403, "no_open_tables")


def test_a_leagues_tables_open_by_themselves_and_paper_moves_no_rating(server):
    ana, bo = Member(server, "Ana"), Member(server, "Bo")
    founding = {"name": "Jueves", "table_size": 4, "turn_seconds": 3600, "request": secret()}
    league, again = (ok(ana.ask("found_league", **founding, rated=True)) for _ in range(2))
    assert league == again
    id = league["id"]
    assert ok(bo.ask("league", id=id))["invitation"] is None
    ok(bo.ask("join_league", id=id, invitation=league["invitation"], name="Bo"))
    ok(ana.ask("plan_rounds", id=id, rounds=2))
    (first,) = bo.games()
    assert (first["rated"], first["options"]["league"], first["deadline"] > 0) == (True, id, True)
    concede(ana.at(first["id"]), bo.at(first["id"]))
    second = eventually(lambda: [it for it in bo.games() if it["status"] == "playing"])[0]
    assert {first["mine"][0], second["mine"][0]} == {0, 1}

    rating = bo.public()
    entries = [{"name": "Bo", "total": 70}, {"name": "=Abuela", "total": 50}]
    page = ok(bo.ask("enter_result", id=id, entries=entries, request=secret()))
    points = [(row["name"], row["points"]) for row in page["standings"]]
    assert points == [("Bo", 12), ("Ana", 0), ("=Abuela", 0)]
    assert (bo.public(), rating["rated_games"]) == (rating, 1)
    assert (
        "'=Abuela"
        in b64decode(ok(ask(server, "standings", id=id, season=1, ending="csv"))).decode()
    )


def test_a_rated_rematch_costs_nothing_to_one_who_never_comes_to_it(server):
    ana, bo = Member(server, "Ana"), Member(server, "Bo")
    concede(*(first := ana.host(bo, BOT, rated=True)))
    again = ok(first[0].ask("rematch"))["id"]
    ok(ana.at(again).ask("accept_rating"))
    concede(ana.at(again), bo.at(again))
    profiles = [ok(member.ask("profile")) for member in (ana, bo)]
    assert [(it["games"], it["rated_games"]) for it in profiles] == [(2, 2), (1, 1)]


def test_what_was_read_of_the_chat_is_the_same_on_every_device(server):
    ana, bo = Member(server, "Ana"), Member(server, "Bo")
    hers, his = ana.host(bo)

    def unread(member):
        return ok(member.ask("summaries", games=[{"id": his.id, "tokens": ["me"]}]))["games"][0][
            "unread"
        ]

    for text in ("one", "two", "three"):
        ok(hers.ask("chat", text=text))
    assert (unread(ana), unread(bo)) == (0, 3)
    ok(his.ask("read_chat", number=2)), ok(his.ask("read_chat", number=1))
    assert unread(bo) == 1
    ok(his.ask("read_chat", number=10**30)), ok(hers.ask("chat", text="four"))
    assert unread(bo) == 1
