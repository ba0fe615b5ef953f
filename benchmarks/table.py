"""The browser table: bytes of the first load, time from a click to its result, clicks a turn,
and the changes of tab and scrolls that it takes to weigh a turn and play it.

    python -m benchmarks.table [--games N] [--players N] [--phone]

Seat 0 makes the apprentice's choices by clicking, in Chromium with no GPU; the other seats move
over HTTP. A click's time runs from the browser's stamp on the event to the presentation of the
first frame that shows the server's answer, as the Element Timing API reports it. The peer is a
bare page in the same browser, whose button asks the same server for /health and shows one word.

At each step of a turn, each piece on offer, card in hand or player's figure that is not in view
counts as a change of tab or a scroll, and so does each one that playing it causes.
"""

import argparse
import os
import statistics
import tempfile

import rokoko
from rokoko.game.offers import cheapest_payment
from rokoko.game.turns import automatic_move
from tests.browser.harness import LAPTOP, PHONE, Visitor, launch
from tests.browser.one_screen import faults
from tests.server.processes import Server

# Once the page shows the answer, by socket or by request, a dot joins that same frame.
STOPWATCH = """() => {
  window.times = [];
  window.detours = 0;
  addEventListener("scroll", () => detours++, true);
  addEventListener("click", ({ target }) => target.closest("button[data-tab]") && detours++, true);
  const moment = () => document.querySelector(".dock")?.dataset.at;
  let clicked = null, before;
  addEventListener("click", (event) => { [clicked, before] = [event.timeStamp, moment()]; }, true);
  new MutationObserver(() => {
    if (clicked === null || (document.querySelector("[aria-busy]") && moment() === before)) return;
    const dot = Object.assign(document.createElement("i"), { textContent: "." });
    dot.setAttribute("elementtiming", clicked);
    Object.assign(dot.style, { position: "fixed", top: 0, right: 0, zIndex: 99 });
    document.body.append(dot);
    clicked = null;
  }).observe(document.getElementById("app"), { subtree: true, attributes: true, childList: true });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      times.push(entry.renderTime - Number(entry.identifier));
      entry.element?.remove();
    }
  }).observe({ type: "element" });
}"""

BARE_PAGE = """() => {
  const button = Object.assign(document.createElement("button"), { id: "app", textContent: "ask" });
  button.onclick = async () => {
    button.textContent = (await fetch(location.href, { cache: "no-store" })).statusText;
  };
  document.body.replaceChildren(button);
}"""

THINKING_MS = 500


def first_load(visitor):
    """Bytes on the wire, headers included, from an empty cache to the first hand on the table."""
    finished = []
    visitor.page.on("requestfinished", finished.append)
    visitor.home().get_by_test_id("quick-start").click()
    visitor.choices()
    visitor.page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in list(finished)]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def timed_click(page, control):
    done = page.evaluate("times.length")
    page.wait_for_timeout(THINKING_MS)
    control.click()
    page.wait_for_function("(done) => times.length > done", arg=done, polling=50)


def bare_times(visitor, clicks):
    page = visitor.page
    page.goto(f"{visitor.server.url}/api/v1/health")
    page.evaluate(BARE_PAGE)
    page.evaluate(STOPWATCH)
    for _ in range(clicks):
        timed_click(page, page.locator("#app"))
    return page.evaluate("times")


def controls_for(visitor, game, bot):
    """Plays seat 0's next choice in `game`, and yields what a person would click for it."""
    page, step = visitor.page, game.view(0)["step"]
    offered = visitor.choices()
    if step == "pick":
        while 0 in game.to_move and game.view(0)["step"] == "pick":
            move = bot.choose(game, 0)
            game.play(move, 0)
            yield visitor.control(move)
        yield page.locator(".confirm")
    elif step == "pay":
        for move in cheapest_payment(game):
            game.play(move, 0)
        yield page.locator(".confirm")
    else:
        move = bot.choose(game, 0)
        game.play(move, 0)
        if move not in offered:
            yield page.locator('button[data-tab="palace"]')
        yield visitor.control(move)
        if page.locator('[data-step="warning"]').count():
            yield visitor.control(move)


def unasked(game):
    """The moves that the table makes for seat 0 without a click."""
    if move := automatic_move(game, 0):
        return [move]
    payment = cheapest_payment(game)
    return payment if set(game.legal_moves(0)) == set(payment) else []


def play(visitor, players, seed):
    """One whole game: the time of each click, and each turn's clicks, detours and whether it
    placed anything."""
    game, bot = rokoko.Game(players=players, seed=seed), rokoko.bot("apprentice", seed=seed)
    page = visitor.sit(game, [{"name": f"P{seat}"} for seat in range(players)], alone=True)
    page.evaluate(STOPWATCH)
    turns = []
    while not game.is_over:
        seat, step = game.to_move[0], game.view(0)["step"]
        if seat != 0:
            move = bot.choose(game, seat)
            page.wait_for_selector(f'.game[data-at="{game.move_count}"]')
            visitor.people[seat].move(move)
            game.play(move, seat)
            continue
        if step == "use":
            turns.append({"clicks": 0, "detours": 0, "places": False})
        if moves := unasked(game):
            for move in moves:
                game.play(move, 0)
            continue
        page.wait_for_selector(f'.game[data-at="{game.move_count}"]')
        visitor.choices()
        page.evaluate("detours = 0")
        hidden = [it for it in faults(page, game.view(0)) if it.startswith("out of view")]
        clicks = 0
        for control in controls_for(visitor, game, bot):
            timed_click(page, control)
            clicks += 1
        if step != "pick":
            turns[-1]["clicks"] += clicks
            turns[-1]["detours"] += len(hidden) + page.evaluate("detours")
            turns[-1]["places"] |= step == "place" or game.moves[-1][1].startswith("fund")
    return page.evaluate("times"), turns


def percentiles(times):
    cuts = statistics.quantiles(times, n=20)
    return cuts[9], cuts[18]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--phone", action="store_true", help="360 × 640 rather than 1440 × 900")
    options = parser.parse_args()
    times, turns = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db", folder) as server,
        launch() as browser,
    ):
        visitor = Visitor(browser, server, PHONE if options.phone else LAPTOP)
        print(f"first load      {first_load(visitor) / 1000:.0f} KB")
        for seed in range(options.games):
            game_times, game_turns = play(visitor, options.players, seed)
            times += game_times
            turns += game_turns
        bare = percentiles(bare_times(visitor, 40))
    median, tail = percentiles(times)
    print(f"click to paint  median {median:.0f} ms, p95 {tail:.0f} ms, over {len(times)} clicks")
    print(f"bare page       median {bare[0]:.0f} ms, p95 {bare[1]:.0f} ms")
    print(f"table / bare    {tail / bare[1]:.1f} at p95")
    clicks = [turn["clicks"] for turn in turns]
    print(f"clicks a turn   median {statistics.median(clicks):g}, most {max(clicks)}", end="")
    print(f", over {len(turns)} turns")
    detours = [turn["detours"] for turn in turns if not turn["places"]]
    print(f"tabs, scrolls   most {max(detours)}, over {len(detours)} turns that place nothing")
    if hasattr(os, "getloadavg"):
        print(f"load average    {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
