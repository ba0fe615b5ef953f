"""On a phone or a tablet, all that a turn is weighed by is on one screen."""

import pytest
from playwright.sync_api import expect

import rokoko
from rokoko.puzzles.collection import shipped
from rokoko.table.study import links
from tests.browser.harness import PHONE, at_step, click_to_the_end, position, sized
from tests.browser.one_screen import faults
from tests.browser.sets import largest_set
from tests.browser.test_whole_games import assert_the_sheet_shows_the_recorded_scores


@pytest.fixture(scope="module")
def crowded():
    """Five players, a whole hand, and a dress and a decoration within reach."""

    def rich(game):
        verbs = {move.split()[0] for move in game.legal_moves(0)}
        return {"buy", "fund", "sew"} <= verbs and game.view(0)["players"][0]["hand_size"] == 2

    return position(5, at_step("action", 4, rich))


def test_it_holds_at_each_step_of_a_game_of_five_played_by_tapping_in_spanish(visit):
    visitor = visit(PHONE, locale="es-AR")
    page = visitor.sit(rokoko.Game(players=5, seed=2))
    steps = set()

    def holds(choices):
        view = visitor.people[0].read()["view"]
        if view["step"] != "over":
            steps.add(view["step"])
            assert faults(page, view) == [], view["step"]

    def make_dresses(choices):
        return [move for move in choices if move.startswith(("sew", "keep", "hire"))] or choices

    click_to_the_end(visitor, seed=2, each=holds, among=make_dresses)
    assert steps >= {"pick", "use", "action", "take", "bonus", "place"}
    assert_the_sheet_shows_the_recorded_scores(visitor)
    assert page.get_by_role("button", name="Revancha").is_visible()
    assert faults(page) == []
    expect(page.locator(".tally")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(390, 664), (640, 360), (768, 1024), (1024, 768), (1180, 820)])
def test_it_holds_on_other_phones_on_their_side_and_on_tablets(visit, crowded, size):
    visitor = visit(sized(*size))
    for game in (crowded, position(2, at_step("pay", 3)), position(4, at_step("place", 2))):
        assert faults(visitor.sit(game), game.view(0)) == []


def test_it_holds_with_the_hints_open(visit, crowded):
    page = visit(PHONE, locale="es").sit(crowded)
    page.get_by_test_id("hint").tap()
    page.locator(".plan-tabs").wait_for()
    assert faults(page, crowded.view(0)) == []


def test_it_holds_in_a_puzzle_with_its_clue_and_in_a_study(visit, crowded):
    page = (visitor := visit(PHONE, locale="es")).page
    puzzle = max(shipped().values(), key=lambda it: (len(it.view["players"]), len(it.themes)))
    page.goto(f"{visitor.server.url}/#/puzzle/{puzzle.id}")
    page.get_by_test_id("clue").tap()
    page.get_by_test_id("solution").wait_for()
    assert faults(page, puzzle.game().view(puzzle.seat)) == []
    page.evaluate(f"location.hash = '#/study/{links.write(crowded, 0)}'")
    page.get_by_test_id("study-link").wait_for()
    assert faults(page, crowded.view(0)) == []


def test_the_rule_notices_what_is_covered_or_too_small(visit, crowded):
    page = visit(PHONE | {"viewport": {"width": 280, "height": 480}}).sit(crowded)
    kinds = {fault.partition(":")[0] for fault in faults(page, crowded.view(0))}
    assert kinds >= {"out of view", "small target"}


def test_the_palace_and_the_players_are_a_tap_away_and_axe_finds_nothing(visit, axe, crowded):
    visitor = visit(PHONE, locale="es")
    page = visitor.sit(crowded)
    assert axe(page) == []
    for tab, part in [("palace", ".palace"), ("players", ".log")]:
        page.locator(f'button[data-tab="{tab}"]').tap()
        expect(page.locator(part)).to_be_attached()
        assert axe(page) == []
        if tab == "palace":
            funds = {move for move in crowded.legal_moves(0) if move.startswith("fund")}
            assert funds <= set(visitor.choices())
            expect(page.locator(".plinth .tag").first).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Mercado").tap()
    assert faults(page, crowded.view(0)) == []


def test_the_palace_comes_forward_for_a_dress_and_goes_when_that_is_undone(visit):
    visitor = visit(PHONE)
    page = visitor.sit(position(2, at_step("place")))
    expect(page.locator(".palace")).to_be_in_viewport()
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator(".market")).to_be_in_viewport()


def test_turning_the_phone_keeps_the_turn_and_a_larger_set_scrolls(visit, tmp_path):
    game = position(5, at_step("action", 2), components=largest_set(tmp_path))
    visitor = visit(PHONE)
    page = visitor.sit(game)
    choices = visitor.choices()
    for width, height in [(640, 360), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        assert visitor.choices() == choices
        for piece in page.locator(".market .piece").all():
            piece.scroll_into_view_if_needed()
            expect(piece).to_be_in_viewport(ratio=0.95)
            assert min(piece.bounding_box()[side] for side in ("width", "height")) >= 44
