import json
import pickle
import random
from collections import Counter

import pytest

from tests.research.extras import needs

np = needs("numpy")
pyspiel = needs("pyspiel")
ismcts = needs("open_spiel.python.algorithms.ismcts")
mcts = needs("open_spiel.python.algorithms.mcts")
needs("rokoko.openspiel")


def load(players):
    return pyspiel.load_game("rokoko", {"players": players})


def walk(players, seed):
    """One state, yielded at every node of a random game that hires and dismisses when it can."""
    state, chooser = load(players).new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        legal = state.legal_actions()
        keen = [it for it in legal if state.action_to_string(it).startswith(("hire", "dismiss"))]
        state.apply_action(chooser.choice(keen or legal))
    yield state


def play(state, *moves):
    for move in moves:
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
        state.apply_action(state.string_to_action(move))
    return state


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_it_passes_openspiels_own_check(players):
    pyspiel.random_sim_test(load(players), num_sims=1, serialize=players == 2, verbose=False)


def test_every_piece_drawn_is_a_chance_node():
    state = pyspiel.load_game("rokoko(players=2,warehouse=keep)").new_initial_state()
    sizes, dealt = [], []
    while state.is_chance_node():
        outcomes = state.chance_outcomes()
        assert {chance for _, chance in outcomes} == {1 / len(outcomes)}
        sizes.append(len(outcomes))
        dealt.append(state.action_to_string(outcomes[-1][0]).removeprefix("deal "))
        state.apply_action(outcomes[-1][0])
    assert sizes == [6, 5, 4, 3, *range(48, 39, -1), *range(42, 36, -1)]
    view = json.loads(state.observation_string(0))
    on_table = [*view["hire"], *(it for row in view["warehouse"] for it in row), *view["workshop"]]
    assert sorted(on_table) == sorted(dealt)


def test_the_winner_of_the_game_gets_the_return():
    *_, state = walk(3, seed=1)
    (winner,) = state.sample(0).winners
    assert state.returns() == [1 if seat == winner else -0.5 for seat in range(3)]


def test_another_seats_picks_show_nowhere():
    one = play(load(2).new_initial_state(), "pick m1", "pick m2", "pick j1")
    other = play(load(2).new_initial_state(), "pick a2", "pick a1", "pick m1")
    for look in ("information_state_string", "observation_string", "observation_tensor"):
        assert getattr(one, look)(1) == getattr(other, look)(1)
        assert getattr(one, look)(0) != getattr(other, look)(0)
    assert one.resample_from_infostate(1, lambda: 0.25).history() == (
        other.resample_from_infostate(1, lambda: 0.25).history()
    )


def test_the_public_observer_sees_nobodys_picks():
    observe = needs("open_spiel.python.observation").make_observation
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    observer, seen = observe(load(2), kind), set()
    for move in ("pick m1", "pick a1"):
        state = play(load(2).new_initial_state(), move)
        observer.set_from(state, 0)
        seen.add((observer.tensor.tobytes(), observer.string_from(state, 0)))
    assert len(seen) == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_resampled_state_looks_the_same_to_its_seat(seed):
    sampler, changed, last = random.Random(seed).random, 0, ""
    for number, state in enumerate(walk(3, seed)):
        dismissed = "dismiss" in str(state).rpartition(", ")[2]
        if number % 11 == 0 or dismissed:
            seat = number % 3
            twin = state.resample_from_infostate(seat, sampler)
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.current_player() == state.current_player()
            if not state.is_chance_node():
                assert twin.observation_tensor(seat) == state.observation_tensor(seat)
            changed += twin.history() != state.history()
        last = str(state)
    assert changed > 10
    assert "dismiss" in last


def test_resampling_deals_every_possible_hand_about_as_often():
    state = play(load(2).new_initial_state(), "pick m1", "pick m2", "pick j1")
    sampler = random.Random(1).random
    hands = Counter(
        frozenset(state.resample_from_infostate(1, sampler).history()[-3:]) for _ in range(400)
    )
    assert len(hands) == 10
    assert min(hands.values()) > 20


def test_a_state_survives_pickle_at_a_chance_node_too():
    for number, state in enumerate(walk(2, seed=2)):
        if number in (7, 150):
            twin = pickle.loads(pickle.dumps(state))
            assert (str(twin), twin.legal_actions()) == (str(state), state.legal_actions())
    assert pickle.loads(pickle.dumps(load(4))).new_initial_state().num_players() == 4


def test_an_illegal_action_changes_nothing():
    state = play(load(2).new_initial_state(), "pick m1")
    before = state.history(), str(state)
    with pytest.raises(ValueError, match="not legal"):
        state.apply_action(state.history()[-1])
    assert (state.history(), str(state)) == before


def test_openspiels_ismcts_plays_a_whole_game():
    game, chance = load(2), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, chance, max_length=10)
    searcher = ismcts.ISMCTSBot(game, evaluator, 1.4, 3, random_state=chance)
    state = game.new_initial_state()
    while not state.is_terminal():
        searches = state.current_player() == 0
        state.apply_action(
            searcher.step(state) if searches else chance.choice(state.legal_actions())
        )
    assert sum(state.returns()) == 0
    assert state.sample(0).is_over


def test_the_python_mcts_that_the_manual_offers_finds_a_move():
    game, chance = pyspiel.load_game("rokoko(players=2)"), np.random.RandomState(1)
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(chance.choice(state.legal_actions()))
    evaluator = mcts.RandomRolloutEvaluator(1, chance, max_length=10)
    searcher = mcts.MCTSBot(game, 1.4, 10, evaluator, random_state=chance)
    assert searcher.step(state) in state.legal_actions()
