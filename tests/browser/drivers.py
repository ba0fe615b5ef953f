"""Debian's Firefox and WebKit, which Playwright cannot drive: it needs its own builds of them.

Each has `open`, `evaluate`, `click_at` and `screenshot`, and `play_to_the_end` needs no more.
"""

import base64
import itertools
import json
import os
import random
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.server.processes import eventually, free_port

# Waits for one of these that a pointer can reach, and gives its middle; null if the game is over.
_AIM = """async (selector, chance) => {
  for (const began = Date.now(); Date.now() < began + 90000; ) {
    if (document.querySelector('[data-testid="final-scores"]')) return null;
    const found = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    // Every other turn is passed, which makes a game far shorter.
    const passing = (chance * 100) % 1 < 0.5 && found.find((it) => it.dataset.move === "pass");
    const control = passing || found[Math.floor(chance * found.length)];
    if (control && !document.querySelector("[aria-busy]")) {
      control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
      if (control.contains(document.elementFromPoint(...middle))) return middle;
      chance = (chance + 0.61803) % 1;
    }
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`No ${selector} in: ${document.body.innerText.slice(0, 2000)}`);
}"""
_LISTEN = """() => {
  localStorage["rokoko.pace"] = '"instant"';
  window.problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}`));
  console.error = (error) => problems.push(`${error}`);
}"""


def click(browser, selector, chance=0):
    """Whether there was anything to click."""
    if point := browser.evaluate(_AIM, selector, chance):
        browser.click_at(*point)
    return bool(point)


def play_to_the_end(browser, seed):
    """From the home page, by real clicks at random. It gives the errors that the page met."""
    chance = random.Random(seed)
    browser.evaluate(_LISTEN)
    click(browser, '[data-testid="quick-start"]')
    for _ in range(900):
        if not click(browser, "[data-move]", chance.random()):
            return browser.evaluate("() => problems")
    raise AssertionError("the game did not end")


def _mouse(x, y):
    presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *presses]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def _running(*command, home):
    variables = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], home)
    # With no GPU, WebKit's compositor costs more than all the rest.
    variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=os.environ | variables, process_group=0, **quiet)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Firefox:
    """Over WebDriver BiDi, which it speaks itself."""

    PROGRAMS = ("firefox-esr",)

    @classmethod
    @contextmanager
    def launch(cls):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            Path(home, "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);\n')
            flags = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
            with _running(*cls.PROGRAMS, *flags, home=home):
                told = Path(home, "WebDriverBiDiServer.json")
                server = json.loads(eventually(lambda: told.exists() and told.read_text(), 120))
                address = f"ws://{server['ws_host']}:{server['ws_port']}/session"
                with connect(address, max_size=None, proxy=None, ping_interval=None) as socket:
                    yield cls(socket)

    def __init__(self, socket):
        self._socket = socket
        self._numbers = itertools.count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        viewport = {"width": 1100, "height": 640}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def _send(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(180))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function, *args):
        script = (
            f"(async () => JSON.stringify(await ({function})(...{json.dumps(args)}) ?? null))()"
        )
        target = {"context": self._tab}
        done = self._send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def click_at(self, x, y):
        self._send("input.performActions", context=self._tab, actions=_mouse(x, y))

    def screenshot(self):
        taken = self._send("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(taken["data"])


class WebKit:
    """Over WebDriver. Safari's engine, in GTK's small browser, which needs a screen."""

    PROGRAMS = ("xvfb-run", "WebKitWebDriver")

    @classmethod
    @contextmanager
    def launch(cls):
        port = free_port()
        command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            settings = Path(home, "gtk-3.0", "settings.ini")
            settings.parent.mkdir()
            settings.write_text("[Settings]\ngtk-enable-animations=0\n")
            with (
                _running(*command, home=home),
                httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=180) as http,
            ):

                def listens():
                    with suppress(httpx.TransportError):
                        return http.get("/status")

                eventually(listens, 120)
                yield cls(http)

    def __init__(self, http):
        self._http, self._session = http, "/session"
        wanted = {"alwaysMatch": {"timeouts": {"script": 120_000}}}
        self._session += "/" + self._send("", capabilities=wanted)["sessionId"]
        self._send("/window/rect", width=1100, height=700)

    def _send(self, path, method="POST", **body):
        answer = self._http.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self._send("/url", url=url)

    def evaluate(self, function, *args):
        return self._send("/execute/sync", script=f"return ({function})(...arguments)", args=args)

    def click_at(self, x, y):
        self._send("/actions", actions=_mouse(x, y))

    def screenshot(self):
        return base64.b64decode(self._send("/screenshot", "GET"))


def missing(browser):
    """What must be installed for it, if anything."""
    return " and ".join(name for name in browser.PROGRAMS if not shutil.which(name))
