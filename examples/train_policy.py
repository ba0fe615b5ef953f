"""Trains a masked policy in the Gymnasium environment until it beats `random`.

The policy is linear, and learns by REINFORCE in NumPy. It takes a few seconds.
"""

import numpy as np

import rokoko.pettingzoo

GOAL = 0.8
LEARNING_RATE = 0.1

env = rokoko.pettingzoo.single_agent_env("random", reward="score")
chance = np.random.default_rng(1)

# Actions with the same verb share their weights, so that what one teaches serves them all.
verbs, verb_of = np.unique([move.split()[0] for move in env.actions], return_inverse=True)


def features(observation):
    seen = env.sections(observation)
    return np.concatenate([seen["step"], seen["round"], np.log1p(seen["players"][0, :3]) / 3])


def play(weights, seed):
    """One game: the score, whether it was won, and the gradient of its moves' log-probability."""
    observation, info = env.reset(seed=seed)
    score, gradient, over = 0.0, np.zeros_like(weights), False
    while not over:
        inputs, legal = features(observation), np.flatnonzero(info["action_mask"])
        odds = np.exp(weights @ inputs)[verb_of[legal]]
        odds /= odds.sum()
        action = chance.choice(legal, p=odds)
        gradient[verb_of[action]] += inputs
        gradient -= np.outer(np.bincount(verb_of[legal], odds, len(verbs)), inputs)
        observation, reward, over, _, info = env.step(action)
        score += reward
    return score, info["won"], gradient


def win_rate(weights):
    """On deals that it never trains on."""
    return np.mean([play(weights, seed)[1] for seed in range(10**6, 10**6 + 100)])


def main():
    weights = np.zeros((len(verbs), len(features(env.reset()[0]))))
    games = 0
    while (rate := win_rate(weights)) < GOAL:
        print(f"after {games} games it wins {rate:.0%}")
        if games >= 2000:
            raise SystemExit("it is not learning")
        for _ in range(10):
            batch = [play(weights, seed) for seed in range(games, games + 20)]
            scores, _, gradients = map(np.array, zip(*batch, strict=True))
            advantages = (scores - scores.mean()) / scores.std()
            weights += LEARNING_RATE * np.tensordot(advantages, gradients, 1) / len(batch)
            games += len(batch)
    print(f"after {games} games it wins {rate:.0%}: it beats random")


if __name__ == "__main__":
    main()
