"""Time limits. The sums are tested at given instants, and the whole on a running server."""

import time

import pytest

import rokoko
from rokoko.server.tables import clocks, play, seating
from rokoko.server.tables.table import Options, Seat
from tests.server.players import ANA, BO, create, friends, ok, refusal
from tests.server.processes import eventually


class Timed:
    """Two people with a minute a turn, whose hands were chosen at the instant 0."""

    def __init__(self):
        seats = [Seat(key="ana"), Seat(key="bo")]
        game = rokoko.Game(players=2, seed=1)
        self.table = seating.new_table(game, seats, Options(turn_seconds=60), "")
        for seat in (0, 1):
            self.play(0, seat, "pick m1", "pick m2", "pick j1")

    def play(self, now, seat, *moves):
        play.play(self.table, seat, self.table.version(seat), moves)
        return self.deadlines(now)

    def undo(self, now, seat):
        play.undo(self.table, seat, self.table.version(seat))
        return self.deadlines(now)

    def deadlines(self, now):
        clocks.wind(self.table, now)
        return [seat.deadline for seat in self.table.seats]


@pytest.fixture
def timed():
    return Timed()


def test_a_turns_steps_share_one_clock_and_the_next_turn_starts_another(timed):
    assert timed.play(10, 0, "use m1") == [60, None]
    assert timed.play(25, 0, "pass") == [None, 85]
    assert timed.play(30, 1, "use m1", "pass") == [90, None]


def test_an_undo_within_a_turn_buys_no_time(timed):
    timed.play(10, 0, "use m1")
    assert timed.undo(50, 0) == [60, None]


def test_an_undo_into_a_finished_turn_gives_back_what_was_left_of_it(timed):
    timed.play(45, 0, "use m1", "pass")
    assert timed.undo(55, 0) == [70, None]
    assert timed.play(65, 0, "favour") == [None, 125]


def test_leaving_and_returning_buys_no_time(timed):
    clocks.leave(timed.table, 0, 40)
    assert (timed.deadlines(40), clocks.bot_to_move(timed.table)) == ([None, None], 0)
    clocks.come_back(timed.table, 0)
    assert timed.deadlines(41) == [61, None]


def test_a_stand_in_plays_at_once_unless_everybody_has_timed_out(timed):
    def stand_in(now, seat, *moves):
        clocks.run_out(timed.table, now)
        timed.deadlines(now)
        assert clocks.bot_to_move(timed.table) == seat
        for move in moves:
            play.apply(timed.table, seat, move)
        return timed.deadlines(now)

    assert stand_in(60, 0, "use m1", "pass") == [None, 120]
    assert stand_in(120, 1, "use m1", "pass") == [180, None]
    assert clocks.bot_to_move(timed.table) is None
    clocks.come_back(timed.table, 1)
    assert stand_in(180, 0, "use m2", "pass") == [None, 240]
    assert timed.play(190, 1, "use m2", "pass") == [None, None]


def test_a_limit_is_between_the_shortest_and_two_weeks(serve):
    server = serve(shortest_turn=60)
    assert refusal(create(server, ANA, BO, turn_seconds=59)) == (422, "short_turn")
    assert create(server, ANA, BO, turn_seconds=15 * 24 * 3600).status_code == 422


def test_when_time_runs_out_a_bot_stands_in_until_the_player_returns(server):
    ana, bo = friends(server, 2, turn_seconds=2)
    deadline = bo.page()["seats"][1]["deadline"]
    eventually(lambda: ana.read()["view"]["players"][1]["hand_size"] == 3)
    assert time.time() >= deadline
    assert ana.page()["seats"][1]["away"] == "time"
    assert ok(bo.post("/away", api="web", away=False))["seats"][1]["away"] is None


def test_a_bot_stands_in_for_a_player_who_leaves(server):
    ana, bo = friends(server, 2)
    ok(bo.post("/away", api="web", away=True))
    ana.pick_hand(), ana.await_turn(), ana.take_turn(), ana.await_turn()
    assert len(ana.read()["view"]["players"][1]["discard"]) <= 1 < ana.page()["at"] - 8
    ok(bo.post("/away", api="web", away=False))
    ana.take_turn()
    assert bo.move()["view"]["step"] == "action"


def test_the_host_frees_a_table_by_setting_a_limit_once(server):
    ana, bo = friends(server, 2)
    ana.pick_hand()
    assert refusal(bo.post("/limit", api="web", turn_seconds=1)) == (403, "host_only")
    assert refusal(ana.spectator.post("/limit", api="web", turn_seconds=1))[0] == 401
    ok(ana.post("/limit", api="web", turn_seconds=1))
    eventually(lambda: ana.page()["seats"][1]["away"] == "time")
    for seconds in (None, 600):
        assert refusal(ana.post("/limit", api="web", turn_seconds=seconds)) == (409, "limit_is_set")
