"""No slip is final: double taps, stray taps, reloads, and a screen that is shared."""

import pytest
from playwright.sync_api import expect

import rokoko
from tests.browser.harness import PHONE, at_step, played, position
from tests.browser.test_home import new_game_form

PEOPLE = [{"name": "Ana"}, {"name": "Bo"}]
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}

# As soon as that control is there: whether a tap at that spot would reach it.
WOULD_TAKE_A_TAP = """([selector, x, y]) => new Promise((done) => {
  new MutationObserver(() => {
    const control = document.querySelector(selector);
    if (control) queueMicrotask(() => done(control.contains(document.elementFromPoint(x, y))));
  }).observe(document.body, { subtree: true, childList: true });
  setTimeout(() => {
    const tap = new MouseEvent('click', { bubbles: true, detail: 1, clientX: x, clientY: y });
    document.elementFromPoint(x, y).dispatchEvent(tap);
  });
})"""


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_control_that_appears_under_the_finger_lets_the_second_tap_pass(visit):
    visitor = visit(PHONE)
    visitor.sit(position(2, at_step("use")))
    page = visitor.home()
    x, y = middle(page.get_by_label("Remove from the list"))
    assert page.evaluate(WOULD_TAKE_A_TAP, [".saved .link", x, y]) is False
    expect(page.locator("[data-new]")).to_have_count(0)
    page.touchscreen.tap(x, y)
    expect(page.locator(".saved a")).to_be_visible()


def test_a_curtain_cannot_be_lifted_as_it_falls(visit):
    visitor = visit(TABLET)
    page = visitor.sit(rokoko.Game(players=2, seed=1), PEOPLE)
    for move in ("curtain", "pick m1", "pick m2", "pick j1"):
        visitor.press(move)
    # Taps on the curtain's button, wherever it is, for 300 ms from the moment that it is there.
    page.evaluate("""() => new Promise((done) => {
      const seen = new MutationObserver(() => {
        if (!document.querySelector('.curtain')) return;
        seen.disconnect();
        const tap = () => document.querySelector('.curtain button')?.click();
        for (const delay of [0, 100, 200, 300]) setTimeout(tap, delay);
        setTimeout(done, 310);
      });
      seen.observe(document.body, { subtree: true, childList: true });
      document.querySelector('.confirm').click();
    })""")
    assert visitor.choices() == ["curtain"]
    expect(page.locator(".prompt")).to_have_text("Pass the device to Bo.")


def test_a_held_enter_does_not_lift_the_next_players_curtain(visit):
    visitor = visit()
    page = visitor.sit(position(2, at_step("bonus")), PEOPLE)
    visitor.press("curtain")
    visitor.control("pass").focus()
    page.keyboard.down("Enter")
    expect(visitor.control("curtain")).to_be_focused()
    page.keyboard.down("Enter")
    assert visitor.choices() == ["curtain"]
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".curtain")).to_have_count(0)


def test_undo_while_a_bot_is_shown_leaves_the_hand_behind_its_curtain(visit):
    visitor = visit(TABLET, pace="slow")
    seats = [PEOPLE[0], {"bot": "apprentice"}, PEOPLE[1]]

    def bot_can_show_nothing_new(game):
        _, bot, bo = game.view(None)["players"]
        plain = all(card[0] != "e" for card in bot["known"])
        return 0 < bot["hand_size"] == len(bot["known"]) and plain and bo["hand_size"] > 1

    page = visitor.sit(position(3, at_step("bonus", also=bot_can_show_nothing_new)), seats)
    visitor.press("curtain")
    # From inside the page: on a busy machine the test could be slower than the bot's showing.
    page.evaluate("""() => new Promise((done, fail) => {
      setTimeout(() => fail(new Error('the bot was never shown')), 30_000);
      new MutationObserver((_, seen) => {
        const shown = document.querySelector('.stage .acting .card');
        if (!shown || document.querySelector('[aria-busy]')) return;
        seen.disconnect();
        const undo = { key: 'z', code: 'KeyZ', ctrlKey: true, bubbles: true };
        done(document.body.dispatchEvent(new KeyboardEvent('keydown', undo)));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      document.querySelector('[data-move=pass]').click();
    })""")
    assert visitor.choices() == ["curtain"]
    expect(page.locator(".prompt")).to_have_text("Pass the device to Ana.")
    assert page.locator(".dock .card").count() == 0


