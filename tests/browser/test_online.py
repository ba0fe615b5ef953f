"""Friends on their own devices: each visitor is a browser with its own storage."""

import json
import re

import pytest
from playwright.sync_api import expect

import rokoko
from tests.browser.harness import FINAL_SCORES, PHONE, played
from tests.browser.one_screen import faults
from tests.server.players import ANA, BO, OPEN, Player, create, friends, from_record, ok
from tests.server.processes import Server, eventually
from tests.server.push_service import PushService

ODD_NAME = '<b>"O\'Hara"</b> & 🎩'
LOST = "Connection lost"

# Clicks whatever carries the game forward, until the given round or the final scores.
CLICK_AT_RANDOM = """(round) => {
  const clicking = setInterval(() => {
    if (document.querySelector('.pip.now')?.textContent == round) return clearInterval(clicking);
    const found = [...document.querySelectorAll('[data-move]')].filter((e) => e.checkVisibility());
    found[Math.floor(Math.random() * found.length)]?.click();
  }, 25);
}"""


@pytest.fixture(scope="module")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, push_service):
    folder = tmp_path_factory.mktemp("online")
    settings = {"shortest_turn": 1, "push_services": push_service.origin}
    with Server(f"sqlite:///{folder / 'games.db'}", folder, **settings).hosted() as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def device(visit, server):
    return lambda *kind, **options: visit(*kind, server=server, reduced_motion="reduce", **options)


def take_seat(visitor, player):
    """By the seat's private link."""
    visitor.page.goto(f"{player.server.url}/#/seat/{player.id}/{player.token}")
    expect(visitor.page.locator(".presence, .finale").first).to_be_attached()
    return visitor.page


def player_at(visitor):
    (game,) = json.loads(visitor.page.evaluate("localStorage['rokoko.games']"))
    return Player(visitor.server, game["id"], game["tokens"][0])


def button(page, name):
    return page.get_by_role("button", name=name)


def forgive_the_outage(*visitors):
    for visitor in visitors:
        visitor.problems[:] = [
            p for p in visitor.problems if not re.search("net::|WebSocket|409", p)
        ]


def test_five_friends_play_to_the_end_through_lost_connections_and_a_restart(device, server):
    host = device()
    page = host.home()
    button(page, "Play with friends").click()
    button(page, "Each on their own device").click()
    page.get_by_role("textbox").fill("Ana")
    for _ in range(2):
        button(page, "Add a seat").click()
    button(page, "Make the table").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_label("Invitation link").input_value()
    guests = [device(PHONE) for _ in range(4)]
    for guest, name in zip(guests, ["Bo", "Cy", "Di", ODD_NAME], strict=True):
        guest.page.goto(link)
        guest.page.get_by_label("Your name").fill(name)
        guest.page.keyboard.press("Enter")
        expect(page.get_by_role("img", name=f"{name} is connected")).to_be_visible()
    button(page, "Start the game").click()

    everyone = [host, *guests]
    people = [player_at(visitor) for visitor in everyone]
    for visitor in everyone:
        visitor.choices()
        assert visitor.page.get_by_role("tooltip").is_hidden()
        visitor.page.evaluate(CLICK_AT_RANDOM, 2)
    eventually(lambda: people[0].page()["at"] > 8, 120)
    server.kill()
    expect(page.get_by_text(LOST)).to_be_visible()
    server.start()
    for visitor in everyone:
        expect(visitor.page.locator(".pip.now")).to_have_text("2", timeout=300_000)

    # The middle of the game goes by while every page is cut off.
    for visitor in everyone:
        visitor.context.set_offline(True)
    for visitor in everyone:
        expect(visitor.page.get_by_text(LOST)).to_be_visible()
    while (view := people[0].read()["view"])["round"] < 7 or view["step"] == "pick":
        people[view["to_move"][0]].take_turn()
    for visitor in everyone:
        visitor.context.set_offline(False)
        visitor.page.evaluate(CLICK_AT_RANDOM, 8)
    for visitor in everyone:
        expect(visitor.page.locator(FINAL_SCORES)).to_contain_text(ODD_NAME, timeout=300_000)
        expect(visitor.page.get_by_text(LOST)).to_be_hidden()
    forgive_the_outage(*everyone)


