"""Copies, documents and what release 0.1.0 stored: nothing is lost, and nothing counts twice."""

import json
from pathlib import Path

import pytest

from rokoko.puzzles.collection import shipped
from tests.service.editions import ANA, BOT, InPocket, refusal
from tests.service.nearly_over import nearly_over

FIXTURES = Path(__file__).parents[1] / "pocket" / "fixtures"
TODAY = "2026-12-30"
PUZZLES = list(shipped())


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def values(edition, folder="sets"):
    found = edition.ask("documents", folder=folder)["documents"]
    return [revision["value"] for it in found for revision in it["revisions"]]


def all_shown(edition):
    """But for ratings, and for the ids under which games are stored."""
    progress, profile = edition.ask("progress", today=TODAY), edition.ask("profile")
    shelf = edition.ask("puzzle_shelf", day="2026-12-29", today=TODAY)
    local = {"table": None, "rating": None, "change": None}
    return {
        "level": progress["level"],
        **{name: profile[name] for name in ("games", "wins", "ladder", "rivals", "accuracies")},
        "history": [game | local for game in edition.ask("history")["games"]],
        **shelf,
        "deal": shelf["deal"]["result"],
        **{folder: values(edition, folder) for folder in ("sets", "pad_results", "pad_printed")},
    }


def check_release_1(edition, copy):
    """Against what the release showed when it wrote the fixture."""
    shown, settings = all_shown(edition), copy["settings"]
    assert (shown["games"], shown["wins"], shown["level"]) == (4, 2, 4)
    tallies = [[rung[it] for it in ("beaten", "wins", "helped_wins")] for rung in shown["ladder"]]
    assert tallies[:4] == [[True, 1, 0], [True, 1, 0], [False, 1, 1], [False, 0, 0]]
    assert (shown["streak"], shown["best"], shown["days"], shown["marks"]) == (2, 4, 2, "o")
    assert [it["standing"] for it in shown["puzzles"][:7]] == ["solved"] * 5 + ["seen", ""]
    assert shown["deal"] == {"place": 3, "total": 12, "lead": -71, "helped": False}
    assert [game["helped"] for game in shown["history"]] == [False, False, True, False]
    assert shown["sets"] == settings["sets"]
    places = {"places": [2, 1], "won_on_livres": False}
    assert shown["pad_results"] == [it | places for it in settings["pad_results"]]
    assert shown["pad_printed"] == list(settings["pad_printed"].values())


@pytest.mark.parametrize("name", ["copy-1", "copy-2"])
def test_a_released_copy_is_taken_whole_and_once(edition, name):
    """The fixtures never change. The second was saved after the first was taken over."""
    assert edition.restore(fixture(name))[0] == [5, 0, 0]
    check_release_1(edition, fixture("copy-1"))
    before = all_shown(edition)
    for again in ("copy-1", "copy-2"):
        assert edition.restore(fixture(again))[0] == [0, 5, 0]
    assert all_shown(edition) == before


def test_the_released_store_is_taken_over_where_it_is():
    edition, copy = InPocket(), fixture("copy-1")
    games = [row for row in copy["rows"] if row["kind"] == "game"]
    marks = [{"kind": "running", "id": it["id"], "revision": 0, "text": "unread"} for it in games]
    edition.browser.rows = {(it["kind"], it["id"]): json.dumps(it) for it in copy["rows"] + marks}
    edition.restore({"rows": [], "settings": copy["settings"]})
    check_release_1(edition, copy)
    assert edition.ask("profile")["rating"] == 676
    assert sum(kind == "running" for kind, _ in edition.browser.rows) == 1


def test_a_released_ladder_from_another_device_or_a_later_day_only_adds(edition):
    def bring(*games):
        edition.restore({"rows": [], "settings": {"ladder": games}})
        progress = edition.ask("progress", today=TODAY)
        return progress["level"], sum(rung["wins"] for rung in progress["ladder"])

    fifth = {"id": "a" * 24, "level": 5}
    assert bring(fifth) == (1, 0)
    assert bring(fifth | {"won": True}) == bring(fifth, fifth | {"won": True}) == (6, 1)
    assert bring({"id": "b" * 24, "level": 1, "won": True}) == (6, 2)


def test_the_first_stores_games_open_and_play_on(edition):
    _, seats = edition.restore(fixture("store-1"))
    games = [{"id": seat.id, "tokens": [seat.token]} for seat in seats]
    found = [[it["status"], it["totals"]] for it in edition.ask("summaries", games=games)["games"]]
    expected = fixture("store-1.expected").values()
    assert sorted(status for status, _ in found) == sorted(status for status, _ in expected)
    assert ["over", [13, 26]] in found
    if isinstance(edition, InPocket):  # A server's bots may have moved already.
        assert sorted(found) == sorted(expected)
    assert seats[2].play_out()["is_over"]


