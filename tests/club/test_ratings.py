import random

import pytest

from rokoko.club import ratings, results
from rokoko.club.ratings import Rating
from rokoko.components import shipped, validate_components
from rokoko.table import coaching, making, seating
from rokoko.table.table import Options
from rokoko.table.tokens import PlayerId
from tests.club.games import finish, leave, result, seated
from tests.table.door import Door, refused


def test_places_move_ratings_in_their_order_and_a_tie_moves_equals_nowhere():
    moved = ratings.rate(result({"Ana": 2, "Bo": 1, "Cy": 3}), {})
    assert moved["Bo"].mu > moved["Ana"].mu == Rating().mu > moved["Cy"].mu
    assert {it.mu for it in ratings.rate(result({"Ana": 1, "Bo": 1}), {}).values()} == {Rating().mu}


def test_a_level_anchors_a_player_who_is_provisional_until_sure():
    chance, known, flags = random.Random(1), {}, []
    for _ in range(300):
        won = chance.random() < 1 / (1 + 10 ** ((1400 - 1600) / 400))
        ratings.apply(result({"Ana": 2 - won, 1400: 1 + won}), known)
        flags.append(known["Ana"].shown()["provisional"])
    assert list(known) == ["Ana"]
    assert known["Ana"].mu == pytest.approx(1600, abs=90)
    assert flags[:5] == [True] * 5
    assert not any(flags[40:])


def test_a_guest_with_no_player_is_no_evidence():
    game = result({"Ana": 1, "Bo": 2})
    game["seats"][1].update(player=None, rated=False)
    assert ratings.rate(game, {}) == {}


def test_whoever_left_gains_nothing_even_beside_a_stronger_leaver():
    game = result({"Ana": 1, "Bo": 1}, left=True)
    assert ratings.rate(game, {"Bo": Rating(2000, 60)})["Ana"].mu == Rating().mu


def test_a_seat_left_to_a_bot_comes_last_whatever_the_bot_scores():
    door = finish(leave(seated("Ana", "Bo", rated=True), 0))
    ana, bo = results.result_of(door.table, 0)["seats"]
    assert ana["score"]["total"] > bo["score"]["total"]
    assert (ana["place"], ana["left"], bo["place"], bo["left"]) == (2, True, 1, False)


def test_coming_back_for_the_last_round_does_not_undo_having_left():
    door = leave(seated("Ana", "Bo", rated=True), 0)
    finish(leave(finish(door, lambda table: table.game.round == 7), 0, away=False))
    assert results.result_of(door.table, 0)["seats"][0]["left"]


def test_one_turn_missed_is_not_leaving():
    door = seated("Ana", "Bo", rated=True)
    finish(leave(leave(door, 0).let_bots_play(), 0, away=False))
    assert door.table.seats[0].stood_in
    assert not results.result_of(door.table, 0)["seats"][0]["left"]


def test_walking_away_from_bots_is_a_loss_once_the_default_limit_runs_out():
    door = seated("Ana", "apprentice", rated=True)
    assert door.wait(making.RATED_TURN).let_bots_play().table.status == "over"
    assert ratings.rate(results.result_of(door.table, 0), {})["Ana"].mu < Rating().mu


def test_what_a_rated_table_refuses():
    ana, bot = making.wanted("Ana"), making.wanted(bot="apprentice")
    own = validate_components({**shipped("standard").data(), "name": "Mine"})

    def make(seats=(ana, bot), seed=None, components=None, **options):
        return refused(making.new_game, seats, Options(rated=True, **options), seed, components)

    assert {make(hints=True), make(takebacks=True), make(seed=1)} == {"rated_no_help"}
    assert (make((ana, ana)), make(components=own)) == ("rated_one_seat", "rated_shipped_set")
    assert refused(coaching.check_hint, seated("Ana", "random", rated=True).table, 0) == (
        "rated_no_help"
    )
    door = Door("Ana", None, None, rated=True)
    door.change(seating.tie, 0, "ana")
    invitation = door.made["invitation"]
    assert refused(door.change, seating.join, invitation, "Twin", player="ana") == "rated_one_seat"
    assert refused(door.change, seating.set_limit, 0, None) == "rated_needs_limit"
    door.change(seating.join, invitation, "Bo")
    assert refused(door.change, seating.new_link, 0, 1, "secret") == "rated_no_new_link"


def test_a_seat_claimed_after_the_start_is_not_rated_nor_is_a_rematch_between_people():
    door = Door("Ana", "random", rated=True)
    door.change(seating.tie, 0, "ana", claimed=True)
    assert (door.table.find(PlayerId("ana")), door.table.seats[0].rated) == (0, False)
    assert making.rematch(finish(door).table).options.rated
    again = making.rematch(finish(seated("Ana", "Bo", rated=True)).table)
    assert (again.options.rated, again.find(PlayerId("Ana"))) == (False, 1)
