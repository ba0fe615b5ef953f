import numpy as np
import pytest

import rokoko
from tests.lab.bots import Attentive
from tests.research.extras import needs

gymnasium = needs("gymnasium")
check_env = needs("gymnasium.utils.env_checker").check_env
single_agent_env = needs("rokoko.pettingzoo").single_agent_env


def episode(env, seed):
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    gained, over = 0, False
    while not over:
        assert (env.action_masks() == info["action_mask"]).all()
        _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        gained += reward
    return gained, info


def test_it_passes_gymnasiums_own_check():
    check_env(gymnasium.make("Rokoko-v0", opponents=["random", "apprentice"]).unwrapped)


def test_the_return_is_the_agents_score_from_whichever_seat():
    env, seats = single_agent_env(["random", "apprentice"], reward="score"), set()
    for seed in range(8):
        gained, info = episode(env, seed)
        assert gained == info["score"] == env.game.scores()[env.seat]["total"]
        seats.add(env.seat)
    assert seats == {0, 1, 2}


def test_a_seed_repeats_the_bots_moves_too():
    first, second = single_agent_env(seat=1), single_agent_env(seat=1)
    assert episode(first, 4)[0] == episode(second, 4)[0] == -1
    assert first.game.moves == second.game.moves


@pytest.mark.parametrize(("reward", "worst"), [("result", -1), ("score", 0)])
def test_an_illegal_action_forfeits_the_game(reward, worst):
    env = single_agent_env(reward=reward)
    env.reset(seed=1)
    gained = env.step(env.actions.index("pick m1"))[1]
    _, loss, over, _, info = env.step(env.actions.index("sell"))
    assert (gained + loss, over, info["won"]) == (worst, True, False)
    assert info["illegal"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("options", [{"opponents": "genius"}, {"seat": 7}])
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(ValueError, match=str(*options.values())):
        single_agent_env(**options)


def test_an_opponent_may_be_any_bot_and_is_shown_only_a_sample():
    class Impatient:
        asked = 0

        def choose(self, game, seat):
            assert game.seed is None
            self.asked += 1
            return game.legal_moves(seat)[0]

    opponent = Impatient()
    gained, _ = episode(single_agent_env(opponent), seed=1)
    assert (gained in (-1, 0, 1), opponent.asked > 40) == (True, True)


def test_a_batch_of_observations_has_its_sections():
    env = single_agent_env("random")
    first, second = (env.reset(seed=seed)[0] for seed in (1, 2))
    batch = env.sections(np.stack([first, second]))
    for name, part in env.sections(second).items():
        assert np.array_equal(batch[name][1], part), name


def test_an_opponents_illegal_move_is_raised_with_its_reason():
    class Cheat:
        def choose(self, game, seat):
            return "pick e01"

    with pytest.raises(rokoko.IllegalMove, match="supply"):
        single_agent_env(Cheat(), seat=1).reset(seed=1)


def test_a_frame_shows_the_table_in_its_colours_and_follows_the_game():
    env = gymnasium.make("Rokoko-v0", render_mode="rgb_array")  # As Stable-Baselines3 asks.
    env.reset(seed=1)
    first = env.render()
    assert (first.shape, first.dtype) == ((716, 960, 3), np.uint8)
    for silk in ("f2b92e", "2f9160", "cf3347", "3568cf"):
        assert (first == list(bytes.fromhex(silk))).all(axis=2).sum() > 20, silk
    episode(env.unwrapped, seed=1)
    assert not np.array_equal(first, env.render())


def test_an_opponent_may_ask_for_its_seats_events():
    assert episode(single_agent_env(Attentive()), seed=1)[1]["score"] > 0
