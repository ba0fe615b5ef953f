"""The table fits its screen, and serves fingers, screen readers and eyes that miss colours."""

import itertools

import pytest
from playwright.sync_api import expect

import rokoko
from tests.browser.harness import LAPTOP, PHONE, SMALL_LAPTOP, at_step, played, position
from tests.browser.sets import largest_set

# The pieces whose middle cannot be clicked without scrolling.
OUT_OF_REACH = """() => [...document.querySelectorAll('.piece:not(.log *)')].filter((piece) => {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return !piece.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((piece) => piece.textContent)"""

# The middle of each picture in grey, with its brightness and contrast taken away.
PATTERNS = """(pictures) => Promise.all(pictures.map(async (picture) => {
  const image = new Image();
  image.src = JSON.parse(getComputedStyle(picture).backgroundImage.slice(4, -1));
  await image.decode();
  const brush = new OffscreenCanvas(32, 32).getContext('2d');
  brush.filter = 'grayscale(1)';
  brush.drawImage(image, 0, 0, 32, 32);
  const greys = [...brush.getImageData(8, 13, 16, 12).data].filter((_, i) => i % 4 === 0);
  const mean = greys.reduce((sum, grey) => sum + grey) / greys.length;
  const spread = Math.hypot(...greys.map((grey) => grey - mean));
  return [[...picture.classList].at(-1), greys.map((grey) => (grey - mean) / spread)];
}))"""


@pytest.fixture(scope="module")
def five_players():
    def rich(game):
        return {"buy", "fund", "sew"} <= {move.split()[0] for move in game.legal_moves(0)}

    return position(5, at_step("action", 6, rich))


@pytest.mark.parametrize("device", [LAPTOP, SMALL_LAPTOP], ids=["1440x900", "1366x768"])
def test_every_piece_is_in_view_with_no_scrolling(visit, device, five_players, tmp_path):
    visitor = visit(device, locale="es")
    for game in (five_players, position(5, at_step("place", 5), components=largest_set(tmp_path))):
        page = visitor.sit(game)
        size = page.evaluate(
            "({width: document.body.scrollWidth, height: document.body.scrollHeight})"
        )
        assert size == device["viewport"]
        assert page.evaluate(OUT_OF_REACH) == []


@pytest.mark.parametrize("device", [LAPTOP, SMALL_LAPTOP], ids=["1440x900", "1366x768"])
def test_every_button_under_the_final_scores_is_in_view(visit, device):
    page = visit(device, reduced_motion="reduce").sit(played(2, 1, lambda game: game.is_over))
    for lang, review in [("EN", "Review the game"), ("ES", "Analizar la partida")]:
        page.locator(".languages").get_by_text(lang).click()
        expect(page.get_by_test_id("review")).to_have_text(review)
        for button in page.locator(".bench .button").all():
            expect(button).to_be_in_viewport(ratio=1)


def touch(visitor, control, rise=0, until=None):
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = visitor.context.new_cdp_session(visitor.page)
    for kind, lift in [("touchStart", 0), ("touchMove", rise / 2), ("touchMove", rise)]:
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - lift}]}
        )
    if until:
        until.wait_for()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_swipe_over_a_card_does_not_select_it_and_a_long_press_explains_it(visit):
    visitor = visit(PHONE)
    page = visitor.sit(rokoko.Game(players=2, seed=1))
    touch(visitor, visitor.control("pick m1"), rise=40)
    visitor.control("pick m2").focus()
    touch(visitor, visitor.control("pick j1"), until=page.get_by_role("tooltip"))
    expect(page.get_by_role("tooltip")).to_be_visible()
    expect(page.get_by_role("tooltip")).to_contain_text("any action but hiring")
    touch(visitor, visitor.control("pick a2"))
    expect(page.locator(".ticked")).to_have_attribute("data-piece", "card:a2")


def test_in_greyscale_every_owner_silk_and_dress_is_still_told_apart(visit, five_players):
    page = visit().sit(five_players)
    assert page.locator(".taken > .bale").count() == len(five_players.view(0)["guests"])
    for selector, kinds in [(".badge > .seal", 5), (".taken > .bale", 4)]:
        patterns = dict(page.locator(selector).evaluate_all(PATTERNS))
        assert len(patterns) == kinds
        for one, other in itertools.combinations(patterns.values(), 2):
            assert abs(sum(a * b for a, b in zip(one, other, strict=True))) < 0.7


def test_axe_finds_nothing_serious_on_the_way_into_a_game(visit, axe):
    visitor = visit()
    page = visitor.sit(rokoko.Game(players=2, seed=1))
    assert axe(page) == []
    visitor.home().locator(".saved").wait_for()
    assert axe(page) == []
    for button in ("New game", "Rules"):
        page.get_by_role("button", name=button).click()
        page.get_by_role("dialog").wait_for()
        assert axe(page) == []
        page.get_by_role("button", name="Close").click()


def test_axe_finds_nothing_serious_at_the_table_or_the_ball(visit, axe, five_players):
    laptop = visit()
    for game in (five_players, position(2, at_step("place")), played(2, 1, lambda g: g.is_over)):
        assert axe(laptop.sit(game)) == []
