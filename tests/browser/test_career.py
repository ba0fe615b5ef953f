"""The season at court, on a phone."""

from playwright.sync_api import expect

from rokoko.career.commission import shipped
from tests.browser import one_screen
from tests.browser.harness import PHONE


def play_gold(visitor, commission, each=lambda game: None):
    """Taps the record's moves, but for those that the table plays unasked."""
    record, page = shipped(commission).gold_game(), visitor.page
    while choices := visitor.choices():
        if choices == ["scores"]:
            visitor.press("scores")
            continue
        game = record.at(int(page.locator(".game").get_attribute("data-at")))
        if game.step == "pick" and game.to_move != [0]:
            expect(page.locator(".game")).not_to_have_attribute("data-at", str(game.move_count))
            continue
        each(game)
        tap_next(visitor, game, [move for _, move in record.moves[game.move_count :]])


def confirm(visitor):
    visitor.page.get_by_role("button", name="Take this hand").click()


def tap_next(visitor, game, moves):
    if game.step == "pick":
        for move in moves[: 3 - game.view(0)["players"][0]["hand_size"]]:
            visitor.press(move)
        confirm(visitor)
        return
    if moves[0] not in visitor.choices():
        visitor.page.locator(".facade").tap()  # It is in the palace, which this opens.
    visitor.press(moves[0])


def win_the_first(visitor, each=lambda game: None):
    page = visitor.home()
    page.get_by_test_id("more").click()
    page.get_by_test_id("season").click()
    page.get_by_test_id("next-commission").click()
    page.get_by_test_id("start-commission").dblclick()
    play_gold(visitor, "one-more-guest", each)
    expect(page.get_by_test_id("final-scores")).to_contain_text("Gold!")
    page.get_by_test_id("next-commission").click()
    expect(page.get_by_role("dialog")).to_contain_text("A view from the terrace")
    expect(page.locator('[data-commission="one-more-guest"] .award')).to_have_text("G")


def test_the_goal_stays_in_view_to_a_gold_and_the_map_shows_it(visit, axe):
    visitor = visit(PHONE)

    def is_in_view(game):
        expect(visitor.page.locator(".goal-line")).to_be_in_viewport(ratio=1)
        if game.step != "pick":
            assert one_screen.faults(visitor.page, game.view(0)) == []

    win_the_first(visitor, is_in_view)
    assert axe(visitor.page) == []
    visitor.page.keyboard.press("Escape")
    assert axe(visitor.page) == []
    expect(visitor.page.locator('[data-commission="the-last-indigo"]')).to_be_disabled()


def test_a_goal_that_is_lost_says_so_and_one_tap_tries_again(visit):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto(f"{visitor.server.url}/#/season/next")
    page.get_by_test_id("start-commission").tap()
    visitor.choices()
    address, line = page.url, page.locator(".goal-line")
    expect(page.get_by_test_id("hint")).to_have_count(0)
    visitor.page.locator(".facade").tap()
    expect(page.locator('[data-piece="space:statue.1"]')).to_be_in_viewport(ratio=0.9)
    page.locator(".way-back").tap()
    for move in ("pick m1", "pick m2", "pick j1"):
        visitor.press(move)
    confirm(visitor)
    for move in ("use m1", "pass"):
        visitor.press(move)
    expect(line).to_contain_text("No silver now.")
    for move in ("use m2", "pass"):
        visitor.press(move)
    page.reload()
    expect(line).to_contain_text("Out of reach.")
    page.get_by_test_id("retry").dblclick()
    expect(line).to_have_text("BHalls led 1 of 3")
    assert "pick m1" in visitor.choices()
    page.go_back()
    page.locator('[data-commission="one-more-guest"]', has_text="Under way").tap()
    page.get_by_test_id("start-commission").tap()
    expect(page).to_have_url(address)
