import copy
import json
import pickle
import random

import pytest

import rokoko
from rokoko import Game, from_view
from rokoko.errors import InputError
from rokoko.game.game import state_of
from rokoko.game.pickling import snapshot
from rokoko.game.records import from_record
from tests.any_set import any_set
from tests.games import finished, steps, varied_game


def twin_of(game, seat, seed=1):
    return from_view(game.view(seat), seed, game.components, game.warehouse)


def moment(step, players=3, rounds=range(2, 8)):
    """The mover's view, the first time that seeded games reach this step."""
    for seed in range(99):
        game = Game(players, seed)
        for seat, _ in steps(game, seed):
            if game.step == step and game.round in rounds:
                return game.view(seat)
    raise AssertionError(step)


@pytest.mark.parametrize("seed", range(12))
def test_every_view_of_a_game_gives_a_twin_in_which_the_same_move_does_the_same(seed):
    game = varied_game(seed) if seed < 10 else Game(2, seed, any_set(seed))
    chance = random.Random(seed)
    for (seat, move), _ in zip(steps(game, seed), range(700), strict=False):
        viewer = chance.choice([seat, seat, None, *range(game.players)])
        twin = twin_of(game, viewer)
        assert (twin.view(viewer), twin.scores()) == (game.view(viewer), game.scores())
        if viewer == seat:
            assert twin.legal_moves(seat) == game.legal_moves(seat)
            after = game.copy()
            after.play(move, seat)
            twin.play(move, seat)
            if after.round == game.round and move != "draw":
                assert twin.view(seat) == after.view(seat)
    assert twin_of(game, 0).winners == game.winners


def test_a_twin_holds_all_that_a_sample_does():
    """A field that is added to the state must be laid out too, or be dealt by chance."""
    by_chance = {"employee_chance", "tile_chance", "dress_chance", "employee_pile", "dresses"}
    game = Game(2, 4)
    for seat, _ in steps(game, 4):
        true, twin = snapshot(state_of(game)), snapshot(state_of(twin_of(game, seat)))
        for fields in (true, twin):
            for player in fields["players"]:
                del player["picked"]
            other = fields["players"][1 - seat]
            other["hand"] = other["supply"] = other["hand"] | other["supply"]
        assert {name for name in true if true[name] != twin[name]} <= by_chance


def test_the_seed_alone_deals_what_is_hidden():
    view = moment("use", rounds=[1])
    rival = (view["seat"] + 1) % 3

    def secrets(seed):
        twin = from_view(view, seed)
        hand = tuple(twin.view(rival)["players"][rival]["hand"])
        twin.playout(1)
        return hand, json.dumps(twin.view())

    assert secrets(5) == secrets(5)
    hands, endings = zip(*map(secrets, range(30)), strict=True)
    assert (len(set(hands)) > 5, len(set(endings))) == (True, 30)


def test_a_twin_is_copied_pickled_saved_and_loaded(tmp_path):
    view = moment("pay")
    twin = from_view(json.loads(json.dumps(view)), warehouse="keep")
    for _ in zip(range(60), steps(twin, 1), strict=False):
        pass
    twin.save(tmp_path / "game.json", ["a", "b", "c"])
    loaded = rokoko.load(tmp_path / "game.json")
    assert (loaded.record()["format"], loaded.record()["position"]) == (2, view)
    ending = finished(twin.copy())
    for other in (copy.deepcopy(twin), pickle.loads(pickle.dumps(twin)), loaded):
        assert other.at(0).view(view["seat"]) == view
        assert from_record(other.at(5).record()).view() == other.at(5).view()
        assert (finished(other).record(), other.view()) == (ending.record(), ending.view())
        assert other.events(0) == ending.events(0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 1}, '"position" if its format is 2'),
        ({"position": None}, '"position" if its format is 2'),
        ({"position": {}}, 'position: the key "seat" is missing'),
        ({"options": {"players": 2}}, "position: players: expected 2 entries"),
    ],
)
def test_a_damaged_record_of_a_position_is_refused(change, cause):
    with pytest.raises(rokoko.RecordError, match=cause):
        from_record(from_view(moment("use")).record() | change)


