"""What a player with a profile is told: of being signed out, of a rated game, and in their list."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.server.members import Device, Member, concede
from tests.server.players import ANA, OPEN, Player, ok
from tests.server.processes import eventually

LOCK = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def rated_game(visit):
    """Bo's phone at a rated table, with Ana's seat and his own."""
    visitor = visit(PHONE, reduced_motion="reduce")
    page, ana = visitor.page, Member(visitor.server, "Ana")
    made = ok(ana.post("v1/games", seats=[ANA, OPEN], rated=True), 201)
    page.goto(f"{visitor.server.url}/?lang=en#/join/{made['id']}/{made['invitation']}")
    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Waiting for Ana to start")).to_be_visible()
    hers, his = ana.at(made["id"]), Player(visitor.server, made["id"], "me")
    (cookie,) = page.context.cookies()
    his.headers["Cookie"] = f"{cookie['name']}={cookie['value']}"
    ok(hers.post("/start"))
    assert visitor.choices()
    return visitor, hers, his


def test_a_phone_that_is_signed_out_leaves_its_open_table_and_is_told_why(visit):
    visitor, _, _ = rated_game(visit)
    page = visitor.page
    code = page.request.post(f"{visitor.server.url}/api/web/recovery_code").json()
    with Device(visitor.server) as laptop:
        (phone,) = [it for it in ok(laptop.sign_in(code))["devices"] if not it["this"]]
        ok(laptop.ask("sign_out", device=phone["id"]))
    expect(page.get_by_text("This device has been signed out").first).to_be_visible()
    expect(page.get_by_test_id("quick-start")).to_be_visible()
    expect(page.locator(".saved a")).to_have_count(0)


def test_the_list_tells_the_deadline_the_chat_that_came_to_a_locked_phone_and_a_stand_in(visit):
    visitor, hers, his = rated_game(visit)
    page = visitor.page
    page.get_by_role("button", name="Chat").tap()
    with page.expect_response("**/read_chat/*"):
        ok(hers.ask("chat", text="Seen"))
    page.evaluate(LOCK, True)
    ok(hers.ask("chat", text="Unseen"))
    expect(page.get_by_role("log", name="Chat")).to_contain_text("Unseen")
    notes = visitor.home("?lang=en").locator(".game-notes > span")
    expect(notes).to_have_text(["3d to move", "1 new message", "Rated"])
    ok(his.ask("away", away=True))
    page.reload()
    expect(notes.first).to_contain_text("A bot has your seat")
    page.locator(".saved a").tap()
    expect(page.get_by_text("Come back, or you will come last")).to_be_visible()


def test_the_ball_tells_who_left_and_its_rematch_is_offered_rated(visit, axe):
    visitor, hers, his = rated_game(visit)
    page = visitor.page
    concede(hers, his)
    page.reload()
    expect(page.get_by_test_id("final-scores")).to_contain_text("Nobody wins")
    expect(page.get_by_test_id("final-scores")).to_contain_text("Ana and Bo left the game")
    page.get_by_role("button", name="Rematch").tap()
    accept = page.get_by_role("button", name="Play it rated")
    expect(accept).to_be_visible()
    assert axe(page) == []
    accept.click()
    expect(accept).to_have_count(0)
    again = Player(visitor.server, eventually(lambda: hers.page()["rematch"]))
    assert {it["name"]: it["rated"] for it in again.page()["seats"]} == {"Ana": False, "Bo": True}
