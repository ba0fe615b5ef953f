"""The set editor, used as an owner of the box would."""

import pytest
from playwright.sync_api import expect

from rokoko.components import parse_components, shipped, shipped_text, standard
from rokoko.components.export import exported
from tests.any_set import any_set
from tests.browser.harness import NETBOOK, PHONE


def new_copy(visitor, section):
    page = visitor.home()
    page.get_by_test_id("more").click()
    page.get_by_role("link", name="Your components").click()
    page.get_by_role("button", name="Make a copy").first.click()
    go_to(page, section)
    return page


def go_to(page, section):
    page.locator(".sections").get_by_role("button", name=section).click()


def field(page, path):
    return page.locator(f'[data-field="{path}"]')


def saved(page, kind):
    with page.expect_download() as download:
        page.get_by_role("button", name=kind).first.click()
    return parse_components(download.value.path().read_bytes())


def test_a_dress_is_typed_by_keyboard_kept_undone_saved_and_played_with(visit):
    visitor = visit()
    page = new_copy(visitor, "Dresses")
    field(page, "dresses.0.silk.yellow").focus()
    for key in "1 Tab Tab 3 Tab Tab 1 Tab Tab 1 7 Enter".split():  # noqa: SIM905
        page.keyboard.press(key)
    expect(field(page, "dresses.1.silk.yellow")).to_be_focused()
    expect(page.locator(".part").first.locator(".worth .coin")).to_have_text("17")
    page.reload()
    expect(page.locator("[aria-current]")).to_have_text("Dresses1/42")

    page.get_by_label("Remove d01").dblclick()
    expect(page.locator(".part")).to_have_count(41)
    go_to(page, "Windows")
    page.keyboard.press("Control+z")
    expect(page.locator(".part")).to_have_count(42)
    page.get_by_label("Name", exact=True).fill("=Mi <b>caja")

    go_to(page, "Finish")
    box = saved(page, "Workbook")
    first = box.dresses[0]
    assert (first.silk.data(), first.yarn, first.livres) == ({"yellow": 1, "red": 3}, 1, 17)
    assert (box.name, box.dresses[1:]) == ("=Mi <b>caja", shipped("balanced").dresses[1:])
    assert saved(page, "TOML") == box
    page.get_by_role("button", name="Play with this set").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".set-in-use")).to_have_text("Components: =Mi <b>caja")
    expect(visitor.home().get_by_test_id("quick-start")).to_contain_text("=Mi <b>caja")


def test_all_mistakes_are_shown_in_place_and_keep_the_set_from_a_game(visit):
    visitor = visit()
    page = new_copy(visitor, "Employees")
    field(page, "employees.0.crown").click()
    field(page, "employees.17.bonus.cost").fill("0")
    expect(page.locator(".part").first).to_contain_text("it must give prestige")
    expect(field(page, "employees.17.bonus.cost")).to_have_attribute("aria-invalid", "true")
    go_to(page, "Finish")
    expect(page.get_by_role("heading", name="2 mistakes to mend")).to_be_visible()
    expect(page.get_by_role("button", name="Play with this set")).to_be_disabled()
    page.get_by_role("button", name="Employees · e18").click()
    expect(field(page, "employees.17.bonus.cost")).to_be_focused()

    visitor.home().get_by_role("button", name="New game").click()
    expect(page.locator(".set-choice")).to_have_value("balanced")
    expect(page.get_by_role("option", name="My box (has mistakes)")).to_be_disabled()