def test_after_a_lost_connection_the_table_turn_and_clock_are_right(device, server):
    ana, bo = friends(server, 2, turn_seconds=600)
    visitor = device()
    # This device's own clock is an hour out.
    visitor.context.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    page = take_seat(visitor, bo)
    assert bo.token not in page.url
    expect(page.get_by_role("img", name="Ana is not connected")).to_be_visible()
    visitor.context.set_offline(True)
    expect(page.get_by_text(LOST)).to_be_visible()
    ana.pick_hand(), bo.pick_hand(), ana.take_turn()
    visitor.context.set_offline(False)
    expect(page.locator(".game")).to_have_attribute("data-at", str(bo.page()["at"]))
    expect(page.get_by_text(LOST)).to_be_hidden()
    expect(page).to_have_title("Your turn. Rokokó")
    expect(page.locator('[data-seat="1"] .clock')).to_have_text(re.compile(r"^[89]:\d\d$"))
    expect(page.locator('[data-seat="0"] .clock')).to_have_count(0)
    forgive_the_outage(visitor)


def test_a_click_in_a_stale_tab_is_refused_and_the_tab_catches_up(device, server):
    ana, bo = friends(server, 2)
    ana.move("pick m1"), ana.pick_hand(), bo.pick_hand()
    visitor = device()
    visitor.page.route_web_socket("**/live", lambda socket: None)
    visitor.page.goto(f"{server.url}/#/seat/{ana.id}/{ana.token}")
    assert "use m1" in visitor.choices()
    at = ana.move("use m1") and ana.move("favour") and ana.page()["at"]
    visitor.control("use m1").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("The table has changed")
    expect(visitor.page.locator(".game")).to_have_attribute("data-at", str(at))
    assert ana.page()["at"] == at
    forgive_the_outage(visitor)


