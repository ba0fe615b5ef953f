"""The pocket edition in headless Chromium, as a phone of 360 × 640.

python -m benchmarks.pocket [size] [start] [search] [memory] [slow]
"""

import gzip
import json
import os
import re
import shutil
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from subprocess import DEVNULL

import psutil

import rokoko
from rokoko.game.records import record_text
from tests.browser.harness import chromium, launch
from tests.coach.games import played
from tests.pocket.static_host import PATH, StaticHost
from tests.pocket.visitor import PocketVisitor
from tools.site import toolchain
from tools.site.build import build
from tools.site.pages import files_in

STARTS = 5
# Pyodide as it ships, in a worker, out of a service worker's cache as ours is.
BARE = {
    "index.html": """<script type="module">
        navigator.serviceWorker.register("sw.js");
        const worker = new Worker("worker.js", { type: "module" });
        worker.onmessage = () => window.took = performance.now();
    </script>""",
    "worker.js": 'await (await import("./pyodide.mjs")).loadPyodide(); postMessage(0)',
    "sw.js": """onfetch = (event) => event.respondWith(caches.open("bare").then(async (cache) => {
        const kept = () => cache.match(event.request);
        return await kept() ?? cache.add(event.request).then(kept);
    }))""",
}
# Taps Play the moment that it is there, and notes when the first hand has been drawn.
TAP_AT_ONCE = """new MutationObserver((_, observer) => {
  const start = document.querySelector('[data-testid="quick-start"]');
  if (start && !window.tapped) window.tapped = !start.click();
  if (!document.querySelector('[data-move^="pick"]')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => window.took = performance.now()));
}).observe(document, { childList: true, subtree: true })"""
# Goes by the home page to the game that waits, and notes when its table has been drawn.
GO_ON_AT_ONCE = """new MutationObserver((_, observer) => {
  const game = document.querySelector(".saved a");
  if (game && !window.tapped) window.tapped = !game.click();
  if (!document.querySelector("[data-move]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => window.took = performance.now()));
}).observe(document, { childList: true, subtree: true })"""
SEARCH = """if True:
    import rokoko
    game, result = rokoko.Game(4, 1), 0
    player = rokoko.bot("journeyman", seed=1)
    while game.round < 6:
        seat = game.to_move[0]
        if game.step == "use" and len(game.legal_moves(seat)) == 3:
            rokoko.bot("master", seed=1, nodes=NODES).choose(game, seat)
            result += NODES
        game.play(player.choose(game, seat), seat)
"""
# From the tap to the frame that shows what it did.
ANSWER = """async ([selector, until]) => {
  const { at } = document.querySelector(".game").dataset;
  const done = () => document.querySelector(until ?? `.game:not([data-at="${at}"])`);
  const began = performance.now();
  document.querySelector(selector).click();
  do await new Promise(requestAnimationFrame); while (!done());
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}"""
PLAY_ALONE = """localStorage["rokoko.pace"] = '"instant"';
localStorage["rokoko.hold"] = "false";
async function found(selector) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const all = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    if (all.length && !document.querySelector("[aria-busy]")) return all;
  }
}
await found('[data-testid="offline-ready"]');
const given = new DataTransfer();
given.items.add(new File([RECORD], "game.json"));
const input = Object.assign(document.querySelector("input[type=file]"), { files: given.files });
input.dispatchEvent(new Event("change"));
(await found("dialog .primary")).at(-1).click();
for (let turn = 0, control; control?.dataset.testid !== "review"; turn++) {
  const controls = await found('[data-move], [data-testid="review"]');
  (control = controls[(turn * 7919) % controls.length]).click();
}
await found(".plot");
while (document.querySelector("dialog progress")) await found(".plot");
fetch("ended");"""


def size(browser, host):
    def megabytes(paths, packed=bytes):
        return f"{sum(len(packed(path.read_bytes())) for path in paths) / 1e6:.2f} MB"

    asked = set()
    host.before = lambda path: asked.add(path.removeprefix(f"{PATH}/") or "index.html")
    visitor = PocketVisitor(browser, host, service_workers="block")
    visitor.quick_start()
    visitor.close()
    needed = [host.folder / name for name in asked]
    home = [path for path in needed if path.parent.name != "python"]
    for what, paths in [("Home page", home), ("To play", needed), ("Site", files_in(host.folder))]:
        print(f"{what}: {megabytes(paths)}; gzipped, {megabytes(paths, gzip.compress)}")


def start(browser, host):
    with tempfile.TemporaryDirectory() as folder:
        bare = shutil.copytree(toolchain.pyodide(), Path(folder, "bare"))
        for name, text in BARE.items():
            (bare / name).write_text(text)
        with StaticHost(bare) as peer:
            visitor = PocketVisitor(browser, host)
            visitor.home()
            visitor.wait_until_kept()
            waiting = played(3, 1, lambda game: game.round == 5 and game.to_move == [0])
            take_up(visitor, waiting, ["human", "level4", "level4"])
            visitor.wait_for_snapshot()
            game = visitor.page.url
            visitor.home().locator(".saved a").wait_for()
            visitor.page.close()

            def took(url, script):
                page = visitor.context.new_page()
                page.add_init_script(script)
                page.goto(url)
                found = page.wait_for_function("window.took", polling=200, timeout=120_000)
                seconds = found.json_value() / 1000
                page.close()
                time.sleep(1)
                return seconds

            def compare(ways):
                ways = {**ways, "bare": (f"{peer.url}/", "")}
                rounds = [[took(*way) for way in ways.values()] for _ in range(STARTS + 1)][1:]
                *ours, bare = map(median, zip(*rounds, strict=True))
                for what, seconds in zip(ways, ours, strict=False):
                    print(
                        f"{what}: {seconds:.2f} s; bare Pyodide: {bare:.2f} s; {seconds / bare:.2f}"
                    )

            home = f"{host.url}/"
            compare(
                {"To one's game": (game, GO_ON_AT_ONCE), "By the home page": (home, GO_ON_AT_ONCE)}
            )
            compare({"To a new game's first hand": (home, TAP_AT_ONCE)})
            visitor.close()


