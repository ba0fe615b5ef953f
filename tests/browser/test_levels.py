"""The ladder of bots: Play now climbs it, and any of them can be chosen for a seat."""

import json

from playwright.sync_api import expect

from rokoko.bots import LADDER
from tests.browser.harness import PHONE, played
from tests.browser.test_home import new_game_form
from tests.server.players import Player

BOT = {"bot": "level3"}


def bots_at(visitor):
    visitor.choices()
    seats = Player(visitor.server, visitor.page.url.rpartition("/")[2]).page()["seats"]
    return [(seat["bot"], seat["name"]) for seat in seats if seat["bot"]]


def store_attempts(page, attempts):
    page.evaluate("(text) => localStorage['rokoko.ladder'] = text", json.dumps(attempts))
    page.reload()


def test_play_now_starts_at_the_bottom_and_a_win_leads_to_the_next_level(visit, axe):
    visitor = visit(PHONE)
    page = visitor.home()
    page.get_by_test_id("quick-start").tap()
    assert bots_at(visitor) == [("level1", "Pierrot"), ("level1", "Pierrot II")]
    assert [it["level"] for it in json.loads(page.evaluate("localStorage['rokoko.ladder']"))] == [1]

    game = played(2, 1, lambda game: game.is_over)
    visitor.sit(game, [{"name": "Ana"} if seat in game.winners else BOT for seat in (0, 1)])
    expect(page.get_by_test_id("next-level")).to_have_count(0)
    store_attempts(page, [{"id": visitor.people[0].id, "level": 3}])
    page.get_by_role("button", name="Level 4: Margot").tap()
    expect(page.locator(".pip.now")).to_have_text("1")
    assert bots_at(visitor) == [("level3", "Colin"), ("level4", "Margot")]
    expect(visitor.home().get_by_test_id("quick-start")).to_contain_text("Level 4: against Margot")
    page.get_by_test_id("more").tap()
    page.get_by_role("button", name="Levels", exact=True).tap()
    expect(page.locator(".levels li").nth(2)).to_contain_text("You won 1 of 1")
    assert axe(page) == []


def test_a_loss_keeps_the_level_and_three_in_a_row_step_down(visit):
    page = visit().home()
    for wins, level, suggested in [("LL", 5, 5), ("LLL", 5, 4), ("LLL", 1, 1), ("LW", 12, 12)]:
        attempts = [{"id": str(n), "level": level, "won": it == "W"} for n, it in enumerate(wins)]
        store_attempts(page, attempts)
        expect(page.get_by_test_id("quick-start")).to_contain_text(f"Level {suggested}:")


def test_the_form_offers_every_level_with_its_own_portrait_and_its_rating(visit):
    visitor = visit()
    page = new_game_form(visitor)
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
