"""A memory's profile: one with no name, two that are joined, and one that is deleted."""

import json

import pytest

from rokoko.server.store import database as databases
from rokoko.server.store import results
from tests.server.members import secret
from tests.server.test_players import everything_stored
from tests.service.editions import ANA, BOT, InPocket, OnServer, Seat, refusal
from tests.service.nearly_over import nearly_over

TODAY = "2030-01-10"


@pytest.fixture
def named(server):
    def make(name):
        device = OnServer(server)
        device.ask("enrol", name=name, request=secret())
        return device

    return make


def keep_set(device, name):
    device.ask("keep_document", folder="sets", document=name, clock={"a": 1}, value={"name": name})


def sets_of(device):
    return [it["id"] for it in device.ask("documents", folder="sets")["documents"]]


def test_a_visitor_with_no_name_keeps_everything_and_takes_it_into_a_name(server):
    visitor = OnServer(server)
    assert (sets_of(visitor), visitor.ask("history")["games"]) == ([], [])
    assert refusal(keep_set, visitor, "Box") == (401, "no_player")
    nameless = visitor.have_profile()
    keep_set(visitor, "Box")
    nearly_over(visitor, 1).play_out()
    assert visitor.ask("history")["games"][0]["seats"][0]["name"] == "Ana"
    player = visitor.ask("enrol", name="Inés", request=secret())["player"]
    assert (nameless["name"], player["name"], player["id"]) == ("", "Inés", nameless["id"])
    assert visitor.have_profile()["name"] == "Inés"
    assert (sets_of(visitor), visitor.ask("progress", today=TODAY)["level"]) == (["Box"], 2)

    visitor.ask("delete_player")
    assert '"Box' not in everything_stored(server).replace("\\", "")


@pytest.mark.parametrize("typed_on", ["Laptop", "Phone"])
def test_two_profiles_become_one_and_no_device_game_or_league_is_left_behind(
    server, named, typed_on
):
    laptop, phone, tablet = named("Laptop"), named("Phone"), OnServer(server)
    tablet.ask("sign_in", code=phone.ask("link_code")["code"], request=secret())
    for device, times in [(laptop, 2), (phone, 1)]:
        for _ in range(times):
            device.create(ANA, {"bot": "random"}, rated=True)[0].ask("away", away=True)
    for device, name in [(laptop, "Laptop"), (phone, "Phone")]:
        keep_set(device, name)
        for game in device.ask("account")["games"]:
            Seat(device, game).await_turn()
    nearly_over(phone, 2, 3).play_out()
    (running,) = phone.create(ANA, BOT)
    league = phone.ask("found_league", name="L", table_size=2, turn_seconds=600, request=secret())
    recovery, rated = phone.ask("recovery_code"), laptop.ask("profile")

    here, there = (laptop, phone) if typed_on == "Laptop" else (phone, laptop)
    joining = {"code": there.ask("link_code")["code"], "request": secret()}
    first, joined = (here.ask("join_profiles", **joining) for _ in range(2))
    assert first["player"] == joined["player"]
    assert (joined["player"]["name"], len(joined["devices"])) == ("Laptop", 3)
    OnServer(server).ask("sign_in", code=recovery, request=secret())
    for device in (laptop, phone, tablet):
        profile = device.ask("profile")
        assert (profile["games"], sets_of(device)) == (4, ["Laptop", "Phone"])
        assert (profile["rating"], profile["ratings"]) == (rated["rating"], rated["ratings"])
        assert all(game["table"] for game in device.ask("history")["games"])
        assert device.ask("progress", today=TODAY)["level"] == 4
        assert Seat(device, running.id, "me").state()["seat"] == 0
        assert device.ask("league", id=league["id"])["me"] == 0
    assert running.state()["seat"] == 0
    engine = databases.connect(databases.parse_url(server.db))
    with engine.begin() as connection:
        assert results.rebuild(connection)[1] == 0
    engine.dispose()


def test_a_download_holds_no_running_games_deal_and_no_other_players_id(named):
    ana, bo = named("Ana"), named("Bo")
    made = ana.ask("create", seats=[ANA, {"open": True}])
    (host,) = ana.seats(made)
    joined = bo.ask("join", id=host.id, invitation=made["invitation"], name="Bo", request=secret())
    host.ask("start")
    assert ana.copy()["rows"] == []
    seats = [host, Seat(bo, host.id, joined["token"])]
    while to_move := host.state()["view"]["to_move"]:
        seat = seats[to_move[0]]
        seat.play(seat.state()["legal_moves"][-1])
    copy, pocket = bo.copy(), InPocket()
    assert ana.ask("account")["player"]["id"] not in json.dumps(copy["rows"])
    _, (brought,) = pocket.restore(copy)
    (line,) = pocket.ask("history")["games"]
    assert (brought.state()["seat"], line["seat"]) == (1, 1)
    assert [seat["name"] for seat in line["seats"]] == ["Ana", "Bo"]