def search(browser, host):
    """In processor time, as the difference between a long search and a short one."""
    assert rokoko.COMPILED
    visitor = PocketVisitor(browser, host)
    visitor.home()
    visitor.wait_until_kept()

    def natively(source):
        exec(source, names := {})
        return names["result"]

    def rate(run, process):
        marks = []
        for nodes in (2_000, 2_000, 52_000):
            began = sum(process.cpu_times()[:2])
            searched = run(SEARCH.replace("NODES", str(nodes)))
            marks.append((searched, sum(process.cpu_times()[:2]) - began))
        return (marks[2][0] - marks[1][0]) / (marks[2][1] - marks[1][1])

    ours, theirs = rate(visitor.python, renderer()), rate(natively, psutil.Process())
    visitor.close()
    print(f"Positions a second: {ours:,.0f}; native: {theirs:,.0f}; {ours / theirs:.2f}")


def renderer():
    """The process of the one page that is open, with its workers."""
    found = [it for it in psutil.Process().children(True) if "--type=renderer" in str(it.cmdline())]
    return max(found, key=lambda it: it.memory_info().rss)


@contextmanager
def repeating(work):
    ended = threading.Event()

    def repeat():
        while not ended.is_set():
            work()

    (thread := threading.Thread(target=repeat)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def take_up(visitor, game, seats):
    visitor.open_record(record_text(game, seats))
    if not game.is_over:
        visitor.page.get_by_role("button", name="Start the game").click()
    visitor.choices()


def memory(_, host):
    """In a Chromium of its own, which nothing drives: a debugger would keep every download."""
    record = record_text(rokoko.Game(5, 1), ["human", "level12", "level8", "level4", "level1"])
    ended, most = threading.Event(), 0
    host.before = lambda path: ended.set() if path.endswith("/ended") else None
    # Chromium's helpers go on writing to the profile for a moment after it has ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        host.folder = site = shutil.copytree(host.folder, Path(folder, "site"))
        (site / "play.js").write_text(PLAY_ALONE.replace("RECORD", json.dumps(record)))
        with (site / "index.html").open("a") as page:
            page.write('<script type="module" src="play.js"></script>')
        flags = [
            "--headless",
            "--disable-gpu",
            "--window-size=360,640",
            "--remote-debugging-port=0",
        ]
        flags += ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
        flags += [f"--user-data-dir={folder}/profile", *["--no-sandbox"] * (os.geteuid() == 0)]
        with psutil.Popen([chromium(), *flags, f"{host.url}/?lang=en"], stderr=DEVNULL) as alone:
            try:
                for _ in range(3600):
                    if ended.wait(0.5):
                        break
                    most = max([most, *map(own_memory, alone.children(True))])
            finally:
                alone.terminate()
    assert ended.is_set(), "the game did not end"
    print(f"The tab's most memory, beside Chromium's own code: {most / 1e6:.0f} MB")


def own_memory(process):
    """Of a tab: all that is resident, but for the pages of files."""
    with suppress(psutil.NoSuchProcess, OSError):
        if "--type=renderer" in str(process.cmdline()):
            status = Path(f"/proc/{process.pid}/status").read_text()
            return 1024 * sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status)))
    return 0


def slow(browser, host):
    visitor = PocketVisitor(browser, host)
    page, seats = visitor.page, ["human", "level12"]
    take_up(visitor, played(5, 1), ["human"] * 5)
    finished = page.url
    turn = played(2, 1, lambda game: game.step == "use" and game.to_move == [0])
    take_up(visitor, turn, seats)
    going, process = page.url, renderer()

    # Chromium's own throttle leaves workers alone, so the whole process runs a quarter of the time.
    def hold_back():
        with suppress(psutil.NoSuchProcess):
            process.suspend()
            time.sleep(0.006)
            process.resume()
            time.sleep(0.002)

    def move():
        page.evaluate("(url) => location.assign(url)", going)
        page.locator('[data-move^="use"]').first.wait_for()
        took = page.evaluate(ANSWER, ['[data-move^="use"]', None])
        page.get_by_role("button", name="Undo").click()
        return took

    def menu():
        took = page.evaluate(ANSWER, ['[aria-label="Menu"]', "dialog[open]"])
        page.keyboard.press("Escape")
        return took

    def behind_a_review():
        page.evaluate("(url) => location.assign(url)", finished)
        page.get_by_test_id("review").click()
        page.get_by_role("progressbar").wait_for()
        return move()

    def during_a_hint():
        page.locator('[data-move^="use"]').first.wait_for()
        page.get_by_test_id("hint").click()
        took = menu()
        page.locator(".advice .plan").wait_for()
        page.locator(".advice .tool").click()
        return took

    with repeating(hold_back):
        measures = [move, behind_a_review, menu, during_a_hint]
        rounds = [[measure() for measure in measures] for _ in range(5)]
    visitor.close()
    moving, reviewing, opening, hinting = map(median, zip(*rounds, strict=True))
    print(f"Slowed four times, a move: {moving:.0f} ms; on leaving a review, {reviewing:.0f} ms")
    print(f"Opening the menu: {opening:.0f} ms; while the coach thinks, {hinting:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as site, launch() as driven:
        build(Path(site))
        for name in sys.argv[1:] or ["size", "start", "search", "memory", "slow"]:
            with StaticHost(Path(site)) as started:
                globals()[name](driven, started)
