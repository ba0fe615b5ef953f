from rokoko.coach import lesson
from rokoko.game.game import Game
from rokoko.game.records import parse_seated_record, record_text
from rokoko.table import bots, factory, play, states
from rokoko.table.table import Options, restore
from tests.any_set import set_with
from tests.table.adapter import HAND, Adapter, refused


def moves_of(adapter, since):
    return [move for _, move in adapter.table.game.moves[since:]]


def to_the_rounds_last_turn(adapter):
    adapter.choose(0, "use m1", "pass").choose(1, "use m1", "pass")
    adapter.choose(0, "use j1", "pass", "pass").choose(1, "use j1", "pass", "pass")
    return adapter.choose(0, "pass")


def test_what_follows_from_a_choice_is_played_and_undone_with_it():
    adapter = Adapter("Ana", "Bo").choose(0, "pick a2", "pick m1", "pick m2").choose(1, *HAND)
    adapter.choose(0, "use a2").choose(0, "depute")
    assert moves_of(adapter, 6) == ["use a2", "depute", "collect"]
    assert moves_of(adapter.undo(0), 6) == ["use a2"]


def test_the_last_card_in_a_hand_is_played_for_a_person_but_not_for_a_program():
    adapter = to_the_rounds_last_turn(Adapter("Ana", "Bo").pick_hands())
    assert moves_of(adapter, -3) == ["use m2", "pass", "use m2"]
    adapter = Adapter("Ana", "Bo")
    for seat, move in to_the_rounds_last_turn(Adapter("Ana", "Bo").pick_hands()).table.game.moves[
        :-1
    ]:
        adapter.change(play.move, seat, adapter.table.version(seat), move)
    assert adapter.table.game.legal_moves() == ["use m2"]


def test_a_held_choice_is_seen_by_nobody_else_until_its_time_is_up():
    adapter = Adapter("Ana", "Bo").pick_hands().choose(0, "use m1")
    before = [adapter.page(1), adapter.page()]
    held = adapter.choose(0, "favour", hold=True).page(0)
    assert [adapter.page(1), adapter.page()] == before
    assert (held["offers"], held["can_undo"], held["held"]["until"]) == ([], True, 3)
    assert held["held"]["frame"]["view"]["favour"] == 0
    assert adapter.wait(2.9).page(1)["view"]["favour"] is None
    assert (adapter.wait(3).page(1)["view"]["favour"], adapter.page(0)["held"]) == (0, None)


def test_a_held_choice_that_ends_the_round_shows_nothing_of_the_next_and_can_be_undone():
    adapter = to_the_rounds_last_turn(Adapter("Ana", "Bo").pick_hands())
    before = adapter.page(1)
    state = adapter.choose(1, "favour", hold=True).page(1)
    shown = state["held"]["frame"]["view"]
    assert (state["view"], shown["favour"], shown["to_move"]) == (before["view"], 1, [])
    for part in ("round", "workshop", "warehouse", "hire", "piles"):
        assert shown[part] == before["view"][part]
    assert [event["type"] for event in state["held"]["events"]] == ["favour"]
    assert adapter.undo(1).wait(10).page(1)["offers"] == before["offers"]
    assert not adapter.page()["helped"]


def test_a_rounds_last_move_has_a_frame_of_its_own_before_the_income_and_the_deal():
    adapter = to_the_rounds_last_turn(Adapter("Ana", "Bo").pick_hands())
    before = adapter.page(0)
    state = adapter.choose(1, "favour").page(0, since=before["at"], epoch=0)
    (closing,) = state["frames"]
    assert (closing["closing"], closing["at"], closing["view"]["round"]) == (True, state["at"], 1)
    livres = [it["view"]["players"][1]["livres"] for it in (before, closing, state)]
    assert livres == [15, 20, 25]
    assert [player["hand_size"] for player in closing["view"]["players"]] == [0, 0]
    assert state["events"][-1]["dealt"]["workshop"] == state["view"]["workshop"]


def test_a_hold_can_be_skipped_and_a_second_tap_does_nothing():
    adapter = Adapter("Ana", "Bo").pick_hands()
    version = adapter.table.version(0)
    adapter.choose(0, "use m1", "favour", hold=True)
    assert refused(adapter.change, play.choose, 0, version, ["use m1", "favour"]) == "stale_version"
    for _ in range(2):
        adapter.change(play.release, 0, version + 1)
    assert moves_of(adapter, 6) == ["use m1", "favour"]


