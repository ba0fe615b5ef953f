"""Levels, History, Play now and the days give one answer, from what happened."""

import json
from datetime import date, timedelta

import pytest

from rokoko.table import daily
from tests.service.editions import InPocket, refusal
from tests.service.nearly_over import copy_of, nearly_over, with_moves

EVE, DAY, NEXT = "2030-01-09", "2030-01-10", "2030-01-11"


def crowns(edition):
    """As Levels and History show them."""
    ladder = edition.ask("progress", today=DAY)["ladder"]
    assert ladder == edition.ask("profile")["ladder"]
    return [n for n, rung in enumerate(ladder, 1) if rung["beaten"]]


def bots_of(edition, created):
    return [it["bot"] for it in edition.seats(created)[0].state()["seats"] if it["bot"]]


def test_a_win_from_any_form_crowns_its_levels_and_play_now_goes_on_from_them(edition):
    assert bots_of(edition, edition.ask("play_level", name="Ana")) == ["level1", "level1"]
    seat = nearly_over(edition, 5, 6)
    assert seat.play_out()["winners"] == [0]
    assert crowns(edition) == [5, 6]
    progress = edition.ask("progress", today=DAY)
    assert (progress["level"], progress["last_climb"]) == (7, {"game": seat.id, "level": 6})
    assert bots_of(edition, edition.ask("play_level", name="Ana")) == ["level6", "level7"]


@pytest.mark.parametrize("help", ["hints", "study_link"])
def test_a_win_with_help_is_marked_so_and_crowns_nothing(edition, help):
    seat = nearly_over(edition, 3, 4)
    state = seat.await_turn()
    seat.ask(help, **{"version": state["version"]} if help == "hints" else {"at": state["at"]})
    assert seat.play_out()["helped"]
    assert crowns(edition) == []
    assert edition.ask("history")["games"][0]["helped"]
    rung = edition.ask("profile")["ladder"][3]
    assert (rung["games"], rung["wins"], rung["helped_wins"]) == (1, 1, 1)


def test_a_deleted_game_keeps_its_crown_on_every_screen():
    edition = InPocket()
    seat = nearly_over(edition, 1, 2)
    seat.play_out()
    edition.ask("delete_game", id=seat.id)
    assert refusal(seat.state) == (404, "no_such_game")
    assert crowns(edition) == [1, 2]
    assert [game["table"] for game in edition.ask("history")["games"]] == [None]


def test_history_comes_in_pages_with_nothing_left_out(edition):
    nearly_over(edition, 1).play_out()
    (row,) = [row for row in edition.copy()["rows"] if row["kind"] == "result"]
    ids = [f"{row['id']}{n:02}" for n in range(44)]
    edition.restore({"rows": [row | {"text": row["text"].replace(row["id"], id)} for id in ids]})
    pages = [edition.ask("history")]
    while pages[-1]["more"]:
        pages.append(edition.ask("history", before=pages[-1]["games"][-1]["id"]))
    assert [game["id"] for page in pages for game in page["games"]] == [*ids[::-1], row["id"]]
    assert (len(pages), edition.ask("profile")["games"]) == (3, 45)


def note(edition, event, day, today=None):
    puzzle = daily.puzzle(date.fromisoformat(day))
    return edition.ask("note_puzzle", puzzle=puzzle, event=event, day=day, today=today or day)


def test_a_puzzle_begun_before_midnight_counts_when_it_is_solved_after(edition):
    edition.have_profile()
    note(edition, "solved", EVE)
    note(edition, "opened", DAY)
    shelf = edition.ask("puzzle_shelf", day=NEXT, today=NEXT)
    assert (shelf["days"], shelf["unfinished"]) == (1, DAY)
    note(edition, "failed", DAY, today=NEXT)
    note(edition, "solved", DAY, today=NEXT)
    shelf = edition.ask("puzzle_shelf", day=DAY, today=NEXT)
    assert (shelf["marks"], shelf["days"], shelf["unfinished"]) == ("xo", 2, None)
    assert edition.ask("progress", today=NEXT)["streak"] == 2