def test_what_is_typed_stays_as_typed_and_a_set_with_it_is_saved_opened_and_explained(visit):
    visitor = visit()
    page = new_copy(visitor, "Finish")
    page.get_by_role("button", name="Play with this set").click()
    page.get_by_role("dialog").press("Escape")
    go_to(page, "Board for 4 or 5")
    page.reload()
    expect(page.locator("[aria-current]")).to_contain_text("Board for 4 or 5")
    go_to(page, "Dresses")
    field(page, "dresses.0.thimble").press("Enter")
    expect(field(page, "dresses.0.thimble")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".part.checked")).to_have_count(0)
    field(page, "dresses.0.silk.red").press_sequentially("1.5")
    expect(page.locator(".part").first).to_contain_text('Red silk: found "1.5"')
    go_to(page, "Finish")
    with page.expect_download() as download:
        page.get_by_role("button", name="Workbook").click()
    expect(visitor.home().get_by_test_id("quick-start")).to_contain_text("“My box” has mistakes")

    other = visit()
    page = other.home()
    page.goto(f"{other.server.url}/#/sets")
    page.get_by_label("Open a file").set_input_files(download.value.path())
    page.get_by_role("button", name="Dresses · d01").click()
    expect(field(page, "dresses.0.silk.red")).to_have_value("1.5")


def test_each_kind_of_bonus_starts_as_a_valid_one(visit):
    page = new_copy(visit(), "Employees")
    kinds = (
        field(page, "employees.0.bonus.kind")
        .locator("option")
        .evaluate_all("(options) => options.map((option) => option.value)")
    )
    for place, kind in enumerate(kinds):
        field(page, f"employees.{place}.bonus.kind").select_option(kind)
    go_to(page, "Finish")
    cards = saved(page, "TOML").employees[: len(kinds)]
    assert [card.bonus.kind if card.bonus else "" for card in cards] == kinds


def test_files_come_in_whole_or_with_all_their_mistakes_and_a_deleted_set_comes_back(visit):
    visitor = visit()
    page = visitor.home()
    page.get_by_test_id("more").click()
    page.get_by_role("link", name="Your components").click()

    def bring(name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        page.get_by_label("Open a file").set_input_files(file)

    bring("bad.toml", shipped_text("standard").replace("livres = 14", "libres = 14").encode())
    expect(page.get_by_role("alert").filter(has_text="(d01)")).to_contain_text("(d14)")
    for _ in range(2):
        bring("Caja de Ana.xlsx", exported(standard(), "xlsx", "es"))
        expect(page.get_by_label("Name", exact=True)).to_have_value("Caja de Ana")
        page.go_back()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Bring it back").click()
    page.reload()
    assert saved(page, "TOML").dresses == standard().dresses
    expect(page.get_by_role("link", name="Edit")).to_have_count(1)


def test_the_fairness_check_plays_the_set_and_can_be_stopped(visit):
    page = new_copy(visit(), "Finish")
    page.get_by_test_id("fairness").click()
    shares = page.locator(".tally-card").first.locator("li b")
    expect(shares).to_have_count(2, timeout=60_000)
    page.get_by_role("button", name="Stop").click()
    assert abs(sum(int(it.rstrip("%")) for it in shares.all_text_contents()) - 100) <= 1
    expect(page.get_by_test_id("fairness")).to_have_text("Play more games")


@pytest.mark.parametrize(
    ("device", "lang"), [(PHONE, "es"), (NETBOOK, "en")], ids=["phone", "wide"]
)
def test_every_section_of_an_odd_set_fits_and_is_accessible(visit, axe, device, lang):
    visitor = visit(device, locale=lang)
    page = visitor.home()
    data = any_set(5).data()
    data |= {key: data[key][:3] for key in ("dresses", "resources", "starting_staff")}
    data |= {"employees": data["employees"][:8], "boards": data["boards"][:1]}
    sets = [{"id": "odd", "components": data, "mistakes": 0}]
    page.evaluate("(sets) => localStorage['rokoko.sets'] = JSON.stringify(sets)", sets)
    page.goto(f"{visitor.server.url}/#/sets/odd")
    expect(page.locator(".sections button")).to_have_count(7)
    for tab in page.locator(".sections button").all():
        tab.click()
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]
        assert device is PHONE or axe(page) == [], tab.text_content()


def test_blocked_storage_is_told_before_anything_is_typed(visit):
    visitor = visit()
    visitor.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    page = new_copy(visitor, "Windows")
    expect(page.locator(".problem").first).to_contain_text("storage is blocked or full")
    field(page, "windows.0").fill("9")
    go_to(page, "Finish")
    assert saved(page, "TOML").windows[0] == 9