def test_lists_of_pieces_may_be_typed_in_any_order():
    view = moment("use")
    typed = copy.deepcopy(view)
    for pieces in (typed["hire"], typed["warehouse"][0], typed["players"][0]["staff"]):
        pieces.reverse()
    assert from_view(typed).view(view["seat"]) == view


@pytest.mark.parametrize(
    ("step", "edit", "cause"),
    [
        ("use", "del v['round']", 'the key "round" is missing'),
        ("use", "v['round'] = 8", "round: found 8"),
        ("use", "v['round'] = 1", "by round 1 these cannot all be out"),
        ("use", "v['start'] = 3", "start: .*seat"),
        ("use", "v['players'][1]['livres'] = -1", r"players\[1\].livres: found -1"),
        ("use", "v['hire'][0] = 'e99'", 'hire: .* no "e99"'),
        ("use", "v['hire'][0] = 'm1'", "never for hire"),
        ("use", "me['silk'] += v['warehouse'][0][:1]", r"also in warehouse\[0\]"),
        ("use", "v['discards']['dresses'] += v['workshop'][:1]", "also in workshop"),
        ("use", "me['hand'][0] = 'e28'", "not on that player's staff"),
        ("use", "me['discard'] += me['hand']", "cannot be in two places"),
        ("use", "me['staff'] = ['m1']", "never has fewer than 4"),
        ("use", "me['hand_size'] = 4", "hand_size: found 4"),
        ("use", "me['income'] = 99", "income: found 99, but"),
        ("use", "me['all_halls'] = 5", "all_halls: found 5, but .* null"),
        ("use", "v['seat'] = None", r"hand: found \[.* null"),
        ("use", "v['piles']['tiles'] += 1", "piles.tiles: found"),
        ("use", "v['prices']['hire'] = 9", "prices.hire: found 9"),
        ("use", "v['decorations'] = {'upper.1': 0, 'upper.2': 0}", "one space in each row"),
        ("use", "v['guests']['hall9.1'] = {'seat': 0, 'dress': 'd01'}", 'no "hall9.1"'),
        ("use", "v['to_move'] = [0, 1]", "to_move: expected exactly 1"),
        ("use", "v['step'] = 'action'", "card: is needed when the step is action"),
        ("use", "v['step'], v['to_move'] = 'over', []", "only when every hand"),
        ("use", "v['departed'] = 1", "departed: must be empty"),
        ("pick", "v['to_move'] = []", r"to_move: found \[\]"),
        ("action", "v['card'] = v['hire'][0]", "card: .* not on that player's staff"),
        ("bonus", "v['bonus'] = 'm1'", 'bonus: "m1"'),
        ("pay", "v['owed'] = {'blue': 9}", "not silk that the dress"),
        ("pay", "me['silk'] = []", "do not cover"),
    ],
)
def test_an_impossible_view_is_refused_with_its_cause(step, edit, cause):
    view = moment(step)
    exec(edit, {"v": view, "me": view["players"][view["seat"]]})
    with pytest.raises(ValueError, match=cause) as caught:
        from_view(view)
    assert caught.value.say("es") != caught.value.say("en")


@pytest.mark.parametrize("step", ["pick", "use", "action", "bonus", "take", "pay", "place"])
def test_a_view_with_any_one_value_changed_is_refused_or_can_be_played_to_the_end(step):
    def cells(value):
        keys = value if isinstance(value, dict) else range(len(value))
        for key in keys:
            yield value, key
            if isinstance(value[key], dict | list):
                yield from cells(value[key])

    view, chance, accepted = moment(step), random.Random(1), 0
    others = [None, -1, 0, 1, 2, 10**30, 0.5, True, "", "m1", "e02", "r01", "d01", [], {}, [[]]]
    others += [{1: 2}, {None: 0}, "gift", "waive", "over", "bonus", "use"]
    for holder, key in list(cells(view)):
        was = holder[key]
        for other in chance.sample(others, 23 if holder is view else 3):
            holder[key] = other
            try:
                twin = from_view(view, 1)
            except InputError:
                continue
            twin.playout(1)
            accepted += twin_of(twin, None).is_over
        holder[key] = was
    assert accepted > 10
