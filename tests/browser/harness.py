"""A real Chromium at a real server's table, for the tests, the benchmark and the screenshots."""

import json
import os
import random
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from rokoko.game.standings import standings
from tests.coach.games import played
from tests.server.players import from_record
from tests.server.processes import eventually

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 768}}
# The least that shows the whole table. With no GPU, fewer pixels make a quicker test.
NETBOOK = {"viewport": {"width": 1100, "height": 640}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


def sized(width, height):
    """A phone or a tablet of that size."""
    return PHONE | {"viewport": {"width": width, "height": height}}


# Even with no window, Chromium would build these pages of its own for every visitor.
_TOOLBAR = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
)
FLAGS = ["--disable-gpu", f"--disable-features={_TOOLBAR}"]

FINAL_SCORES = '[data-testid="final-scores"]'

# What can be clicked once the page is no longer waiting for the server; true at the end.
_NEXT = """() => {
  if (document.querySelector('[data-testid="final-scores"]')) return true;
  if (document.querySelector('[aria-busy]')) return false;
  const found = [...document.querySelectorAll('[data-move]')].filter((e) => e.checkVisibility());
  return found.length > 0 && found.map((element) => element.dataset.move);
}"""


def chromium():
    """The browser named by ROKOKO_CHROMIUM, or one on the PATH."""
    names = [os.environ.get("ROKOKO_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def at_step(step, from_round=1, also=lambda game: True):
    """Accepts a position where seat 0 has a real choice to make at that step."""

    def reached(game):
        view = game.view(0)
        choosing = len(game.legal_moves(0)) > 1
        return choosing and view["step"] == step and view["round"] >= from_round and also(game)

    return reached


def position(players, until, **options):
    """The first seed whose game comes to such a position."""
    for seed in range(300):
        game = played(players, seed, lambda game: game.is_over or until(game), **options)
        if until(game):
            return game
    raise AssertionError("no game came to that position")


def one_click_from_the_ball(players):
    """A game that ends when seat 0 passes, with a dress to lift to the terrace."""

    def reached(game):
        if game.view(0)["round"] < 7 or not {"pass"} < set(game.legal_moves(0)):
            return False
        after = game.copy()
        after.play("pass", 0)
        return after.is_over and bool(standings(after)["terrace"])

    return position(players, reached)


class Visitor:
    """One person's browser. `problems` gathers console errors and requests to other sites."""

    def __init__(self, browser, server, device=NETBOOK, pace="instant", hold=False, **options):
        self.server = server
        self.context = browser.new_context(**device, **options)
        self.context.add_init_script(f"localStorage['rokoko.pace'] ??= '{json.dumps(pace)}'")
        self.context.add_init_script(f"localStorage['rokoko.hold'] ??= '{json.dumps(hold)}'")
        self.page = self.context.new_page()
        self.page.set_default_timeout(60_000)
        self.touch = device.get("has_touch", False)
        self.problems = []
        self.page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("request", self._note_other_site)

    def _note_other_site(self, request):
        if not request.url.startswith((self.server.url, "blob:")):
            self.problems.append(request.url)

    def hurry(self):
        """Animations still run, but fast: with no GPU, their frames are most of a test's time."""
        tools = self.context.new_cdp_session(self.page)
        tools.send("Animation.setPlaybackRate", {"playbackRate": 50})

    def home(self, query=""):
        self.page.goto(f"{self.server.url}/{query}")
        self.page.get_by_test_id("quick-start").wait_for()
        return self.page

    def sit(self, game, seats=None, query="", alone=False, wait=True):
        """Takes up a game that the caller has dealt and played, by default as seat 0.

        With `alone`, the other people are left to be played through `self.people`.
        With `wait`, it returns once there is something to click.
        """
        seats = seats or [{"name": "Ana"}] + [{"bot": "apprentice"}] * (game.players - 1)
        self.people = from_record(self.server, game, seats)
        here = self.people[:1] if alone else self.people
        saved = [{"id": here[0].id, "tokens": [person.token for person in here]}]
        # Any page of the server will do to reach its storage, and the home page is slow to paint.
        self.page.goto(f"{self.server.url}/static/art/icon.svg")
        self.page.evaluate("(games) => localStorage['rokoko.games'] = JSON.stringify(games)", saved)
        self.page.goto(f"{self.server.url}/{query}#/game/{here[0].id}")
        self.choices() if wait else self.page.locator(".dock").wait_for()
        return self.page

    def choices(self):
        """Waits for something to click, and lists its moves; none once the scores are shown."""
        found = self.page.wait_for_function(_NEXT, polling=10).json_value()
        return [] if found is True else found

    def control(self, move):
        return self.page.locator(
            f"[data-move={json.dumps(move, ensure_ascii=False)}]:visible"
        ).first

    def press(self, move):
        """Clicks or taps a move's control, and gives the choices that follow."""
        control = self.control(move)
        if move == "go on":
            # It goes by itself after a moment, which on a busy machine may come first.
            self.page.evaluate("document.querySelector('[data-move=\"go on\"]')?.click()")
        else:
            control.tap() if self.touch else control.click()
        return self.choices()

    def expect_refusal(self, status):
        """Chromium logs each refused request as an error; this one was meant."""
        eventually(lambda: self.page.evaluate("true") and self.problems)
        assert all(f"status of {status}" in problem for problem in self.problems), self.problems
        self.problems.clear()

    def close(self):
        self.context.close()


def click_to_the_end(visitor, seed, each=lambda choices: None, among=list):
    chance = random.Random(seed)
    choices = visitor.choices()
    for _ in range(600):
        if not choices:
            return
        each(choices)
        choices = visitor.press(chance.choice(among(choices)))
    raise AssertionError("the game did not end")
