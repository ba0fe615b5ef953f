import copy
import hashlib
import pickle
import random
import subprocess
import sys

import pytest

import rokoko
from tests.research.extras import needs

np = needs("numpy")
checks = needs("pettingzoo.test")
env = needs("rokoko.pettingzoo").env


def steps(table, seed=0):
    """Plays at random, and yields what `last` gave before each step."""
    chooser = random.Random(seed)
    for agent in table.agent_iter():
        seen, reward, over, _, info = table.last()
        yield agent, seen, reward, info
        table.step(None if over else chooser.choice(np.flatnonzero(seen["action_mask"])))


# Masks need a dict, and the libraries' own card games are spared these warnings by name.
@pytest.mark.filterwarnings("ignore:Observation.*(not a NumPy array|probably should be)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_it_passes_pettingzoos_own_checks(players):
    reward = "score" if players % 2 else "result"
    checks.api_test(env(players=players, reward=reward), num_cycles=1000)
    checks.seed_test(lambda: env(players=players), num_cycles=100)


def test_the_mask_is_the_games_legal_moves():
    table, game = env(players=4), rokoko.Game(players=4, seed=3)
    table.reset(seed=3)
    assert table.game.view(0) == game.view(0)
    for agent, seen, _, _ in steps(table):
        masked = {table.actions[action] for action in np.flatnonzero(seen["action_mask"])}
        assert masked == set(table.game.legal_moves(int(agent[-1])))


def test_the_actions_are_the_same_for_any_number_of_players_and_in_every_release():
    (actions,) = {env(players=players).actions for players in (2, 3, 4, 5)}
    assert len(actions) == len(set(actions)) == 389
    assert hashlib.sha256(" ".join(actions).encode()).hexdigest()[:12] == "2deb2e35e13d"


def test_observations_are_the_same_in_every_release():
    table, digest = env(players=3), hashlib.sha256()
    table.reset(seed=1)
    for _, seen, _, _ in steps(table):
        digest.update(seen["observation"].astype("<f4").tobytes())
    assert digest.hexdigest()[:12] == "e98a728b7e68"


@pytest.mark.parametrize("reward", ["result", "score"])
def test_rewards_add_up_to_the_result_or_the_score(reward):
    table = env(players=3, reward=reward)
    table.reset(seed=2)
    returns = dict.fromkeys(table.agents, 0)
    for agent, _, gained, _ in steps(table):
        returns[agent] += gained
    (winner,) = table.game.winners
    wanted = {
        "result": [1 if seat == winner else -0.5 for seat in range(3)],
        "score": [sheet["total"] for sheet in table.game.scores()],
    }
    assert list(returns.values()) == wanted[reward]


@pytest.mark.parametrize("action", [0, -1, 10_000])
def test_an_illegal_action_changes_nothing_and_leaves_nothing_after_a_reset(action):
    table, fresh = env(players=2, reward="score"), env(players=2, reward="score")
    table.reset(seed=1)
    with pytest.raises(rokoko.IllegalMove):
        table.step(action)
    assert (table.game.moves, table.agent_selection) == ([], "player_0")
    for _ in zip(range(40), steps(table), strict=False):
        pass
    table.reset(seed=1)
    fresh.reset(seed=1)
    np.testing.assert_equal(list(steps(table)), list(steps(fresh)))


def test_a_seed_decides_the_later_deals_too():
    def deals(table):
        table.reset(seed=5)
        return [table.reset() or table.game.seed for _ in range(3)]

    assert deals(env()) == deals(env())
    assert len(set(deals(env()))) == 3


def test_a_copy_plays_on_alone():
    table = env(players=2)
    table.reset(seed=1)
    twins = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    played = list(steps(table))
    for twin in twins:
        np.testing.assert_equal(list(steps(twin)), played)


def test_the_text_shows_the_table_and_numbers_the_legal_actions():
    table = env(players=2, render_mode="ansi")
    table.reset(seed=1)
    text = table.render()
    assert "player_1" in text
    assert f"{table.actions.index('pick j1')}  pick j1" in text


@pytest.mark.parametrize("options", [{"players": 6}, {"reward": "fun"}, {"render_mode": "film"}])
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(ValueError, match=str(*options.values())):
        env(**options)


@pytest.mark.parametrize(
    ("ours", "theirs"), [("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_library_says_how_to_install_it(ours, theirs):
    code = f"import sys; sys.modules[{theirs!r}] = None; import rokoko.{ours}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install ".[research]"' in done.stderr


def test_any_game_is_observed_as_the_environment_observes_it():
    env, chance = rokoko.pettingzoo.env(players=3), random.Random(1)
    env.reset(seed=1)
    while not env.game.is_over:
        for seat, agent in enumerate(env.possible_agents):
            seen = rokoko.pettingzoo.observe(env.game.sample(seat, 1), seat)
            assert np.array_equal(seen["observation"], env.observe(agent)["observation"])
            legal = {env.actions[action] for action in seen["action_mask"].nonzero()[0]}
            assert legal == set(env.game.legal_moves(seat))
        env.step(env.actions.index(chance.choice(env.game.legal_moves())))
    with pytest.raises(ValueError, match="seat"):
        rokoko.pettingzoo.observe(env.game, -1)