def test_a_move_that_ends_the_turn_waits_and_can_be_undone_skipped_or_turned_off(visit):
    game = position(2, at_step("bonus"))
    visitor = visit(PHONE, hold=True)
    page = visitor.sit(game, PEOPLE, alone=True)
    bo = visitor.people[1]
    choices = visitor.choices()
    # From inside the page: on a busy machine the test could be slower than the wait.
    press_in_the_wait = """(label) => new Promise((done) => {
      new MutationObserver((_, seen) => {
        const buttons = [...document.querySelectorAll('.ribbon button')];
        if (!document.querySelector('[data-move="go on"]')) return;
        seen.disconnect();
        setTimeout(() => done(buttons.find((it) => it.textContent === label).click()));
      }).observe(document.body, { subtree: true, childList: true });
      document.querySelector('[data-move=pass]').click();
    })"""
    page.evaluate(press_in_the_wait, "Undo")
    assert visitor.choices() == choices
    assert bo.page()["epoch"] == 0
    for end_the_wait in (
        lambda: page.evaluate(press_in_the_wait, "Go on"),
        visitor.control("pass").tap,
    ):
        end_the_wait()
        expect(page.locator(".prompt")).to_have_text("Bo is playing…")
        assert bo.page()["at"] > game.move_count
        page.get_by_role("button", name="Undo").tap()
        assert visitor.choices() == choices
    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Hold my move").uncheck()
    page.keyboard.press("Escape")
    with page.expect_response("**/web/play/*") as answer:
        visitor.control("pass").tap()
    assert answer.value.json()["held"] is None


def test_alone_with_bots_a_turn_is_taken_back_and_the_game_is_marked(visit):
    visitor = visit()
    page = visitor.sit(position(2, at_step("bonus")))
    choices = visitor.choices()
    visitor.press("pass")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("marked as played with help")
    page.get_by_role("button", name="Take it back").click()
    assert visitor.choices() == choices
    expect(visitor.home().locator(".saved")).to_contain_text("Played with help")


def test_a_game_whose_answer_is_lost_is_not_made_twice(visit):
    visitor = visit()
    page, made = visitor.home(), []

    def lose(route):
        made.append(route.fetch().json()["id"])
        route.abort()

    page.route("**/web/play_level?*", lose, times=1)
    page.get_by_test_id("quick-start").click()
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    page.get_by_test_id("quick-start").click()
    visitor.choices()
    assert page.url.endswith(made[0])
    visitor.problems[:] = [problem for problem in visitor.problems if "ERR_" not in problem]


def test_the_form_survives_a_stray_tap_escape_and_a_reload_and_refuses_one_name_twice(visit):
    page = new_game_form(visit())
    page.get_by_label("Name for seat 1").fill("Ana")
    page.get_by_label("Who plays seat 2").select_option("person")
    page.wait_for_timeout(600)
    page.mouse.click(5, 5)
    page.get_by_label("Name for seat 2").fill("an\u200ba")
    for leave in (lambda: page.keyboard.press("Escape"), page.reload):
        leave()
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.get_by_role("button", name="New game").click()
        expect(page.get_by_label("Name for seat 1")).to_have_value("Ana")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".problem")).to_contain_text("Two seats are called")


def test_no_game_starts_after_a_refused_set_until_the_standard_one_is_chosen(visit):
    visitor = visit()
    page = new_game_form(visitor)
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": b"windows = ["}
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator(".problem")).to_contain_text("line 1")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".problem")).to_contain_text("Open it again")
    page.locator(".set-choice").select_option("standard")
    page.get_by_role("button", name="Start the game").click()
    assert "pick m1" in visitor.choices()


def test_a_reload_while_stepping_through_a_game_stays_at_that_move(visit):
    page = visit().sit(played(2, 1, lambda game: game.is_over))
    page.get_by_role("button", name="Step through the game").click()
    page.get_by_role("slider").fill("40")
    expect(page.locator(".game")).to_have_attribute("data-at", "40")
    page.reload()
    expect(page.locator(".game")).to_have_attribute("data-at", "40")


@pytest.mark.parametrize("broken", ["setItem", "getItem setItem"], ids=["full", "blocked"])
def test_without_storage_the_page_warns_first_and_a_reload_keeps_the_seat(visit, broken):
    visitor = visit()
    for method in broken.split():
        visitor.page.add_init_script(f"Storage.prototype.{method} = () => {{ throw Error() }}")
    page = visitor.home()
    expect(page.locator(".caution")).to_contain_text("storage is blocked or full")
    page.get_by_test_id("quick-start").click()
    choices = visitor.choices()
    page.reload()
    assert visitor.choices() == choices != []


def test_a_key_that_is_held_down_does_not_skip_the_wait(visit):
    visitor = visit(hold=True)
    page = visitor.sit(position(2, at_step("bonus")), PEOPLE, alone=True)
    releases = []
    page.on("request", lambda it: "/web/release/" in it.url and releases.append(it))
    # The page's own timer would end the wait too.
    page.evaluate(
        "{ const real = setTimeout; setTimeout = (it, ms) => ms <= 60 && real(it, ms) }; 0"
    )
    visitor.control("pass").focus()
    page.keyboard.down("Enter")
    page.wait_for_function(
        "() => document.activeElement.dataset.move === 'go on'"
        " && !document.querySelector('[aria-busy]')"
    )
    page.keyboard.down("Enter")
    expect(page.locator(".prompt")).to_have_text("Bo is playing…")
    assert releases == []
