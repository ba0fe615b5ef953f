"""Steps a second of the PettingZoo environment, against PettingZoo's own Connect Four.

python benchmarks/research.py
"""

import random
import time

import numpy as np
from pettingzoo.classic import connect_four_v3

import rokoko
import rokoko.pettingzoo

ROUNDS = 5
SECONDS = 0.25


def as_in_its_benchmark(env, agent, mask):
    return random.choice(np.flatnonzero(mask).tolist())


def as_in_its_tutorial(env, agent, mask):
    return env.action_space(agent).sample(mask)


def pace(env, choose):
    """Each step observes, chooses from the mask and plays."""
    steps, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        env.reset(seed=steps)
        for agent in env.agent_iter():
            seen, _, over, cut_short, _ = env.last()
            done = over or cut_short
            env.step(None if done else choose(env, agent, seen["action_mask"]))
            steps += 1
    return steps / (time.process_time() - start)


def main():
    envs = {"connect_four_v3": connect_four_v3.env()}
    envs |= {f"rokoko, {n} players": rokoko.pettingzoo.env(players=n) for n in (2, 3, 4, 5)}
    envs["connect_four_v3, no wrappers"] = connect_four_v3.raw_env()
    print("compiled" if rokoko.COMPILED else "not compiled")
    for choose in (as_in_its_benchmark, as_in_its_tutorial):
        print(f"choosing {choose.__name__.replace('_', ' ')}")
        # In turns, so that a busy moment of the machine falls on all alike.
        rounds = [[pace(env, choose) for env in envs.values()] for _ in range(ROUNDS)]
        paces = np.median(rounds, axis=0)
        for name, steps in zip(envs, paces, strict=True):
            print(f"  {name:30} {steps:8,.0f} steps/s  {steps / paces[0]:4.1f}x")


if __name__ == "__main__":
    main()
