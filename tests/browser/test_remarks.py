"""A rival's lines at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, one_click_from_the_ball


@pytest.mark.parametrize("wanted", [True, False])
def test_a_rival_has_the_last_word_after_the_scoring_unless_it_is_turned_off(visit, wanted):
    visitor = visit(PHONE)
    page = visitor.sit(one_click_from_the_ball(2), [{"name": "Ana"}, {"bot": "level3"}])
    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Let the rivals say").set_checked(wanted)
    page.keyboard.press("Escape")
    assert visitor.press("pass") == ["scores"]
    assert page.locator(".quip").count() == 0
    # A line fades, so it is noted as it comes.
    page.evaluate("""() => new MutationObserver(() => {
      window.said ??= document.querySelector(".quip")?.textContent;
    }).observe(document.getElementById("flights"), { childList: true })""")
    visitor.press("scores")
    expect(page.get_by_test_id("final-scores")).to_be_visible()
    assert ("Colin" in (page.evaluate("window.said") or "")) == wanted
