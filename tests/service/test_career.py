"""The season at court, in both editions."""

import json
from dataclasses import replace

import pytest

from rokoko.career.commission import season, shipped
from rokoko.club.memory.entries import Award, CommissionTries, encode
from rokoko.table import factory
from tests.server.members import secret
from tests.service.editions import InPocket, refusal
from tests.service.nearly_over import copy_of

FIRST = "one-more-guest"


def start(edition, commission=FIRST):
    edition.have_profile()
    (seat,) = edition.seats(edition.ask("start_commission", commission=commission, name="Ana"))
    return seat


def play_gold(seat, commission=FIRST):
    """The rivals are the table's own, so the record holds only if they play as they did in it."""
    moves = shipped(commission).gold_game().moves
    while not (state := seat.await_turn())["is_over"]:
        if state["view"]["to_move"] == [0]:
            seat.ask("play", moves=[moves[state["at"]][1]], version=state["version"])
        else:
            seat.edition.let_bots_play(seat.id)
    return state


def entry(edition, commission=FIRST):
    return next(it for it in edition.ask("season")["commissions"] if it["id"] == commission)


def award(edition, commissions):
    entries = [CommissionTries(id=it.id, best=Award(1, 0, False)) for it in commissions]
    edition.restore(
        {"rows": [{"kind": it.kind, "id": it.id, "text": encode(it)} for it in entries]}
    )


def test_gold_is_kept_with_its_margin_and_moves_nothing_else(edition):
    assert edition.ask("season")["next"]["id"] == FIRST
    seat = start(edition)
    assert entry(edition)["game"] == seat.id
    state = play_gold(seat)
    own, rival = (score["total"] for score in state["standings"]["scores"])
    assert (state["medal"], state["winners"], state["helped"]) == (3, [0], False)
    assert entry(edition)["best"] == {"medal": 3, "lead": own - rival, "helped": False}
    assert entry(edition)["game"] is None
    told = edition.ask("season")
    assert (told["medals"], told["next"]["id"]) == ([0, 0, 1], "a-view-from-the-terrace")
    progress = edition.ask("progress", today="2030-01-10")
    assert (progress["games"], progress["level"]) == (0, 1)
    assert not any(rung["beaten"] for rung in progress["ladder"])
    assert edition.ask("history")["games"] == []

    assert start(edition).play_out()["medal"] == 0
    assert entry(edition)["best"]["medal"] == 3


def test_a_takeback_marks_the_medal_and_a_new_try_is_clean(edition):
    seat = start(edition)

    def take_back():
        seat.await_turn()
        seat.play("pick m1", "pick m2", "pick j1")
        seat.await_turn()
        seat.play("use m1", "pass")
        state = seat.ask("undo", version=seat.await_turn()["version"], takeback=True)
        assert state["helped"]
        return state["version"]

    version = take_back()
    again = seat.ask("restart_commission", version=version)
    assert (again["id"], again["at"], again["helped"]) == (seat.id, 0, False)
    assert refusal(seat.ask, "restart_commission", version=version) == (409, "stale_version")
    take_back()
    while (state := seat.state())["view"]["players"][0]["hand"]:
        seat.ask("undo", version=state["version"], takeback=True)
    assert play_gold(seat)["medal"] == 3
    assert entry(edition)["best"]["helped"]
    assert refusal(seat.ask, "restart_commission", version=seat.state()["version"])[0] == 409
    play_gold(start(edition))
    assert not entry(edition)["best"]["helped"]


def test_a_try_under_way_is_found_again_and_never_doubled(edition):
    edition.have_profile()
    request = {"commission": FIRST, "name": "Ana", "request": secret()}
    created = edition.ask("start_commission", **request)
    assert edition.ask("start_commission", **request) == created
    other = edition.ask("start_commission", commission=FIRST, name="Ana")
    assert other == {"id": created["id"], "seats": []}
    (line,) = edition.ask("summaries", lang="es", games=[{"id": created["id"]}])["games"]
    assert line["commission"]["title"] == "Un invitado más"


def test_four_medals_open_the_next_chapter(edition):
    later = season()[6].id
    assert refusal(start, edition, "../gold") == (404, "no_such_commission")
    award(edition, season()[:3])
    assert edition.ask("season")["lacks"] == [0, 1, 4, 4, 4, 4]
    assert refusal(start, edition, later) == (403, "chapter_closed")
    award(edition, season()[5:6])
    assert edition.ask("season")["next"]["id"] == later
    assert start(edition, later).state()["commission"]["id"] == later


def test_medals_and_finished_tries_travel_in_a_copy(edition):
    pocket = InPocket()
    play_gold(start(pocket))
    for _ in range(2):
        _, (seat,) = edition.restore(pocket.copy())
    assert seat.state()["medal"] == 3
    other = InPocket()
    other.restore(edition.copy())
    assert other.ask("season") == pocket.ask("season")


@pytest.mark.parametrize("edit", ["level12", "plain", "another"])
def test_an_edited_try_earns_no_medal_and_no_crown(edit):
    table, made = factory.commission(shipped(FIRST), "Ana")
    table.game = shipped(FIRST).gold_game()
    table.changes = table.game.move_count
    copy = copy_of(table, [made["seats"][0]["token"]])
    game = json.loads(copy["rows"][1]["text"])
    if edit == "level12":
        game["seats"][1]["bot"] = "level12"
    elif edit == "plain":
        game["options"]["commission"] = None
    else:
        game["options"]["commission"] = "four-colours"
    copy["rows"][1]["text"] = json.dumps(game)
    _, (seat,) = (edition := InPocket()).restore(copy)
    assert (seat.state()["commission"], seat.state()["helped"]) == (None, True)
    assert edition.ask("season")["medals"] == [0, 0, 0]
    assert not any(rung["beaten"] for rung in edition.ask("profile")["ladder"])


def test_a_rematch_or_playing_on_is_an_ordinary_game():
    play_gold(seat := start(edition := InPocket()))
    for created in (seat.ask("rematch"), seat.ask("play_on", at=0)):
        assert edition.ask("state", id=created["id"])["commission"] is None


def test_the_coach_is_not_offered_for_a_goal_that_it_cannot_judge(edition):
    seat = start(edition)
    state = seat.await_turn()
    assert not state["can_hint"]
    assert refusal(seat.ask, "hints", version=state["version"]) == (403, "goal_unknown_to_coach")
    assert refusal(seat.ask, "study_link", at=0) == (403, "study_later")
    assert not play_gold(seat)["commission"]["has_review"]
    assert refusal(seat.ask, "review") == (403, "goal_unknown_to_coach")


def test_a_hint_never_breaks_a_ban_where_the_coach_would_otherwise():
    def hinted(commission):
        """The verbs of the hints at the last turns of the gold record."""
        record, verbs = shipped("needle-and-thread").gold_game(), set()
        turns = [n for n, (by, move) in enumerate(record.moves) if not by and move[:4] == "use "]
        for at in turns[-5:]:
            table, made = factory.commission(shipped("needle-and-thread"), "Ana")
            table.game = record.at(at)
            table.options = replace(table.options, commission=commission)
            _, (seat,) = InPocket().restore(copy_of(table, [made["seats"][0]["token"]]))
            plans = seat.ask("hints", version=seat.state()["version"])
            verbs |= {step["move"].split()[0] for plan in plans for step in plan["steps"]}
            assert seat.state()["helped"]
        return verbs

    assert "fund" in hinted(None)
    assert "fund" not in hinted("needle-and-thread")
