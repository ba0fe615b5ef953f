"""What is signed out or deleted is so at once, everywhere."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.members import Device, Member, concede, secret
from tests.server.players import ANA, BOT, OPEN, Live, Player, ok, refusal
from tests.server.processes import eventually
from tests.server.test_players import everything_stored
from tests.server.test_push import settle


@pytest.fixture
def device():
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(Device(server))


def seat_on(device, server, game_id, token):
    """A seat as that browser reaches it: by the token, with its cookie."""
    seat = Player(server, game_id, token)
    seat.cookie = {"Cookie": "; ".join(f"{name}={it}" for name, it in device.cookies.items())}
    seat.headers |= seat.cookie
    return seat


def joined(guest, host, name="Bo", **options):
    made = ok(host.post("v1/games", seats=[ANA, OPEN], **options), 201)
    asked = {"invitation": made["invitation"], "name": name, "request": secret(), "enrol": True}
    token = ok(guest.ask("join", id=made["id"], **asked))["token"]
    return host.at(made["id"]), seat_on(guest, host.server, made["id"], token)


def sign_out_the_other(device):
    (other,) = [it for it in ok(device.ask("account"))["devices"] if not it["this"]]
    ok(device.ask("sign_out", device=other["id"]))


def check_signing_out(server, elsewhere, device, by_cookie):
    phone, laptop = device(server), device(elsewhere)
    hers, his = joined(phone, Member(server, "Ana"), rated=True)
    ok(hers.post("/start"))
    ok(laptop.sign_in(ok(phone.ask("recovery_code"))))
    link = ok(phone.ask("link_code"))["code"]
    url = f"ws://127.0.0.1:{server.port}/api/web/games/{his.id}/live"
    with connect(url, proxy=None, additional_headers=his.cookie) as socket:
        live = Live(socket)
        live.send(type="watch", token="me" if by_cookie else his.token)
        live.next("presence")
        sign_out_the_other(laptop)
        hers.pick_hand(), ok(hers.ask("chat", text="Hola"))
        with pytest.raises(ConnectionClosed) as closed:
            live.next("never")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4401, "signed_out")
    assert [it["type"] for it in live.heard if it["type"] != "presence"] == ["state"]
    for seat in (his, his.on(server), seat_on(phone, server, his.id, "me")):
        asked = seat.get(), seat.ask("chat", text="Hi"), seat.ask("away", away=True)
        assert set(map(refusal, asked)) == {(401, "signed_out")}
    held = [{"id": his.id, "tokens": [his.token]}]
    assert ok(phone.ask("summaries", games=held))["games"][0]["mine"] == [None]
    assert ok(phone.ask("account")) == {"player": None, "signed_out": True}
    assert refusal(phone.sign_in(link)) == (401, "wrong_code")
    assert ok(laptop.ask("summaries", games=held))["games"][0]["mine"] == [1]
    assert seat_on(laptop, elsewhere, his.id, his.token).page()["by_profile"]


@pytest.mark.parametrize("by_cookie", [False, True])
def test_a_signed_out_device_can_do_nothing_and_is_told_why(server, device, by_cookie):
    check_signing_out(server, server, device, by_cookie)


def test_signing_out_on_one_process_holds_at_once_on_another(serve, postgres, device):
    database = postgres.new_database()
    check_signing_out(serve(database), serve(database), device, by_cookie=False)


def test_a_revoked_private_link_stops_for_a_browser_with_another_profile(server, device):
    phone, borrower = device(server), device(server)
    hers, his = joined(phone, Member(server, "Ana"))
    ok(hers.post("/start"))
    borrower.enrol("Eve")
    borrowed = seat_on(borrower, server, his.id, his.token)
    url = f"ws://127.0.0.1:{server.port}/api/web/games/{his.id}/live"
    with connect(url, proxy=None, additional_headers=borrowed.cookie) as socket:
        live = Live(socket)
        live.send(type="watch", token=his.token)
        live.next("presence")
        ok(phone.ask("sign_out", device=ok(phone.ask("account"))["devices"][0]["id"]))
        hers.pick_hand()
        with pytest.raises(ConnectionClosed):
            live.next("state")
    assert borrowed.read()["seat"] is None


def test_changing_profile_ends_the_first_ones_tokens_in_a_rematch_and_its_enrolment(server, device):
    phone, other, request = device(server), device(server), secret()
    ok(phone.ask("enrol", name="Ana", request=request))
    made = ok(phone.ask("create", seats=[ANA, BOT], rated=True))
    old = Player(server, made["id"], made["seats"][0]["token"])
    concede(old)
    rematch = Player(server, ok(old.ask("rematch"))["id"], old.token)
    other.enrol("Bo")
    ok(phone.sign_in(ok(other.ask("link_code"))["code"]))
    assert {refusal(old.get()), refusal(rematch.get())} == {(401, "signed_out")}
    assert refusal(device(server).ask("enrol", name="Ana", request=request)) == (401, "signed_out")


def test_an_enrolment_does_not_lead_back_in_once_its_key_was_replaced(server, device):
    phone, request = device(server), secret()
    ok(phone.ask("enrol", name="Ana", request=request))
    ok(phone.sign_in(ok(phone.ask("link_code"))["code"]))
    assert refusal(device(server).ask("enrol", name="Ana", request=request)) == (401, "signed_out")


def test_signing_out_ends_the_alerts_of_that_device_and_of_its_seats_links(
    server, device, push_service
):
    phone, laptop = device(server), device(server)
    hers, his = joined(phone, Member(server, "Ana"))
    ok(hers.post("/start"))
    hers.pick_hand(), his.pick_hand()
    ok(laptop.sign_in(ok(phone.ask("link_code"))["code"]))
    by_phone, by_link, by_laptop = (push_service.device() for _ in range(3))
    ok(his.ask("alerts", **by_phone.subscription))
    ok(Player(server, his.id, his.token).ask("alerts", **by_link.subscription))
    ok(seat_on(laptop, server, his.id, "me").ask("alerts", **by_laptop.subscription))
    sign_out_the_other(laptop)
    hers.take_turn()
    eventually(lambda: by_laptop.alerts)
    settle(server, push_service)
    assert (by_phone.alerts, by_link.alerts) == ([], [])


def test_a_guest_whose_name_is_refused_gets_no_profile(server, device):
    phone, made = device(server), ok(Member(server, "Ana").post("v1/games", seats=[ANA, OPEN]), 201)
    asked = {"id": made["id"], "invitation": made["invitation"], "enrol": True}
    assert refusal(phone.ask("join", **asked, name="ANA")) == (409, "name_taken")
    assert phone.player() is None
    ok(phone.ask("join", **asked, name="Bo"))
    assert (phone.player()["name"], ok(phone.ask("account"))["games"]) == ("Bo", [made["id"]])


def test_messages_in_a_lobby_that_was_left_are_downloaded_and_deleted(server, device):
    phone = device(server)
    hers, first = joined(phone, Member(server, "Ana"), "Zoraida")
    ok(first.ask("chat", text="my private words")), ok(first.ask("reseat", seat=1))
    namesake = ok(
        hers.spectator.post("/join", invitation=hers.page()["invitation"], name="Zoraida")
    )
    second = Player(server, hers.id, namesake["token"])
    ok(second.ask("chat", text="another's words"))
    (game,) = ok(phone.ask("export"))["games"]
    assert [line["text"] for line in game["chat"]] == ["my private words"]
    with second.live() as live:
        live.next("chat")
        ok(phone.ask("delete_player"))
        lines = live.next("chat", lambda it: it["lines"])["lines"]
    assert [(it["name"], it["text"]) for it in lines] == [
        ("…", "…"),
        ("Zoraida", "another's words"),
    ]
    assert "private words" not in everything_stored(server)


def league_in_play(server, *names):
    founder, *others = members = [Member(server, name) for name in names]
    terms = {"table_size": 3, "turn_seconds": 86_400, "rated": True, "request": secret()}
    league = ok(founder.ask("found_league", name="L", **terms))
    for it in others:
        ok(it.ask("join_league", id=league["id"], invitation=league["invitation"], name=it.name))
    (match,) = ok(founder.ask("plan_rounds", id=league["id"], rounds=2))["matches"]
    return league["id"], match["id"], members


def test_a_deletion_that_ends_a_round_does_not_seat_its_player_in_the_next(server):
    _, game, (ana, bo, zoe) = league_in_play(server, "Ana", "Bo", "Yolanda")
    for member in (ana, bo):
        ok(member.at(game).ask("away", away=True))
    ok(zoe.ask("delete_player"))
    (second,) = eventually(lambda: [it for it in ana.games() if it["id"] != game], 120)
    assert sorted(seat["name"] for seat in second["seats"]) == ["Ana", "Bo"]
    assert "Yolanda" not in everything_stored(server)


def test_leaving_a_league_frees_a_member_from_a_game_only_if_they_have_not_begun_it(server):
    league, game, (ana, bo, cy) = league_in_play(server, "Ana", "Bo", "Cy")
    bo.at(game).move()
    for number, member in ((1, bo), (2, cy)):
        ok(member.ask("remove_member", id=league, member=number))
    assert (len(bo.games()), cy.games()) == (1, [])
    concede(ana.at(game), bo.at(game))
    assert [it.public()["rated_games"] for it in (ana, bo, cy)] == [1, 1, 0]


def test_the_cookie_is_secure_behind_a_proxy_that_rewrites_host_but_not_at_home(serve, device):
    server = serve(public_url="https://rokoko.example")
    for origin, secure in ((None, True), ("https://rokoko.example", True), (server.url, False)):
        asked, headers = {"name": "Ana", "request": secret()}, origin and {"Origin": origin}
        cookie = device(server).post("enrol", json=asked, headers=headers).headers["set-cookie"]
        assert ("; secure" in cookie.lower()) == secure
