import time

from rokoko.coach import lesson
from tests.coach.games import idle_game
from tests.server.players import (
    ANA,
    BO,
    BOT,
    Player,
    friends,
    from_record,
    http,
    ok,
    refusal,
    table,
)
from tests.server.processes import eventually


def hint(player, version=None):
    version = player.read()["version"] if version is None else version
    return player.post("/hints", api="web", version=version)


def review(player):
    return player.post("/review", api="web")


def test_someone_alone_with_bots_gets_three_hints_that_can_be_played(server):
    [ana] = table(server, ANA, BOT)
    hints = ok(hint(ana))["hints"]
    assert len(hints) == 3
    assert all(0 < each["chance"] < 1 and each["why"] for each in hints)
    for step in hints[0]["steps"]:
        ana.move(step["move"])


def test_among_people_hints_are_off_unless_the_table_was_made_with_them(server):
    assert refusal(hint(friends(server, 2)[0])) == (403, "hints_off")
    assert refusal(hint(table(server, ANA, BO)[0])) == (403, "hints_off")


def test_the_whole_table_is_told_who_asked_for_a_hint_but_not_what_it_was(server):
    ana, bo = friends(server, 2, hints=True)
    version = ana.read()["version"]
    with bo.live() as live:
        live.state()
        ok(hint(ana))
        state = live.state(lambda state: state["seats"][0]["hints"])
    assert [seat["hints"] for seat in state["seats"]] == [1, 0]
    assert "verdict" not in str(live.heard)
    assert ana.spectator.page()["seats"][0]["hints"] == 1
    assert ana.read()["version"] == version


def test_only_a_seat_that_owes_a_move_gets_a_hint(server):
    ana, _ = friends(server, 2, hints=True)
    assert refusal(hint(ana.spectator)) == (401, "no_token")
    assert refusal(hint(ana, version=99)) == (409, "stale_version")
    ana.pick_hand()
    assert refusal(hint(ana)) == (409, "nothing_to_hint")
    assert ana.page()["seats"][0]["hints"] == 0


def test_a_game_in_progress_is_not_reviewed(server):
    ana, _ = friends(server, 2, hints=True)
    assert refusal(review(ana)) == refusal(review(ana.spectator)) == (403, "not_over")


def test_the_lessons_rival_keeps_to_its_script(server):
    made = ok(http.post(f"{server.url}/api/web/lesson", json=ANA), 201)
    ana = Player(server, made["id"], made["seats"][0]["token"])
    assert ok(ana.get("/lesson", api="web", lang="es"))["steps"][0]["title"].endswith("Versalles")
    for move in lesson.EDITIONS[lesson.EDITION].moves_of(lesson.LEARNER):
        ana.await_turn()
        ana.move(move)
    assert ana.await_turn()["view"]["round"] == 3


def test_a_review_shows_progress_leaves_games_moving_and_is_kept_over_a_restart(serve):
    server = serve()
    reviewed, _ = from_record(server, idle_game(), [ANA, BO])
    [ana] = table(server, ANA, BOT, seed=1)
    ana.pick_hand()
    first = ok(review(reviewed))
    assert (first["done"], first["turns"]) == (0, [])
    ana.await_turn()
    ana.take_turn()
    ana.await_turn()
    ok(hint(ana))

    def finished():
        time.sleep(0.2)
        answer = ok(review(reviewed))
        assert len(answer["turns"]) == answer["done"]
        return answer["done"] == first["total"] and answer

    whole = eventually(finished, 240)
    assert whole["reports"][0]["takeaways"][0]["advice"].startswith("Use every card")
    # It is stored just after its last finding, and every change of a table is a new revision.
    eventually(lambda: reviewed.page()["revision"] > 1)
    server.kill()
    server.start()
    assert eventually(finished, 60) == whole


def test_hints_and_reviews_past_their_limits_are_refused(serve):
    server = serve(hints_per_minute=1, reviews_per_address=1)
    [ana] = table(server, ANA, BOT)
    ok(hint(ana))
    assert refusal(hint(ana)) == (429, "too_many_hints")
    one, other = (from_record(server, idle_game(), [ANA, BO])[0] for _ in range(2))
    ok(review(one))
    ok(review(one))
    assert refusal(review(other)) == (429, "too_many_reviews")
