"""A player's pages, open tables and leagues, as people use them."""

import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.server.members import Member, concede
from tests.server.players import ANA, OPEN, Player, friends, ok, table
from tests.server.processes import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="module")
def table_server(tmp_path_factory):
    """One that other devices reach, or its pages would show no links."""
    folder = tmp_path_factory.mktemp("club")
    with Server(f"sqlite:///{folder / 'games.db'}", folder, bot_seconds=0.02).hosted() as server:
        yield server


def named(visit, name, *device):
    """A visitor who has become a player on their own page."""
    visitor = visit(*device, reduced_motion="reduce")
    page = visitor.home("?lang=en")
    page.get_by_role("link", name="Your profile").click()
    page.get_by_role("button", name="Choose a name").click()
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return visitor, page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_typed_name_keeps_the_seat_when_storage_is_erased_and_on_another_device(visit, axe):
    visitor = visit(reduced_motion="reduce")
    page = visitor.home("?lang=en")
    page.get_by_role("button", name="New game").click()
    page.get_by_role("textbox").first.fill("Ana")
    page.get_by_label("Rated game").check()
    page.keyboard.press("Enter")
    hand, address = visitor.choices(), page.url
    expect(page.get_by_test_id("hint")).to_have_count(0)
    page.evaluate("localStorage.clear()")
    page.reload()
    assert visitor.choices() == hand

    page.goto(f"{visitor.server.url}/?lang=en#/me/account")
    page.get_by_role("button", name="Add a device").click()
    link = page.get_by_role("textbox", name="Add a device")
    expect(link).to_have_value(re.compile("#/device/"))
    assert axe(page) == []
    other = visit(PHONE, reduced_motion="reduce")
    other.page.goto(link.input_value().replace("/#", "/?lang=en#"))
    other.page.get_by_role("button", name="Add this device").tap()
    expect(other.page.get_by_role("heading", level=1)).to_have_text("Ana")
    other.home("?lang=en").get_by_role("region", name="Your games").get_by_role("link").tap()
    assert other.choices() == hand
    assert other.page.url.endswith(address[-24:])

    other.page.goto(f"{visitor.server.url}/?lang=en#/me/account")
    older = json.dumps([{"id": f"{n:024}", "tokens": ["a token"]} for n in range(12)])
    other.page.evaluate("(games) => localStorage['rokoko.games'] = games", older)
    this = other.page.get_by_role("listitem").filter(has_text="This device")
    this.get_by_role("button").tap()
    other.page.get_by_role("dialog").get_by_role("button", name="Sign out").tap()
    expect(other.page.get_by_role("button", name="Choose a name")).to_be_visible()
    assert other.page.evaluate("localStorage['rokoko.games']") == "[]"


def test_a_released_browsers_seats_become_a_history_that_a_code_brings_back(visit, axe):
    visitor = visit(PHONE, reduced_motion="reduce")
    name = "<b>Ana</b> 🌙"
    (seat,) = table(visitor.server, ANA, {"bot": "apprentice"}, rated=True)
    concede(seat)
    page = visitor.page
    page.goto(f"{visitor.server.url}/static/art/icon.svg")
    stored = {"games": [{"id": seat.id, "tokens": [seat.token]}], "name": name}
    keep = "(it) => { for (const k in it) localStorage[`rokoko.${k}`] = JSON.stringify(it[k]) }"
    page.evaluate(keep, stored)
    visitor.home("?lang=en").get_by_role("link", name=name).tap()
    expect(page.get_by_role("region", name="Finished games")).to_contain_text(name)
    assert (axe(page), fits(page)) == ([], True)
    page.get_by_role("link", name="Settings").tap()
    page.get_by_role("button", name="Make a code").tap()
    code = page.locator(".code").inner_text()

    # Away from the page, whose requests would renew the cookie.
    page.goto(f"{visitor.server.url}/static/art/icon.svg")
    visitor.context.clear_cookies()
    page.evaluate("localStorage.clear()")
    page.goto(f"{visitor.server.url}/?lang=es#/me")
    page.get_by_role("button", name="Tengo un código").tap()
    page.get_by_label("Código", exact=True).fill(code.lower())
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Análisis").tap()
    expect(page.locator("dialog.review")).to_be_visible()


def test_an_open_table_is_joined_from_the_home_page_and_leaves_it_when_full(visit):
    guest, late = visit(PHONE, reduced_motion="reduce"), visit(reduced_motion="reduce")
    (host,) = table(guest.server, {"name": "Hostess"}, OPEN, turn_seconds=300)
    ok(host.ask("listing", listed=True))
    rows = [it.home("?lang=en").get_by_role("link", name="Hostess") for it in (guest, late)]
    expect(rows[1]).to_contain_text("5 minutes a turn")
    rows[0].tap()
    guest.page.get_by_label("Your name").fill("Bo")
    guest.page.keyboard.press("Enter")
    expect(guest.page).to_have_url(re.compile(f"#/game/{host.id}"))
    assert host.page()["seats"][1]["player"]
    expect(rows[1]).to_have_count(0)


