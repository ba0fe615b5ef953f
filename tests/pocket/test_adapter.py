"""The pocket edition's Python. No browser is needed."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

import rokoko
from rokoko import words
from rokoko.coach.review import Verdict
from rokoko.service.restore import COPY_VERSION
from tests.pocket.memory import Browser, Refused, Tab

WEB = Path(rokoko.__file__).parent / "web"
FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return Tab(browser)


def test_the_way_to_the_first_hand_imports_only_what_the_site_carries():
    script = """if True:
        import sys
        known = set(sys.modules)
        from tests.pocket.memory import Browser, Tab
        tab = Tab(Browser())
        seat = tab.begin(components="balanced")
        tab("box", id=seat["id"])
        tab.play(seat, 5)
        print(*{name.split(".")[0] for name in set(sys.modules) - known} - sys.stdlib_module_names)
    """
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    ours = {"rokoko", "tests", "librt", "msgspec", "mypy_extensions"}
    ours.add("typing_extensions")  # msgspec takes it up where it is installed.
    assert {name for name in printed.split() if name[0] != "_"} <= ours


def test_the_page_names_only_messages_that_exist_and_the_same_store():
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.glob("pocket/*.js"))
    named = {f"pocket.{key}" for key in re.findall(r'\bp\("([\w.]+)"', source)}
    assert len(named) > 15
    assert named <= set(words.catalogue("es", "pocket"))
    assert f"STORE_VERSION = {COPY_VERSION};" in source


def test_a_new_adapter_carries_on_from_what_is_stored(browser, tab):
    seat = tab.begin()
    before, after = tab.play(seat, 12), Tab(browser)("state", **seat)
    assert before | {"now": 0} == after | {"now": 0}


def test_of_two_tabs_that_move_at_once_one_is_refused(browser, tab):
    seat = tab.begin()
    state = tab("state", **seat)

    async def both():
        calls = [
            Tab(browser).call("play", **seat, version=state["version"], moves=[move])
            for move in state["legal_moves"][:2]
        ]
        return await asyncio.gather(*calls, return_exceptions=True)

    first, second = asyncio.run(both())
    assert second.args[0] == 409
    assert tab("state", **seat)["view"] == first["view"]


def test_a_bot_that_two_tabs_think_for_moves_once(browser, tab):
    seat = tab.begin()

    async def both():
        await asyncio.gather(*(Tab(browser).call("advance", id=seat["id"]) for _ in range(2)))

    asyncio.run(both())
    assert browser.jobs == 2
    assert tab("state", **seat)["at"] == 3


def test_a_move_that_cannot_be_stored_is_not_made(browser, tab):
    seat = tab.begin()
    state = tab("state", **seat)
    browser.full = True
    with pytest.raises(Refused, match="storage is full"):
        tab("play", **seat, version=state["version"], moves=state["legal_moves"][:1])
    assert tab("state", **seat)["view"] == state["view"]


def test_a_held_turn_is_played_when_its_time_is_up(tab, monkeypatch):
    seat = tab.begin()
    tab("advance", id=seat["id"])
    state = tab("state", **seat)
    hand = state["legal_moves"][:3]
    held = tab("play", **seat, version=state["version"], moves=hand, hold=True)["held"]
    assert 0 < tab("advance", id=seat["id"]) <= 3
    monkeypatch.setattr("time.time", lambda: held["until"])
    tab("advance", id=seat["id"])
    assert tab("state", **seat)["view"]["step"] == "use"


def test_the_history_has_the_finished_games(tab):
    tab.begin()
    tab.play(finished := tab.begin(), 10_000)
    assert [game["table"] for game in tab("history")["games"]] == [finished["id"]]
    assert tab("profile") != Tab(Browser())("profile")


def test_a_seat_for_another_device_is_refused(tab):
    with pytest.raises(Refused, match="needs a server"):
        tab("create", seats=[{"name": "Ana"}, {"open": True}])


def test_a_review_stops_for_a_bot_and_goes_on_from_where_it_was(browser, tab, monkeypatch):
    monkeypatch.setattr("rokoko.table.coaching.judge", at_a_glance)
    over, going = tab.begin(), tab.begin()
    tab.play(over, 10_000)

    async def story():
        browser.jobs = 0
        while (progress := await tab.call("review", **over))["done"] < 3:
            pass
        await tab.call("advance", id=going["id"])
        paused = browser.jobs
        for _ in range(50):
            await asyncio.sleep(0)
        assert browser.jobs == paused < 12
        await tab.call("review", **over)
        while (await tab.adapter.tables.read(over["id"])).review is None:
            pass
        return progress["total"], (await tab.adapter.tables.read(over["id"])).review

    total, verdicts = asyncio.run(story())
    assert len({verdict["at"] for verdict in verdicts}) == len(verdicts) == total
    assert browser.jobs == total + 1


def at_a_glance(game, turn, closely):
    moves, even = list(turn.moves), [1 / game.players] * game.players
    return Verdict(turn.seat, turn.round, turn.at, moves, moves, even[0], 0, 0, even)


def test_a_damaged_game_is_named_and_hides_no_other(browser, tab):
    damaged, whole = tab.begin(), tab.begin()
    key = "game", damaged["id"]
    browser.rows[key] = browser.rows[key].replace('moves\\": []', 'moves\\": [[0, \\"fly\\"]]')
    with pytest.raises(Refused, match="damaged"):
        tab("state", **damaged)
    games = [{"id": seat["id"], "tokens": [seat["token"]]} for seat in (damaged, whole)]
    assert [game["id"] for game in tab("summaries", games=games)["games"]] == [whole["id"]]


def test_a_damaged_deal_hides_no_home_page_and_a_copy_mends_it(browser, tab):
    made = tab("start_deal", name="Ana", day="2030-01-10", today="2030-01-10")
    copy, key = browser.copy(), ("game", made["id"])
    browser.rows[key] = browser.rows[key].replace('moves\\": []', 'moves\\": [[0, \\"fly\\"]]')
    assert tab("progress", today="2030-01-10")["deal"]["game"] is None
    assert [game["state"] for game in tab("restore", rows=copy["rows"])["games"]] == ["added"]
    assert tab("progress", today="2030-01-10")["deal"]["game"] == made["id"]
