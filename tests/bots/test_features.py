import pytest

from rokoko import Game
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.movegen import MoveGenerator, after
from rokoko.bots.native.transpositions import key_of
from rokoko.bots.network import shipped
from rokoko.components import standard, validate_components
from rokoko.engine.state import OVER
from rokoko.game.game import notation_of, state_of
from rokoko.game.pickling import snapshot
from tests.games import steps, varied_game
from tests.positions import position


def row(state, seat, undealt=False, evaluator=None):
    evaluator = evaluator or Evaluator(state.box, shipped())
    return evaluator.margin(state, seat, undealt), state.step == OVER or evaluator.row(seat)


def stages_of(game, seat, thorough=False):
    stages = MoveGenerator()
    stages.thorough = thorough
    texts = notation_of(game).texts
    found = stages.stages(state_of(game), seat)
    return {tuple(texts[move] for move in stage.path): stage for stage in found}


@pytest.mark.parametrize("seed", range(6))
def test_a_row_holds_nothing_that_its_seat_cannot_see(seed):
    game = varied_game(seed)
    for number, _ in enumerate(steps(game, seed)):
        seat = number % game.players
        assert row(state_of(game), seat) == row(state_of(game.sample(seat, number)), seat)


def test_a_row_knows_pieces_by_their_numbers_and_not_by_their_place_in_the_set():
    data = standard().data()
    turned = validate_components(
        data | {key: data[key][::-1] for key in ("dresses", "resources", "employees")}
    )
    table = {"workshop": ["d05", "d39"], "warehouse": [["r01", "r33"]], "hire": ["e02", "e07"]}
    one, other = (
        position(components=it, silk=["r02"], hand=["e08"], **table) for it in (None, turned)
    )
    assert row(state_of(one), 0) == row(state_of(other), 0)


@pytest.mark.parametrize("seed", range(6))
def test_every_stage_is_legal(seed):
    game = varied_game(seed)
    for number, (seat, _) in enumerate(steps(game, seed)):
        found = stages_of(game, seat, thorough=number % 2 == 0)
        assert found
        for moves in list(found)[number % 7 :: 7]:
            trial = game.copy()
            for move in moves:
                trial.play(move, seat)


def test_hands_that_differ_only_in_a_twin_card_are_listed_once():
    assert len(stages_of(Game(2, 1), 0)) == 7


def test_a_stage_stops_at_a_draw():
    game = position("e05")
    game.play("pass")
    assert set(stages_of(game, 0)) == {("pass",), ("draw",)}


@pytest.mark.parametrize(("hand", "moves"), [(["m1"], ["use m1"]), (["e09", "m1"], ["use e09"])])
def test_the_last_stage_of_a_round_does_not_see_the_next_deal(hand, moves):
    game = position(players=2, hand=hand)
    state_of(game).players[1].hand = 0
    for move in moves + ["pass"] * (len(hand) - 1):
        game.play(move)
    stage = stages_of(game, 0)[("pass",) if len(hand) == 1 else ("dismiss m1",)]
    elsewhere = after(state_of(game.sample(0, 7)), 0, stage.path)
    assert stage.undealt
    assert row(stage.state, 0, True) == row(elsewhere.state, 0, True)


@pytest.mark.parametrize("seed", range(9))
def test_a_row_kept_up_to_date_is_the_row_written_anew(seed):
    game = varied_game(seed)
    kept = Evaluator(state_of(game).box, shipped())
    for number, (seat, _) in enumerate(steps(game, seed)):
        stages = MoveGenerator().stages(state_of(game).copy(), seat)
        for stage in stages[number % 5 :: 5][:4]:
            for viewer in {0, seat}:
                position = stage.state, viewer, stage.undealt
                assert row(*position, kept) == row(*position)


@pytest.mark.parametrize("seed", range(6))
def test_stages_that_share_their_pieces_are_as_if_each_were_played_alone(seed):
    game = varied_game(seed)
    for number, (seat, _) in enumerate(steps(game, seed)):
        state = state_of(game)
        before = snapshot(state)
        stages = MoveGenerator().stages(state, seat)
        assert snapshot(state) == before
        for stage in stages[number % 9 :: 9]:
            assert snapshot(stage.state) == snapshot(after(state, seat, stage.path).state)


@pytest.mark.parametrize("seed", range(4))
def test_a_key_tells_apart_all_that_its_seat_can_and_nothing_else(seed):
    game, keys = varied_game(seed), []
    for number, (seat, _) in enumerate(steps(game, seed)):
        keys.append(key_of(state_of(game), seat))
        assert keys[-1] == key_of(state_of(game.sample(seat, number)), seat)
    assert len(set(keys)) == len(keys)