def test_a_hosts_new_link_opens_the_seat_and_is_told_to_the_table(visit):
    host = visit(reduced_motion="reduce")
    ana, bo = friends(host.server, 2)
    host.page.goto(f"{host.server.url}/?lang=en#/seat/{ana.id}/{ana.token}")
    host.page.get_by_role("button", name="Links and settings").click()
    host.page.get_by_role("button", name="New link for Bo").click()
    host.page.get_by_role("button", name="Make the link").click()
    link = host.page.get_by_role("textbox", name="New link for Bo")
    expect(link).to_have_value(re.compile("#/seat/"))
    assert Player(host.server, bo.id, link.input_value()[-24:]).read()["seat"] == 1
    expect(host.page.get_by_text("a new link to the seat of Bo")).to_be_attached()


def test_a_league_is_founded_joined_scored_on_paper_and_played(visit, axe):
    founder, page = named(visit, "Ana", PHONE)
    page.get_by_role("link", name="Leagues").tap()
    page.get_by_role("button", name="Found a league").tap()
    page.get_by_label("The league's name").fill("Los jueves")
    page.reload()
    page.get_by_role("button", name="Found a league").tap()
    page.get_by_label("The league's name").press("Enter")
    page.get_by_role("button", name="Add a result").tap()
    for seat, (name, total) in enumerate([("Ana", "61"), ("Bo", "61"), ("=Abuela", "48")]):
        row = page.locator(".entries li").nth(seat)
        row.locator("input").nth(0).fill(name), row.locator("input").nth(1).fill(total)
    page.get_by_label("Won the tie").nth(1).check()
    page.keyboard.press("Enter")
    expect(page.locator(".standings td.league-points")).to_have_text(["12", "6", "0"])
    page.get_by_role("button", name="Invite").tap()
    link = page.get_by_role("textbox", name="Invite")
    expect(link).to_have_value(re.compile("#/league/"))
    league, invitation = link.input_value().split("/")[-2:]
    page.keyboard.press("Escape")

    bo = Member(founder.server, "Bo")
    ok(bo.ask("join_league", id=league, invitation=invitation, name="Bo"))
    guest = (visitor := visit(reduced_motion="reduce")).page
    guest.goto(f"{founder.server.url}/?lang=en#/league/{league}/{invitation}.")
    guest.get_by_role("button", name="Join the league").click()
    guest.get_by_label("Your name").fill("BO")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("dialog").get_by_role("alert")).to_contain_text("Bo")
    assert guest.context.cookies() == []  # No profile was made in the name that was refused.
    assert "409" in visitor.problems.pop()
    guest.get_by_label("Your name").fill("Cy")
    guest.keyboard.press("Enter")
    with guest.expect_download() as saved:
        expect(guest.get_by_role("button", name="Invite")).to_be_visible()
        guest.get_by_role("button", name="Download as CSV").click()
    rows = list(csv.reader(Path(saved.value.path()).read_text("utf-8").splitlines()))
    assert [row[1] for row in rows] == ["Name", "Bo", "Ana", "'=Abuela", "Cy"]
    assert rows[0][0] == "\ufeffPlace"

    page.get_by_role("button", name="Rounds played here").tap()
    page.get_by_role("button", name="Confirm the rounds").tap()
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_visible()
    page.get_by_role("button", name="Rounds played here").tap()
    expect(page.get_by_role("dialog").get_by_role("combobox")).to_have_value("1")
    page.keyboard.press("Escape")
    assert (axe(page), fits(page), len(bo.games())) == ([], True, 1)
    page.get_by_role("link", name="Play", exact=True).tap()
    assert founder.choices()


def test_a_scored_evening_goes_from_the_pad_to_the_league_once(visit):
    _, page = named(visit, "Ana")
    page.get_by_role("link", name="Leagues").click()
    page.get_by_role("button", name="Found a league").click()
    page.get_by_label("The league's name").fill("Los jueves")
    page.keyboard.press("Enter")
    expect(page.locator(".standings")).to_be_visible()
    stored = json.loads((FIXTURES / "format-1" / "browser-sets.json").read_text("utf-8"))
    (result, *_) = json.loads(stored["rokoko.pad_results"])
    page.evaluate("(it) => localStorage['rokoko.pad_results'] = JSON.stringify([it])", result)
    for _ in range(2):
        page.evaluate(f"location.hash = '#/pad/{result['notes']['id']}'")
        page.get_by_role("button", name="Send to a league").click()
        page.locator(".entries input").first.press("Enter")
        expect(page.locator(".item-list .finishers")).to_have_count(1)
    totals = sorted((score["total"] for score in result["scores"]), reverse=True)
    expect(page.locator(".finishers em")).to_have_text(list(map(str, totals)))

    page.evaluate("location.hash = '#/me/account'")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download", exact=True).click()
    assert json.loads(Path(saved.value.path()).read_bytes())["leagues"][0]["name"] == "Los jueves"
    page.get_by_role("button", name="Delete my profile").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete my profile").click()
    expect(page.get_by_role("button", name="Choose a name")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Choose a name")).to_be_visible()