def test_a_returning_player_is_shown_what_happened_and_waiting_games_come_first(
    device, server, axe
):
    ana, bo = friends(server, 2)
    other, _ = friends(server, 2)
    other.pick_hand()
    ana.move("pick m1"), ana.pick_hand(), bo.pick_hand()
    visitor = device()
    take_seat(visitor, bo), visitor.home(), take_seat(visitor, other)
    visitor.home()
    ana.move("use m1"), ana.move("favour")
    visitor.page.reload()
    first = visitor.page.locator(".saved a").first
    expect(first).to_have_attribute("href", f"#/game/{bo.id}")
    first.click()
    recap = visitor.page.get_by_role("complementary", name="While you were away")
    expect(recap.get_by_role("listitem")).to_contain_text(["Ana plays", "Ana takes the Queen"])
    assert axe(visitor.page) == []
    button(recap, "Close").click()
    visitor.page.reload()
    assert visitor.choices()[0].startswith("use ")
    expect(recap).to_have_count(0)


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, 'hidden', { value, configurable: true });
          document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
        }""",
        hidden,
    )


def test_after_a_locked_phone_the_present_is_shown_at_once_with_what_was_missed(device, server):
    people = friends(server, 4)
    for person in people:
        person.pick_hand()
    visitor = device(PHONE, pace="slow")
    # A sleeping phone's socket is dead, and does not know it.
    visitor.page.route_web_socket("**/live", lambda socket: None)
    page = visitor.page
    page.goto(f"{server.url}/#/seat/{people[3].id}/{people[3].token}")
    page.locator(".dock").wait_for()
    set_hidden(page, True)
    since = people[3].page()["at"]
    for person in people[:3]:
        person.take_turn()
    set_hidden(page, False)
    state = people[3].page()
    missed = [e["text"] for e in state["events"] if e["at"] > since and e["type"] != "pay"]
    expect(button(page, "While you were away")).to_be_visible()
    assert faults(page, state["view"]) == []
    button(page, "While you were away").tap()
    expect(page.locator(".recap li")).to_have_text(list(filter(None, missed)))
    assert page.locator(".game").get_attribute("data-at") == str(state["at"])
    visitor.press(visitor.choices()[0])
    expect(page.locator(".recap")).to_have_count(0)


def test_the_recap_tells_all_that_a_stand_in_did_though_the_page_was_open(device, server):
    ana, bo = friends(server, 2)
    page = take_seat(device(), bo)
    ok(bo.ask("away", away=True))
    ana.pick_hand()
    for _ in range(3):
        ana.await_turn(), ana.take_turn()
    ana.await_turn()
    button(page, "I’m back").click()
    expect(page.locator(".recap")).to_contain_text("A bot played for you")
    told = [e for e in bo.page()["events"][1:] if e["text"] and e["type"] != "pay"]
    assert any(event.get("stand_in") for event in told)
    expect(page.locator(".recap li")).to_have_text([event["text"] for event in told])


@pytest.mark.parametrize("reload", [False, True])
def test_a_join_whose_answer_is_lost_gives_the_same_seat_again(device, server, reload):
    made = ok(create(server, ANA, OPEN), 201)
    guest = device()
    page = guest.page
    page.route("**/web/join/*", lambda route: (route.fetch(), route.abort()), times=1)
    page.goto(f"{server.url}/#/join/{made['id']}/{made['invitation']}")
    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator(".problem")).to_contain_text("cannot be reached")
    page.reload() if reload else button(page, "Take a seat").click()
    expect(page.get_by_text("Waiting for Ana to start")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("you")
    forgive_the_outage(guest)


def test_players_chat_and_a_spectator_watches_by_the_links(device, server, axe):
    ana, bo = friends(server, 2)
    page, phone = take_seat(device(), ana), take_seat(device(PHONE, locale="es"), bo)
    button(page, "Chat").click()
    page.keyboard.type(ODD_NAME)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Write a message")).to_have_value("")
    button(phone, "Chat: 1 mensaje nuevo").tap()
    expect(phone.get_by_role("log", name="Chat")).to_contain_text(ODD_NAME)
    assert axe(phone) == []
    assert phone.evaluate("document.querySelector('.top').scrollWidth") <= 360

    button(page, "Links and settings").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert axe(page) == []
    watching = device().page
    watching.goto(page.get_by_role("textbox", name="For spectators").input_value())
    expect(page.locator(".watching")).to_have_attribute("aria-label", "1 spectator")
    ana.pick_hand()
    expect(watching.locator(".game")).to_have_attribute("data-at", "3")
    expect(watching.locator("[data-move], .chat-tool")).to_have_count(0)
    button(page, "My seat").click()
    link = f"{server.url}/#/seat/{ana.id}/{ana.token}"
    expect(page.get_by_role("textbox", name="My seat")).to_have_value(link)


def test_a_chat_draft_outlives_a_reload_and_odd_text_breaks_no_layout(device, server):
    ana, bo = from_record(server, rokoko.Game(players=2, seed=1), [{"name": "שרה"}, BO])
    page = take_seat(device(PHONE), bo)
    ok(ana.ask("chat", text="a" + "\u0301\u0327\u20dd" * 50))
    button(page, "Chat").click()
    page.keyboard.type("one")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("two")
    page.reload()
    button(page, "Chat").click()
    expect(page.get_by_label("Write a message")).to_have_value("one\ntwo")
    page.keyboard.type("\nthree\n")
    expect(page.locator(".chat .said p > span")).to_have_text([re.compile("."), "one two", "three"])
    expect(button(page, "Send the message")).to_be_in_viewport(ratio=1)
    said = page.locator(".chat .said").first
    assert said.bounding_box()["height"] < 100
    name, time = (said.locator(part).bounding_box() for part in ("b", "time"))
    assert name["x"] + name["width"] <= time["x"]


def test_the_list_of_games_keeps_up_and_stays_when_the_server_is_gone(device, server):
    ana, bo = friends(server, 2, turn_seconds=12 * 3600)
    ana.pick_hand()
    visitor = device()
    page = take_seat(visitor, ana)
    expect(page.locator('[data-seat="1"] .clock')).to_have_text("12h")
    page.clock.install()
    row = visitor.home().locator(".saved a")
    expect(row).to_have_text(re.compile(r"Ana \d+ Bo \d+ Round 1 of 7.*[^n]$"))
    bo.pick_hand()
    page.clock.fast_forward(10_000)
    expect(row).to_contain_text("Your turn")
    page.route("**/summaries*", lambda route: route.abort())
    page.reload()
    expect(page.locator(".saved")).to_contain_text("may be out of date")
    expect(row).to_contain_text("Your turn")
    forgive_the_outage(visitor)


def test_a_bot_stands_in_for_one_who_leaves_or_runs_out_of_time(device, server):
    ana, bo = friends(server, 2)
    visitor = device()
    page = take_seat(visitor, bo)
    button(page, "Links and settings").click()
    button(page, "Let a bot play for me").click()
    expect(page.get_by_role("img", name="A bot is playing for Bo")).to_be_visible()
    eventually(lambda: ana.read()["view"]["to_move"] == [0])
    page.reload()
    assert visitor.choices()[-1] in ("come back", "continue")
    assert ana.page()["seats"][1]["away"] == "left"
    button(page, "I’m back").click()
    eventually(lambda: ana.page()["seats"][1]["away"] is None)

    visitor.home()
    take_seat(visitor, friends(server, 2, turn_seconds=1)[1])
    expect(page.get_by_text("Your time ran out")).to_be_attached()


def test_the_host_sets_a_limit_in_mid_game_and_is_told_of_a_stand_in(device, server, axe):
    ana, bo = friends(server, 2)
    page = take_seat(device(), ana)
    button(page, "Links and settings").click()
    page.get_by_label("Time for a turn").select_option("5 minutes")
    assert axe(page) == []
    button(page, "Set the limit").click()
    expect(page.locator('[data-seat="1"] .clock')).to_have_text(re.compile(r"^[345]:\d\d$"))
    ok(bo.ask("away", away=True))
    expect(page.locator("#notice")).to_have_text("A bot is playing for Bo")


def test_an_open_lobby_learns_the_address_of_a_server_started_again(visit, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'games.db'}", tmp_path) as server:
        made = ok(create(server, ANA, OPEN), 201)
        host = visit(server=server, reduced_motion="reduce")
        page = take_seat(host, Player(server, made["id"], made["seats"][0]["token"]))
        server.kill()
        server.settings["public_url"] = "https://games.example.org"
        server.start()
        expect(page.get_by_label("Invitation link")).to_have_value(re.compile("^https://games"))
        expect(page.get_by_test_id("open-to-wifi")).to_have_count(0)
        page.close()
    forgive_the_outage(host)


def test_a_lobby_tells_the_uninvited_the_unseated_and_the_late(device, server, axe):
    made = ok(create(server, ANA, OPEN), 201)
    ana = Player(server, made["id"], made["seats"][0]["token"])
    host, guest = take_seat(device(PHONE), ana), device(PHONE)
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    assert axe(host) == []
    assert host.evaluate("document.documentElement.scrollWidth") <= 360
    page, link = guest.page, host.get_by_label("Invitation link").input_value()
    page.goto(host.url)
    expect(page.get_by_text("ask Ana for the invitation")).to_be_visible()
    page.goto(f"{link}).")
    page.get_by_label("Your name").fill("ana")
    page.keyboard.press("Enter")
    expect(page.locator(".problem")).to_contain_text("is called Ana already")
    assert page.context.cookies() == []
    assert axe(page) == []
    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Waiting for Ana to start")).to_be_visible()
    button(host, "Free the seat of Bo").tap()
    expect(page.get_by_text("You no longer have a seat")).to_be_visible()
    button(host, "Start the game").tap()
    expect(host.locator(".game")).to_be_visible()
    with page.expect_response("**/summaries?*"):
        guest.home()
    expect(page.locator(".saved a")).to_have_count(0)
    page.goto(link)
    expect(page.get_by_role("link", name="Watch the game")).to_be_visible()
    page.goto(f"{server.url}/#/seat/{ana.id}/{ana.token[:-1]}")
    expect(page.get_by_text("That link is not a seat’s")).to_be_visible()
    forgive_the_outage(guest)


def test_a_rematch_is_offered_to_the_others(device, server):
    ana, bo = from_record(server, played(2, 1, lambda game: game.is_over), [ANA, BO])
    visitor = device()
    page = take_seat(visitor, bo)
    again = ok(ana.ask("rematch"))["id"]
    button(page, "Join the rematch").click()
    expect(page).to_have_url(f"{server.url}/#/game/{again}")
    assert "pick m1" in visitor.choices()


def test_a_rematch_begun_after_one_has_left_is_listed_until_it_is_forgotten(device, server):
    ana, bo = from_record(server, played(2, 1, lambda game: game.is_over), [ANA, BO])
    visitor = device()
    page = take_seat(visitor, bo)
    visitor.home()
    again = ok(ana.ask("rematch"))["id"]
    page.reload()
    expect(page.locator(".saved a").first).to_have_attribute("href", f"#/game/{again}")
    page.locator(".saved .tool").first.click()
    page.reload()
    expect(page.locator(".saved a")).to_have_attribute("href", f"#/game/{bo.id}")


def test_a_turn_is_told_by_title_and_sound_and_by_push_once_the_page_is_closed(
    device, server, push_service
):
    ana, bo = from_record(server, rokoko.Game(players=2, seed=1), [ANA, BO])
    ana.pick_hand(), bo.pick_hand()
    phone, visitor = push_service.device(), device(permissions=["notifications"])
    # The browser's own push service is never asked: it hands out a device of the test's.
    visitor.context.add_init_script(f"""
      const device = {json.dumps(phone.subscription)};
      PushManager.prototype.subscribe = async () => ({{ ...device, toJSON: () => device }});
      localStorage["rokoko.effects"] = "false";
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 0.25);
    """)
    page = take_seat(visitor, bo)
    revision = bo.page()["revision"]
    button(page, "Links and settings").click()
    page.get_by_label("Play a sound").check()
    page.get_by_label("Notify me").click()
    eventually(lambda: page.evaluate("localStorage['rokoko.push']") == "true")
    assert (bo.page()["revision"], page.evaluate("notes")) == (revision + 1, 3)
    ana.take_turn()
    expect(page).to_have_title("Your turn. Rokokó")
    assert (page.evaluate("notes"), phone.alerts) == (6, [])

    bo.take_turn()
    with ana.live() as live:
        live.next("presence", lambda now: now["seats"] == [0, 1])
        visitor.home()
        live.next("presence", lambda now: now["seats"] == [0])
    ana.take_turn()
    (alert,) = eventually(lambda: phone.alerts)

    tools, workers = visitor.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.wait_for_timeout(20) or workers)
    push = {"registrationId": workers[0]["registrationId"], "data": json.dumps(alert)}

    def shown():
        # Chromium forgets a notification that is asked for while on its way to the screen. So
        # each try delivers it again, which replaces the one before.
        tools.send("ServiceWorker.deliverPushMessage", {"origin": server.url, **push})
        page.wait_for_timeout(300)
        return page.evaluate("""async () => {
          const [registration] = await navigator.serviceWorker.getRegistrations();
          return (await registration.getNotifications()).map((n) => [n.title, n.body, n.tag]);
        }""")

    assert eventually(shown) == [["Your turn in Rokokó", "In your game with Ana.", bo.id]]
