"""The editor and the score pad, with the site's host gone."""

from playwright.sync_api import expect

from tests.browser.test_editor import field, go_to, saved
from tests.browser.test_pad import Finger


def test_a_set_is_edited_saved_and_tried_and_a_table_is_scored(visit, host):
    visitor = visit()
    page = visitor.home()
    visitor.wait_until_kept()
    host.stop()

    page.evaluate("location.hash = '#/sets'")
    page.get_by_role("button", name="Make a copy").first.click()
    go_to(page, "Windows")
    field(page, "windows.0").fill("80")
    expect(page.locator(".warning")).to_contain_text("80 is far", timeout=60_000)
    go_to(page, "Finish")
    assert saved(page, "Workbook").windows[0] == 80
    page.get_by_test_id("fairness").click()
    page.locator(".tally-card").first.wait_for()

    page.evaluate("location.hash = '#/pad'")
    for colour in ("Red", "Green"):
        page.get_by_label(f"{colour} plays").tap()
    finger = Finger(page)
    finger.go_on()
    finger.tap('[data-dress="blue 4"]')
    for _ in range(9):
        finger.go_on()
    page.get_by_role("button", name="Skip").tap()
    expect(page.locator("tfoot td")).to_have_text(["7", "0"])
