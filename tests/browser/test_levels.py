"""The ladder of bots: Play now climbs it, and any of them can be chosen for a seat."""

from playwright.sync_api import expect

from rokoko.bots import LADDER
from tests.browser.harness import PHONE, click_to_the_end
from tests.browser.test_home import new_game_form
from tests.browser.test_memory import bring
from tests.server.players import Player
from tests.service.nearly_over import copy_against


def bots_at(visitor):
    visitor.choices()
    seats = Player(visitor.server, visitor.page.url.rpartition("/")[2]).page()["seats"]
    return [(seat["bot"], seat["name"]) for seat in seats if seat["bot"]]


def test_play_now_starts_at_the_bottom_and_a_win_leads_to_the_next_level(visit, axe):
    visitor = visit(PHONE)
    page = visitor.home()
    page.get_by_test_id("quick-start").tap()
    assert bots_at(visitor) == [("level1", "Pierrot"), ("level1", "Pierrot II")]

    bring(visitor.home(), copy_against(2, 3))
    page.locator(".saved a", has_text="Round 7").tap()
    click_to_the_end(visitor, 1)
    page.get_by_role("button", name="Level 4: Margot").tap()
    expect(page.locator(".pip.now")).to_have_text("1")
    assert bots_at(visitor) == [("level3", "Colin"), ("level4", "Margot")]
    expect(visitor.home().get_by_test_id("quick-start")).to_contain_text("Level 4: against Margot")
    page.get_by_test_id("more").tap()
    page.get_by_role("button", name="Levels", exact=True).tap()
    expect(page.locator(".levels li").nth(2)).to_contain_text("You won 1 of 1")
    assert axe(page) == []


def test_the_form_offers_every_level_with_its_own_portrait_and_its_rating(visit):
    visitor = visit()
    page = new_game_form(visitor)
    options = page.get_by_label("Who plays seat 2").locator("optgroup option")
    expect(options).to_have_count(len(LADDER))
    page.get_by_label("Who plays seat 2").select_option(
        label=f"7. Blaise ({LADDER['level7'].rating})"
    )
    page.get_by_role("button", name="Choose a rival").last.click()
    ratings = [f"Rating {level.rating}" for level in LADDER.values()]
    expect(page.locator(".levels .rating")).to_have_text(ratings)
    faces = "(all) => new Set(all.map((one) => getComputedStyle(one).backgroundImage)).size"
    assert page.locator(".levels .cameo").evaluate_all(faces) == len(LADDER)
    page.get_by_role("button", name="Madame Aubry").click()
    page.get_by_role("button", name="Start the game").click()
    assert bots_at(visitor) == [("level7", "Blaise"), ("level10", "Madame Aubry")]