def test_a_hold_is_dropped_when_the_turn_before_it_is_undone():
    adapter = Adapter("Ana", "Bo").pick_hands().choose(0, "use m1", "pass")
    adapter.choose(1, "use m1", "favour", hold=True).undo(0).wait(10)
    assert moves_of(adapter, 6) == ["use m1"]


def test_one_request_cannot_probe_past_a_turns_end():
    adapter = Adapter("Ana", "Bo").choose(1, *HAND)
    assert refused(adapter.choose, 0, *HAND, "use m1") == "one_choice"


def test_alone_with_bots_any_turn_can_be_taken_back_and_the_game_is_marked():
    adapter = Adapter("Ana", "apprentice", takebacks=True).pick_hands()
    adapter.choose(0, "use m1").undo(0, takeback=True)
    assert not adapter.page()["helped"]
    state = adapter.choose(0, "use m1", "favour").let_bots_play().page(0)
    assert (state["can_undo"], state["can_take_back"]) == (False, True)
    assert refused(adapter.undo, 0) == "cannot_undo"
    assert moves_of(adapter.undo(0, takeback=True), 6) == ["use m1"]
    assert adapter.page()["helped"]


def test_there_are_no_takebacks_unless_asked_for_and_never_among_people():
    adapter = (
        Adapter("Ana", "apprentice").pick_hands().choose(0, "use m1", "favour").let_bots_play()
    )
    assert refused(adapter.undo, 0, takeback=True) == "cannot_undo"
    assert refused(Adapter, "Ana", "Bo", takebacks=True) == "takebacks_alone"
    assert refused(Adapter, "Ana", None, takebacks=True) == "takebacks_alone"


def test_a_bots_turn_is_refused_if_the_table_changed_while_it_thought():
    adapter = Adapter("Ana", "apprentice").pick_hands().choose(0, "use m1", "favour")
    version, turn = adapter.table.version(1), bots.job(adapter.table, 1, "apprentice", None)()
    adapter.undo(0).choose(0, "pass")
    assert refused(adapter.change, bots.finish, 1, version, turn) == "stale_version"


def test_the_lessons_deal_is_not_scripted_at_another_table():
    assert bots.to_move(Adapter("Ana", "apprentice", deal=lesson.EDITIONS[1].seed).table) == 1


def test_a_lesson_stored_by_the_first_release_is_still_one():
    table, _ = factory.from_position(
        Game(2, lesson.EDITIONS[1].seed), factory.lesson("Ana")[0].seats
    )
    stored = table.document() | {"options": {"warehouse": "refresh", "hints": False}}
    assert restore("", stored, table.game.components).options == Options(lesson=1)


def test_prestige_is_offered_ten_at_a_time_or_as_often_as_the_purse_allows():
    adapter = Adapter("Ana", "Bo")
    adapter.table.game = Game(2, 1, set_with(*[{"kind": "exchange", "cost": 1}] * 3))
    for seat in (0, 1):
        adapter.choose(seat, "pick x0", "pick x1", "pick x2")
    adapter.choose(0, "use x0", "pass")
    for times in (10, 5):
        (offer,) = (it for it in adapter.page(0)["offers"] if it["move"] == "exchange")
        assert offer["times"] == times
        adapter.choose(0, *["exchange"] * times)
    assert adapter.table.game.view(0)["players"][0]["prestige"] == 15


def test_a_game_of_a_hundred_thousand_moves_is_undone_shown_and_recorded():
    rich = {"kind": "collect", "gains": [{"livres": 999}] * 8}
    game = Game(3, 1, set_with(rich, rich, {"kind": "exchange", "cost": 1}))
    adapter = Adapter("Ana", "apprentice", "apprentice")
    adapter.table.game = game
    wanted = [f"{verb} x{n}" for verb in ("pick", "use") for n in range(3)] + [
        "collect",
        "exchange",
    ]
    while game.move_count < 120_000 and not game.is_over:
        legal = game.legal_moves()
        game.play(next((it for it in (*wanted, "pass") if it in legal), legal[0]))
    assert game.move_count > 100_000
    assert len(adapter.page(0)["events"]) < 2 * states.MOST_MOVES_TOLD
    assert parse_seated_record(record_text(game).encode())[0].move_count == game.move_count
