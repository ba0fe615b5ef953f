"""A fresh box, from New game to the table and on to a friend."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE

FACT = "Red silk is scarce"


def test_a_box_is_chosen_by_its_number_explained_at_the_table_and_passed_on(visit):
    visitor = visit(PHONE)
    # A newcomer has the welcome in the top bar, and finds the box in the menu.
    visitor.context.add_init_script("localStorage['rokoko.welcomed'] = 'true'")
    page = visitor.home()
    page.get_by_role("button", name="New game").tap()
    page.locator(".set-choice").select_option(label="A fresh box")
    page.get_by_label("Number", exact=True).fill("001234")
    expect(page.locator(".fresh-facts")).to_contain_text(FACT)
    page.get_by_role("button", name="Start the game").tap()
    page.get_by_role("button", name="About this box").tap()
    expect(page.get_by_role("dialog")).to_contain_text(FACT)
    link = page.get_by_label("Link to this box").input_value()
    page.keyboard.press("Escape")
    expect(visitor.home().get_by_test_id("quick-start")).to_contain_text("Fresh box")

    page = visit(PHONE).home()
    page.goto(link)
    expect(page.locator(".fresh-facts")).to_contain_text(FACT)
    page.get_by_role("button", name="Play with this set").tap()
    expect(page.get_by_role("dialog").get_by_label("Number", exact=True)).to_have_value("1234")
