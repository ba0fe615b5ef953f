"""The score pad, on a phone, with a game that bots really played."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rokoko
from tests.browser.harness import PHONE
from tests.browser.test_editor import field, new_copy
from tests.workbench.final_positions import position_of

NAMES = ["Ana", "<b>Bo", "שרה", "Inés"]
STORED = Path(__file__).parents[1] / "fixtures/format-1/browser-sets.json"


@pytest.fixture(scope="module")
def game():
    game = rokoko.Game(4, 3, "balanced")
    bot = rokoko.bot("journeyman", seed=1)
    while not game.is_over:
        game.play(bot.choose(game, game.to_move[0]))
    return game


class Finger:
    """Counts every tap, each key of the phone's keyboard among them."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        self.page.locator(selector).tap()
        self.taps += 1

    def type(self, field, text):
        self.tap(f'[data-field="{field}"]')
        self.page.keyboard.type(str(text))
        self.taps += len(str(text))

    def own(self, path, seat):
        if seat is not None:
            self.tap(f'[data-owner="{path}={seat}"]')

    def go_on(self):
        title = self.page.locator("h1").text_content()
        self.tap(".onward")
        expect(self.page.locator("h1")).not_to_have_text(title)


def open_pad(visitor):
    page = visitor.home()
    page.get_by_test_id("more").click()
    page.get_by_role("link", name="Score pad").click()
    return page


def note(finger, position, each=lambda: None):
    def go_on():
        each()
        finger.go_on()

    for seat, name in enumerate(NAMES):
        finger.type(f"players.{seat}.name", name)
    go_on()
    wearer = 0
    for number, hall in enumerate(position["halls"]):
        for guest in sorted(hall["guests"], key=lambda it: it["owner"]):
            if guest["owner"] != wearer:
                wearer = guest["owner"]
                finger.tap(f'[data-wearer="{wearer}"]')
            finger.tap(f'[data-dress="{guest["colour"]} {guest["prestige"]}"]')
            if guest["master"]:
                finger.tap(".of-guest .toggle")
        finger.own(f"halls.{number}.musician.owner", hall["musician"].get("owner"))
        go_on()
    garden = ["statues", "upper_fountain", "lower_fountain", "all_halls"]
    for rows in (["fireworks"], garden, ["crowns"]):
        for row in rows:
            for place, space in enumerate(position[row]):
                finger.own(f"{row}.{place}.owner", space.get("owner"))
        if rows == ["crowns"]:
            finger.own("favour", position.get("favour"))
        go_on()
    for seat, holdings in enumerate(position["players"]):
        for key, amount in holdings.items():
            if amount and finger.page.locator(f'[data-field="players.{seat}.{key}"]').count():
                finger.type(f"players.{seat}.{key}", amount)
    go_on()


def test_four_players_are_scored_as_the_engine_did_in_few_taps(visit, game, axe):
    page = open_pad(visit(PHONE, reduced_motion="reduce"))
    finger = Finger(page)

    def fits():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        if page.locator("h1").text_content()[-3:] in ("1/9", "6/9", "9/9"):
            assert axe(page) == []

    note(finger, position_of(game), fits)
    print(finger.taps, "taps for", len(game.view(None)["guests"]), "dresses")
    assert finger.taps < 180
    page.get_by_role("button", name="Skip").tap()
    totals = [str(score["total"]) for score in game.scores()]
    expect(page.locator("tfoot td")).to_have_text(totals)
    page.reload()
    expect(page.locator(".verdict h2")).to_contain_text(NAMES[game.winners[0]])
    page.get_by_role("button", name="Details").tap()
    expect(page.locator(".tally")).to_contain_text("King's hall: first, with")
    assert axe(page) == []

    with page.expect_download() as picture:
        page.get_by_role("button", name="Share as a picture").tap()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    page.get_by_role("button", name="Share as text").tap()
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    page.context.grant_permissions(["clipboard-read"])
    assert f"<b>Bo: {totals[1]} (" in page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="ES: Español").tap()
    expect(page.locator(".tally")).to_contain_text("primer puesto")


def test_a_correction_is_scored_and_remembered_and_a_slip_is_undone(visit):
    page = open_pad(visit(PHONE, reduced_motion="reduce"))
    finger = Finger(page)
    expect(page.locator(".onward")).to_be_disabled()
    for colour in ("Red", "Green"):
        page.get_by_label(f"{colour} plays").tap()
    finger.go_on()
    finger.type("board.halls.0.majority.0", 9)
    finger.tap('[data-wearer="4"]')
    finger.tap('[data-dress="blue 4"]')
    finger.tap('[data-dress="red 2"]')
    page.get_by_label("Undo").tap()
    page.reload()
    expect(page.locator(".guest")).to_have_count(1)
    for _ in range(9):
        finger.go_on()
    page.get_by_role("button", name="Skip").tap()
    expect(page.locator("tfoot td")).to_have_text(["0", "13"])

    page.get_by_label("Score pad").tap()
    expect(page.locator(".past-games")).to_contain_text("Green13")
    finger.go_on()
    expect(page.locator(".guest")).to_have_count(0)
    expect(page.locator('[data-field="board.halls.0.majority.0"]')).to_have_value("9")


