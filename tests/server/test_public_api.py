import json
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

import pytest

import rokoko
from rokoko.bots import NAMED
from rokoko.game.records import from_record
from tests.server.players import (
    ANA,
    BO,
    BOT,
    Player,
    create,
    friends,
    http,
    ok,
    play_out,
    refusal,
    table,
)
from tests.server.processes import eventually


def test_health(server):
    assert http.get(f"{server.url}/api/v1/health").status_code == 200


def test_named_seats_get_tokens_and_bots_none(server):
    seats = ok(create(server, BOT, ANA, BO), 201)["seats"]
    assert ["token" in seat for seat in seats] == [False, True, True]
    assert len({seat["token"] for seat in seats[1:]}) == 2


def test_a_seat_reads_what_the_engine_shows_it(server):
    (ana,) = table(server, ANA, BOT, seed=7, warehouse="keep")
    state, dealt = ana.read(), rokoko.Game(players=2, seed=7)
    assert set(state) == {"seat", "version", "view", "legal_moves", "is_over"}
    assert (state["seat"], state["is_over"]) == (0, False)
    assert state["legal_moves"] == dealt.legal_moves(0)
    assert state["view"]["warehouse"] == dealt.view(0)["warehouse"]


def test_with_no_token_one_is_a_spectator(server):
    ana, _ = table(server, ANA, BO)
    ana.move()
    state = ana.spectator.read()
    assert (state["seat"], state["legal_moves"]) == (None, [])
    assert [player["hand"] for player in state["view"]["players"]] == [None, None]


def test_a_whole_game_ends_in_a_record_that_replays(server):
    (ana,) = table(server, ANA, BOT, {"bot": "random"})
    play_out([ana])
    record = ok(ana.spectator.get("/record"))
    assert record["seats"] == ["human:Ana", "apprentice", "random"]
    assert from_record(record).view(0) == ana.read()["view"]
    over = ana.post("/moves", move="pass", version=ana.read()["version"])
    assert refusal(over) == (422, "illegal_move")


def test_bots_alone_finish_a_game(server):
    watcher = Player(server, ok(create(server, BOT, BOT), 201)["id"])
    assert eventually(lambda: watcher.read()["is_over"])


def test_a_bot_of_every_level_takes_its_turn(server):
    (ana,) = table(server, *({"bot": level} for level in NAMED), ANA)
    ana.pick_hand()
    assert ana.await_turn()["view"]["step"] == "use"
    assert "bot failed" not in server.log


def test_a_move_sent_twice_applies_once(server):
    ana, _ = table(server, ANA, BO)
    sent = {"move": "pick m1", "version": ana.read()["version"]}
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: ana.post("/moves", **sent).status_code, range(6))
    assert sorted(statuses) == [200, 409, 409, 409, 409, 409]
    assert ana.read()["view"]["players"][0]["hand"] == ["m1"]


@pytest.mark.parametrize("off", [-1, 1, 10**30])
def test_any_other_version_is_stale(server, off):
    ana, _ = table(server, ANA, BO)
    version = ana.move()["version"] + off
    assert refusal(ana.post("/moves", move="pick a2", version=version)) == (409, "stale_version")


def test_another_seats_pick_leaves_a_version_fresh(server):
    ana, bo = table(server, ANA, BO)
    version = ana.read()["version"]
    bo.pick_hand()
    ok(ana.post("/moves", move="pick m1", version=version))


def test_five_players_pick_at_once_and_the_phase_advances_once(server):
    people = friends(server, 5)
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(Player.pick_hand, people))
    state = people[0].page()
    assert (state["at"], state["view"]["step"], state["view"]["to_move"]) == (15, "use", [0])
    assert [player["hand_size"] for player in state["view"]["players"]] == [3] * 5


@pytest.mark.parametrize("move", ["use m1", "pick e28", "", "nonsense", "pick \0", "pick \ud800"])
def test_an_illegal_move_changes_nothing(server, move):
    ana, _ = table(server, ANA, BO)
    before = ana.read()
    body = json.dumps({"move": move, "version": before["version"]})
    url = f"{server.url}/api/v1/games/{ana.id}/moves"
    assert http.post(url, content=body, headers=ana.headers).status_code == 422
    assert ana.read() == before


def test_a_refusal_is_worded_in_the_language_asked_for(server):
    ana, _ = table(server, ANA, BO)
    ana.headers["Accept-Language"] = "es-AR,es;q=0.9,en;q=0.5"
    assert "no está permitida" in ana.post("/moves", move="pass", version=0).json()["detail"]


def test_a_wrong_token_can_neither_read_nor_move(server):
    ana, _ = table(server, ANA, BO)
    other, _ = table(server, ANA, BO)
    for token in ("nonsense", other.token):
        stranger = Player(server, ana.id, token)
        assert stranger.get().status_code == 401
        assert stranger.post("/moves", move="pick m1", version=0).status_code == 401
    assert ana.spectator.post("/moves", move="pick m1", version=0).status_code == 401
    assert ana.spectator.post("/undo", version=0).status_code == 401


@pytest.mark.parametrize("game_id", ["0" * 24, "nonsense", "%00"])
def test_an_unknown_game_is_not_found(server, game_id):
    assert refusal(Player(server, game_id).get()) == (404, "no_such_game")


def test_undo_takes_back_a_move_and_spends_its_version(server):
    ana, _ = table(server, ANA, BO)
    before = ana.read()
    version = ana.move()["version"]
    assert ok(ana.post("/undo", version=version))["view"] == before["view"]
    for stale in (before["version"], version):
        assert ana.post("/moves", move="pick m1", version=stale).status_code == 409
    assert refusal(ana.undo()) == (409, "cannot_undo")


def test_undo_takes_back_one_move_though_it_was_forced(server):
    ana, bo = table(server, ANA, BO)
    ana.move("pick a2"), ana.pick_hand(), bo.pick_hand(), ana.move("use a2")
    before = ana.move("pass")
    ana.move("collect")
    assert ok(ana.undo())["view"] == before["view"]


def test_undo_is_refused_once_another_person_has_moved(server):
    ana, bo = table(server, ANA, BO)
    ana.pick_hand(), bo.pick_hand(), ana.take_turn(), bo.move()
    assert refusal(ana.undo()) == (409, "cannot_undo")


def test_undo_is_refused_once_a_bot_has_shown_a_card(server):
    (ana,) = table(server, ANA, BOT)
    ana.pick_hand(), ana.await_turn(), ana.take_turn(), ana.await_turn()
    assert refusal(ana.undo()) == (409, "cannot_undo")


def test_a_client_that_names_no_content_type_is_understood(server):
    body = json.dumps({"seats": [ANA, BOT]}).encode()
    with build_opener(ProxyHandler({})).open(f"{server.url}/api/v1/games", body) as response:
        assert response.status == 201


@pytest.mark.parametrize(
    ("seats", "key"),
    [
        ([ANA], "bad_request"),
        ([BOT] * 6, "bad_request"),
        ([ANA, {"bot": "oracle"}], "unknown_bot"),
        ([ANA, {"name": "Bo", "bot": "random"}], "mixed_seat"),
        ([ANA, {"nmae": "Bo"}], "bad_request"),
        ([ANA, {"name": " \u200b"}], "empty_name"),
        ([ANA, {"name": "x" * 41}], "long_name"),
        ([ANA, {"name": "Bo\x1b[2J"}], "unprintable"),
        ([ANA, {"name": "\u202eoB"}], "unprintable"),
    ],
)
def test_bad_seats_are_refused(server, seats, key):
    assert refusal(create(server, *seats)) == (422, key)
