import numpy as np
import pytest

from rokoko import Game
from rokoko.bots.native.features import UNDEALT, WIDTH, write_row
from rokoko.bots.native.roles import roles_in
from rokoko.bots.native.rows import Rows
from rokoko.bots.native.stages import Stages, after
from rokoko.bots.network import rows_in, shipped
from rokoko.components import standard, validate_components
from rokoko.game.game import notation_of, state_of
from tests.games import steps, varied_game
from tests.positions import position


def row(state, seat):
    rows = Rows(WIDTH)
    write_row(rows, state, roles_in(state.box), seat)
    assert rows.at == WIDTH
    return list(rows.cells)


def stages_of(game, seat, thorough=False):
    stages = Stages()
    stages.thorough = thorough
    texts = notation_of(game).texts
    found = stages.of(state_of(game), seat)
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
    assert stage.state.step == UNDEALT
    assert row(stage.state, 0) == row(elsewhere, 0)


def test_the_quick_way_through_the_network_gives_what_the_plain_way_does():
    game = position()
    found = stages_of(game, 0).values()
    rows = Rows(len(found) * WIDTH)
    for stage in found:
        write_row(rows, stage.state, roles_in(stage.state.box), 0)
    plain = shipped().guess(rows_in(rows.cells))
    assert np.ptp(plain) > 1
    assert shipped().evaluate(rows.cells) == pytest.approx(plain, abs=1e-3)