def test_what_this_format_stored_in_the_browser_opens_whole(visit):
    visitor = visit(PHONE, reduced_motion="reduce")
    page = visitor.home()
    page.evaluate("(all) => Object.assign(localStorage, all)", json.loads(STORED.read_bytes()))
    page.get_by_test_id("more").click()
    page.get_by_role("link", name="Score pad").click()
    expect(page.locator('[data-field="board.halls.0.majority.0"]')).to_have_value("9")
    page.get_by_label("Players").click()
    page.locator(".past-games a").click()
    expect(page.locator("tfoot td")).to_have_text(["0", "13"])
    page.goto(f"{visitor.server.url}/#/sets")
    page.get_by_role("link", name="Edit").click()
    page.get_by_role("button", name="Dresses 1/42").click()
    expect(page.locator('[data-field="dresses.0.livres"]')).to_have_value("17")


def begin(visitor, *names):
    """A table with a dress of 4 for the first player, in the King's hall."""
    page = open_pad(visitor)
    finger = Finger(page)
    for colour, name in enumerate(names):
        finger.type(f"players.{colour}.name", name)
    finger.go_on()
    finger.tap('[data-dress="blue 4"]')
    return page, finger


def go_on_to(finger, title):
    while not finger.page.locator("h1").text_content().startswith(title):
        finger.go_on()


def score(page):
    page.get_by_role("button", name="Let the ball begin").tap()
    page.get_by_role("button", name="Skip").tap()
    return page.locator("tfoot td")


def test_a_correction_of_a_past_result_and_a_new_table_never_replace_each_other(visit):
    page, finger = begin(visit(PHONE, reduced_motion="reduce"), "Ana", "Bo")
    go_on_to(finger, "What each holds")
    expect(score(page)).to_have_text(["7", "0"])
    result = page.url
    page.get_by_label("Score pad").tap()
    finger.type("players.0.name", "2")
    finger.go_on()
    finger.tap('[data-dress="red 2"]')

    page.goto(result)
    page.get_by_role("button", name="Correct something").tap()
    expect(page.get_by_text("You are correcting")).to_be_visible()
    page.get_by_label("King's hall").tap()
    finger.tap('[data-dress="red 3"]')
    page.goto(result.rpartition("/")[0])
    expect(page.locator(".guest")).to_have_count(1)
    go_on_to(finger, "What each holds")
    expect(score(page)).to_have_text(["5", "0"])

    page.goto(result)
    expect(page.locator("tfoot td")).to_have_text(["7", "0"])
    page.get_by_role("button", name="Correct something").tap()
    expect(score(page)).to_have_text(["10", "0"])
    page.get_by_label("Score pad").tap()
    expect(page.locator(".past-games a")).to_have_count(2)


def test_back_goes_back_a_step_and_undo_shows_the_hall_that_it_changes(visit):
    page, finger = begin(visit(PHONE), "Ana", "Bo")
    go_on_to(finger, "Hall 4")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Hall 3")
    page.get_by_label("Undo").tap()
    expect(page.locator("h1")).to_contain_text("King's hall")
    expect(page.locator(".guest")).to_have_count(0)
    page.wait_for_function("() => history.state.step === 1")
    page.reload()
    page.go_back()
    expect(page.get_by_label("Blue: name")).to_have_value("Ana")
    page.go_back()
    expect(page.get_by_test_id("quick-start")).to_be_visible()


def test_each_mistake_is_shown_on_its_step_and_scored_from_there_once_mended(visit):
    page, finger = begin(visit(PHONE, reduced_motion="reduce"), "Ana", "ana")
    go_on_to(finger, "Fireworks")
    page.get_by_role("button", name="Add a space").tap()
    finger.type("board.fireworks.5.multiplier", "1.5")
    go_on_to(finger, "What each holds")
    finger.go_on()
    expect(page.locator("footer .problem")).to_contain_text("Fireworks · Space 6 · Multiplier")
    expect(page.locator('[data-field="board.fireworks.5.multiplier"]')).to_have_value("1.5")
    page.get_by_role("button", name="Remove the last space").tap()
    finger.go_on()
    expect(page.locator("footer .problem")).to_contain_text("Two players are called ana")
    page.get_by_label("Yellow: name").fill("Bo")
    expect(score(page)).to_have_text(["7", "0"])


def test_a_table_being_noted_follows_the_editor_but_for_what_was_typed_over(visit):
    visitor = visit(PHONE)
    page = new_copy(visitor, "Board for 2 or 3")
    editor = page.url
    page.goto(f"{visitor.server.url}/#/pad")
    page.locator(".set-choice").select_option(label="My box")
    page, finger = begin(visitor, "Ana", "Bo")
    finger.type("board.halls.0.majority.0", 9)
    page.goto(editor)
    field(page, "boards.0.halls.0.majority.1").fill("2")
    page.goto(f"{visitor.server.url}/#/pad")
    expect(field(page, "board.halls.0.majority.1")).to_have_value("2")
    expect(field(page, "board.halls.0.majority.0")).to_have_value("9")
    expect(page.locator(".guest")).to_have_count(1)
