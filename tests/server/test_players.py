"""Players: their seats, devices, codes and data."""

import json

import pytest

from rokoko.game.records import parse_seated_record
from rokoko.server.store import database as databases
from rokoko.server.store import schema
from tests.server.members import Device, Member, concede, secret
from tests.server.players import ANA, BO, BOT, OPEN, Player, friends, http, ok, refusal, table
from tests.server.processes import eventually


@pytest.fixture
def device(server):
    made = []
    yield lambda: made.append(Device(server)) or made[-1]
    for each in made:
        each.close()


def everything_stored(server):
    engine = databases.connect(databases.parse_url(server.db))
    with engine.connect() as connection:
        rows = [connection.execute(it.select()).all() for it in schema.metadata.sorted_tables]
    engine.dispose()
    return json.dumps([[list(row) for row in some] for some in rows], ensure_ascii=False)


def test_the_header_serves_in_place_of_a_token_and_an_id_does_not(server):
    ana, bo, cy = (Member(server, name) for name in ("Ana", "Bo", "Cy"))
    idle = ana.host(BOT)[0]
    hers, his = ana.host(bo)
    his.pick_hand(), idle.pick_hand(), idle.await_turn(), hers.pick_hand(), hers.take_turn()
    assert (hers.read()["seat"], his.read()["seat"], cy.at(his.id).read()["seat"]) == (0, 1, None)
    assert cy.at(his.id).post("/moves", move="pass", version=0).status_code == 401
    assert Player(server, his.id, bo.id).get().status_code == 401
    assert [(it["id"], it["your_turn"]) for it in ana.games()] == [(idle.id, True), (his.id, False)]
    assert cy.games() == []
    assert set(ana.public()) == {"id", "name", "rating", "provisional", "rated_games"}
    assert http.get(f"{server.url}/api/v1/players/me/games").status_code == 401
    assert ana.key not in everything_stored(server)


def test_only_the_first_named_seat_is_the_makers_and_a_host_can_invite_from_any_device(server):
    ana = Member(server, "Ana")
    made = ok(ana.post("v1/games", seats=[BOT, ANA, BO, OPEN], shuffle=True), 201)
    state = ana.at(made["id"]).page()
    assert state["seat"] == made["seats"][1]["seat"]
    ok(Player(server, made["id"]).post("/join", invitation=state["invitation"], name="Cy"))


def test_a_cookie_holds_the_player_and_no_other_site_can_use_it(server, device):
    phone = device()
    assert phone.player() is None
    response = phone.ask("enrol", name="Ana", request=secret())
    cookie = response.headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=strict", "max-age=34560000"))
    assert next(iter(phone.cookies.values())) not in response.text + everything_stored(server)
    assert phone.enrol("Another") == ok(response)["player"]
    elsewhere = {"Origin": f"http://127.0.0.1:{server.port + 1}"}
    assert phone.post("delete_player", headers=elsewhere).status_code == 403
    assert ok(phone.ask("rename", name="Anita"))["player"]["name"] == "Anita"


def test_a_link_adds_one_device_which_can_be_signed_out(server, device):
    phone, laptop, late = device(), device(), device()
    ana = phone.enrol("Ana")
    game = ok(phone.post(f"{server.url}/api/v1/games", json={"seats": [ANA, BOT]}), 201)["id"]
    code, request = ok(phone.ask("link_code"))["code"], secret()
    ok(device().sign_in(code, request))  # Its answer is lost.
    assert ok(laptop.sign_in(code.lower(), request))["player"] == ana
    assert refusal(late.sign_in(code)) == (401, "wrong_code")
    as_me = {"Authorization": "Bearer me"}
    assert ok(laptop.post(f"state/{game}", headers=as_me))["seat"] == 0
    (other,) = [it for it in ok(phone.ask("account"))["devices"] if not it["this"]]
    ok(phone.ask("sign_out", device=other["id"]))
    assert laptop.player() is None
    assert refusal(laptop.post(f"state/{game}", headers=as_me)) == (401, "signed_out")
    listed = ok(laptop.ask("/summaries", games=[{"id": game, "tokens": ["me"]}]))
    assert listed["games"][0]["mine"] == [None]