def test_a_copy_goes_to_the_other_edition_and_back_and_moves_no_rating_there(edition):
    pocket, new_phone = InPocket(), InPocket()
    pocket.restore(fixture("copy-1"))
    edition.restore(pocket.copy())
    assert all_shown(edition) == all_shown(pocket)
    if not isinstance(edition, InPocket):
        profile = edition.ask("profile")
        assert (profile["rating"], profile["rated_games"], profile["ratings"]) == (1000, 0, [])
        (rated,) = edition.create(ANA, BOT, rated=True)
        rated.play_out()
        assert edition.ask("profile")["rated_games"] == 1
    copy = edition.copy()
    for device in (pocket, new_phone, edition):
        device.restore(copy)
        assert all_shown(device) == all_shown(edition)
    assert pocket.ask("profile")["rating"] == new_phone.ask("profile")["rating"] == 676


def test_two_devices_end_the_same_whichever_takes_the_others_copy(new_device):
    old, new = new_device(), new_device()
    nearly_over(old, 4, 5).play_out()
    nearly_over(new, 1, 1).play_out()
    for puzzle in PUZZLES[:3]:
        old.ask("note_puzzle", puzzle=puzzle, event="solved", today=TODAY)
    new.ask("note_puzzle", puzzle=PUZZLES[0], event="clue", today=TODAY)
    new.ask("note_puzzle", puzzle=PUZZLES[1], event="failed", today=TODAY)
    copies = old.copy(), new.copy()
    for device in (old, new):
        for copy in copies * 2:
            device.restore(copy)
    shown = all_shown(new)
    assert shown == all_shown(old)
    assert (shown["level"], shown["wins"], shown["best"]) == (6, 2, 3)
    assert [it["standing"] for it in shown["puzzles"][:3]] == ["solved"] * 3


def test_of_two_copies_of_a_game_the_longer_is_kept_or_both_if_they_parted(edition):
    phone = InPocket()
    seat = nearly_over(phone, 1)
    early = phone.copy()
    _, (here,) = edition.restore(early)
    twin = InPocket()
    _, (parted,) = twin.restore(early)
    final = seat.play_out(seed=1)
    assert edition.restore(phone.copy())[0] == [1, 0, 0]
    assert here.state()["standings"] == final["standings"]
    assert edition.restore(early)[0] == [0, 1, 0]
    assert edition.ask("profile")["wins"] == 1

    assert parted.play_out(seed=2)["events"] != final["events"]
    assert edition.restore(twin.copy())[0] == [1, 0, 0]
    assert twin.restore(edition.copy())[0] == [1, 1, 0]
    assert edition.restore(twin.copy())[0] == [0, 2, 0]
    assert edition.ask("profile")["wins"] == twin.ask("profile")["wins"] == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("level1", "nobody"),
        (r"\"Ana\"", "5"),
        ("pick ", "pack "),
        ('"tokens": ["', '"tokens": ["x'),
        ('"kind": "set"', '"kind": "running"'),
        ('"kind": "game"', '"kind": "Game"'),
        (r"\"day\": null", r"\"day\": \"<b>\""),
    ],
)
def test_a_damaged_game_in_a_copy_is_counted_and_left_out(edition, old, new):
    nearly_over(phone := InPocket(), 1)
    assert edition.restore(json.loads(json.dumps(phone.copy()).replace(old, new)))[0] == [0, 0, 1]


def test_a_copy_brings_only_the_play_and_never_another_games_id(edition):
    seat = nearly_over(phone := InPocket(), 1, league="0" * 24, listed=True, rated=True)
    text = json.dumps(phone.copy()).replace(r"\"player\": null", r"\"player\": \"somebody\"")
    _, (brought,) = edition.restore(json.loads(text))
    state, is_pocket = brought.state(), isinstance(edition, InPocket)
    assert [state["options"][it] for it in ("league", "listed", "rated")] == [
        None,
        False,
        is_pocket,
    ]
    assert "somebody" not in json.dumps(state)
    assert (brought.id == seat.id) == is_pocket


def test_an_entry_of_a_later_version_says_so(edition):
    row = {"kind": "day", "id": TODAY, "text": '{"version": 2}'}
    assert refusal(edition.restore, {"rows": [row]}) == (422, "later_memory")


def test_a_set_edited_on_two_devices_apart_is_kept_twice(edition):
    def keep(clock, name=None):
        value = name and {"name": name}
        edition.ask("keep_document", folder="sets", document="box", clock=clock, value=value)
        return [it["name"] for it in values(edition)]

    edition.have_profile()
    assert keep({"a": 1}, "first") == ["first"]
    assert keep({"a": 2}, "typed on") == keep({"a": 1}, "first") == ["typed on"]
    assert keep({"a": 1, "b": 1}, "elsewhere") == ["typed on", "elsewhere"]
    copy = edition.copy()
    assert keep({"a": 3}) == ["elsewhere"]
    edition.restore(copy)
    assert [it["name"] for it in values(edition)] == ["typed on", "elsewhere"]
    assert refusal(keep, {"c": 1}, "x" * 500_000) == (422, "entry_too_large")