def test_a_past_day_can_be_played_but_mends_no_streak_and_a_later_one_cannot(edition):
    edition.have_profile()
    note(edition, "solved", DAY, today=NEXT)
    shelf = edition.ask("puzzle_shelf", day=DAY, today=NEXT)
    assert [shelf[it] for it in ("standing", "days", "earlier", "later")] == [
        "solved",
        0,
        EVE,
        NEXT,
    ]
    for day in (NEXT, "2029-02-30"):
        assert refusal(edition.ask, "puzzle_shelf", day=day, today=DAY) == (422, "no_such_day")


def test_the_days_puzzle_starts_fresh_though_it_was_seen_before(edition):
    edition.have_profile()
    puzzle = edition.ask("puzzle_shelf", day=DAY, today=DAY)["puzzle"]
    edition.ask("note_puzzle", puzzle=puzzle, event="shown", today=DAY)
    assert edition.ask("puzzle_shelf", day=DAY, today=DAY)["marks"] == ""
    note(edition, "solved", DAY)
    assert edition.ask("puzzle_shelf", day=DAY, today=DAY)["marks"] == "o"


def test_a_days_deal_is_one_game_with_no_help_and_counts_after_midnight(edition):
    edition.have_profile()
    made = edition.ask("start_deal", name="Ana", day=DAY, today=DAY)
    assert edition.ask("start_deal", name="Ana", day=DAY, today=NEXT)["id"] == made["id"]
    (seat,) = edition.seats(made)
    state = seat.play_out()
    own = state["seats"][state["seat"]]
    shelf = edition.ask("puzzle_shelf", day=DAY, today=NEXT)
    (line,) = edition.ask("history")["games"]
    assert [state["helped"], line["helped"], shelf["deal"]["result"]["helped"]] == [False] * 3
    assert shelf["deal"]["result"]["place"] == line["seats"][line["seat"]]["place"] == own["place"]
    assert shelf["days"] == 1


def test_a_deal_that_is_brought_unfinished_is_that_days_game(edition):
    table, made = daily.deal(date.fromisoformat(DAY), "Ana")
    tokens = [seat["token"] for seat in made["seats"] if "token" in seat]
    _, (seat,) = edition.restore(copy_of(with_moves(table, wins=True), tokens))
    assert edition.ask("progress", today=DAY)["deal"]["game"] == seat.id
    seat.play_out()
    assert edition.ask("progress", today=DAY)["deal"]["result"]["place"] == 1
    assert crowns(edition) == [4, 7]


def solved_days(days_ago):
    """As rows of a copy."""
    ids = [str(date.fromisoformat(DAY) - timedelta(ago)) for ago in days_ago]
    entries = [{"version": 1, "id": id, "marks": "o", "on_time": True} for id in ids]
    return [{"kind": "day", "id": it["id"], "text": json.dumps(it)} for it in entries]


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [([*range(45), 46], 45), ([*range(1, 45), 46, -1], 44), ([0, 2, 3], 1), ([2, 3], 0)],
)
def test_a_streak_of_any_length_is_counted_up_to_its_gap(edition, days_ago, streak):
    edition.restore({"rows": solved_days(days_ago)})
    assert edition.ask("progress", today=DAY)["streak"] == streak
    long_ago = edition.ask("puzzle_shelf", day=solved_days(days_ago)[1]["id"], today=DAY)
    assert (long_ago["days"], long_ago["marks"]) == (streak, "o")


@pytest.mark.parametrize("broken_by", ["a gap", "a late day"])
def test_the_home_page_reads_no_day_before_its_streak(broken_by, monkeypatch):
    edition, read = InPocket(), []
    edition.restore({"rows": solved_days([0, 1, 2, *range(4, 200)])})
    if broken_by == "a late day":
        note(edition, "solved", solved_days([3])[0]["id"], today=DAY)
    get = edition.browser.get
    monkeypatch.setattr(edition.browser, "get", lambda keys: read.extend(keys) or get(keys))
    assert edition.ask("progress", today=DAY)["streak"] == 3
    assert sum(kind == "day" for kind, _ in read) <= 20