def test_only_the_latest_recovery_code_works_and_guessing_is_limited(serve):
    server = serve(guesses_per_address=3)
    with Device(server) as lost, Device(server) as new:
        ana = lost.enrol("Ana")
        old, code = (ok(lost.ask("recovery_code")) for _ in range(2))
        assert code.replace("-", "") not in everything_stored(server)
        assert new.sign_in(old).status_code == 401
        assert ok(new.sign_in(f" {code.replace('-', ' ')}."))["player"] == ana
        assert [new.sign_in(it).status_code for it in ("", old, code)] == [401, 429, 429]
        guess = http.get(f"{server.url}/api/v1/players/me", headers={"Rokoko-Player": "guess"})
        assert (guess.status_code, new.player()) == (429, ana)


def test_seats_held_by_token_become_the_players_with_their_history_once(server):
    (running,), (over,) = table(server, ANA, BOT), table(server, ANA, BOT, rated=True)
    concede(over)
    ana, thief = Member(server, "Ana"), Member(server, "Eve")
    held = [{"id": seat.id, "tokens": [seat.token]} for seat in (running, over)]
    ok(thief.ask("claim", games=[{"id": running.id, "tokens": ["guess", "me"]}]))
    for member in (ana, ana, thief):
        ok(member.ask("claim", games=held))
    assert ([it["id"] for it in ana.games()], thief.games()) == ([running.id, over.id], [])
    profile = ok(ana.ask("profile"))
    assert (profile["games"], profile["rated_games"]) == (1, 0)
    assert running.read() == ana.at(running.id).read()


def test_alerts_follow_a_player_to_every_game_until_the_device_is_signed_out(server, push_service):
    ana, bo, phone = Member(server, "Ana"), Member(server, "Bo"), push_service.device()
    ok(bo.host(BOT)[0].ask("alerts", **phone.subscription))
    hers, _ = ana.host(bo)
    assert eventually(lambda: phone.alerts)[0]["game"] == hers.id
    (this,) = ok(bo.ask("account"))["devices"]
    bo.ask("sign_out", device=this["id"])
    assert phone.path not in everything_stored(server)


def test_a_player_downloads_their_data_and_deletes_it_while_the_others_play_on(server):
    zoe, bo = Member(server, "Zoraida"), Member(server, "Bo")
    (alone,), over, (hers, his) = zoe.host(BOT), zoe.host(bo, rated=True), zoe.host(bo)
    concede(*over)
    ok(hers.ask("chat", text="my private words"))
    league = ok(zoe.ask("found_league", name="L", table_size=2, turn_seconds=60, request=secret()))
    ok(bo.ask("join_league", id=league["id"], invitation=league["invitation"], name="Bo"))
    data = ok(zoe.ask("export"))
    games = {game["id"]: game for game in data["games"]}
    assert parse_seated_record(games[over[0].id]["record"].encode())[0].is_over
    assert games[hers.id]["record"] is None
    assert games[hers.id]["chat"][0]["text"] == "my private words"

    rating = bo.public()
    ok(zoe.ask("delete_player"))
    stored = everything_stored(server)
    assert ("Zoraida" in stored, "private words" in stored) == (False, False)
    assert zoe.get("v1/players/me/games").status_code == 401
    assert http.get(f"{server.url}/api/v1/players/{zoe.id}").status_code == 404
    assert (alone.spectator.get().status_code, bo.public()) == (404, rating)
    assert ok(bo.ask("history"))["games"][0]["seats"][0]["name"] == "Player 1"
    assert ok(bo.ask("league", id=league["id"]))["founder"] == 1
    his.pick_hand()
    assert his.await_turn()["view"]["step"] == "use"


def test_a_host_gives_a_lost_seat_a_new_link_and_the_table_is_told(server):
    ana, bo, cy = friends(server, 3)
    request = secret()
    assert refusal(cy.ask("new_link", seat=1, request=request)) == (403, "host_only")
    first, again = (ok(ana.ask("new_link", seat=1, request=request)) for _ in range(2))
    assert first == again
    assert (bo.get().status_code, Player(server, bo.id, first["token"]).read()["seat"]) == (401, 1)
    assert [seat["new_links"] for seat in cy.page()["seats"]] == [0, 1, 0]
