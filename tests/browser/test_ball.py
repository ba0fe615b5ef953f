"""The final scoring, and what can be done with a finished game."""

import pytest
from playwright.sync_api import expect

import rokoko
from rokoko.game.standings import standings
from tests.browser.harness import FINAL_SCORES, one_click_from_the_ball, played


@pytest.fixture(scope="module")
def finished():
    return played(3, 1, lambda game: game.is_over)


def test_the_scoring_unfolds_part_by_part_and_dresses_rise_to_the_terrace(visit):
    game = one_click_from_the_ball(3)
    visitor = visit(pace="fast")
    page = visitor.sit(game)
    assert visitor.press("pass") == ["scores"]
    game.play("pass", 0)
    lift = standings(game)["terrace"][0]
    dress = f'[data-piece="dress:{lift["dress"]}"]'
    page.wait_for_selector(f'[data-piece="space:{lift["guest"]}"] {dress}')
    page.wait_for_selector(f'[data-piece="space:{lift["space"]}"] {dress}')
    assert page.locator(".tally tr.open").count() < 11
    page.wait_for_selector(FINAL_SCORES)
    assert page.locator(".tally tr.open").count() == 11


def test_in_a_rematch_another_player_starts(visit, finished):
    visitor = visit()
    page = visitor.sit(finished)
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".log")).to_contain_text("Round 1")
    assert "pick m1" in visitor.choices()
    assert "Ana" not in page.locator(".player:has(.starter)").inner_text()


def test_the_downloaded_record_opens_again_in_another_browser(visit, finished, tmp_path):
    page = visit().sit(finished)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    download.value.save_as(path := tmp_path / "game.json")
    assert rokoko.load(path).scores() == finished.scores()
    other = visit().home()
    other.get_by_label("Open a record").set_input_files(path)
    totals = [str(score["total"]) for score in finished.scores()]
    expect(other.locator(f"{FINAL_SCORES} tfoot td")).to_have_text(totals)


def test_a_finished_game_is_stepped_through_and_played_on_from_there(visit, finished):
    second_round = [event["at"] for event in finished.events(0) if event["type"] == "round"][1]
    visitor = visit()
    page = visitor.sit(finished)
    table = page.locator(".game")
    page.get_by_role("button", name="Step through the game").click()
    expect(table).to_have_attribute("data-at", "0")
    page.get_by_role("button", name="Next step").click()
    expect(page.locator(".prompt")).to_contain_text("Ana")
    page.get_by_role("button", name="Next round").click()
    expect(table).to_have_attribute("data-at", str(second_round))
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".prompt")).to_contain_text("Round 2. Choose")
    assert visitor.people[0].id not in page.url
    assert visitor.choices() == finished.at(second_round).legal_moves(0)
