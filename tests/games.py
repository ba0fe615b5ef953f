"""Seeded games and component sets for property tests."""

import random

from rokoko import Game
from rokoko.components import standard, validate_components

# Uniform play hardly makes a dress. With these weights a few dozen games reach every bonus.
WEIGHTS = {"sew": 60, "hire": 12, "keep": 5, "sell": 6, "favour": 3, "fund": 0.3, "pass": 0.2}
COLOURS = ["yellow", "green", "red", "blue"]


def steps(game, seed):
    """Plays `game` to its end, yielding the seat and the move just before each is played."""
    chance = random.Random(seed)
    while not game.is_over:
        seat = chance.choice(game.to_move)
        legal = game.legal_moves(seat)
        move = chance.choices(legal, [WEIGHTS.get(move.split()[0], 1) for move in legal])[0]
        yield seat, move
        game.play(move, seat)


def finished(game, seed=0):
    for _ in steps(game, seed):
        pass
    return game


def varied_game(seed):
    """Every number of players, both warehouse options, and one set in three made up."""
    components = made_up_set(seed) if seed % 3 == 2 else None
    return Game(2 + seed % 4, seed, components, "keep" if seed % 5 < 2 else "refresh")


def made_up_set(seed, dresses=None, tiles=None, row=None):
    """A valid set of random size, from too small to fill the displays up to the limits."""
    chance = random.Random(seed)
    number = chance.randint

    def silk():
        return {colour: number(1, 2) for colour in chance.sample(COLOURS, number(1, 2))}

    def spaces(**more):
        return [
            {"cost": number(0, 20), "prestige": number(0, 4)}
            | {key: number(*limits) for key, limits in more.items()}
            for _ in range(row or number(0, 10))
        ]

    def guest():
        rewards = {key: number(0, 2) for key in ("livres", "yarn", "lace")}
        return rewards | {"master": chance.random() < 0.3, "tile": chance.random() < 0.3}

    def hall():
        return {
            "majority": [number(2, 6), number(0, 2)],
            "musician": {"cost": number(0, 15), "prestige": number(0, 4)},
            "guests": [guest() for _ in range(row or number(0, 10))],
        }

    data = standard().data()
    employees = chance.sample(data["employees"], chance.choice([0, 6, 28, 28]))
    data["employees"] = [card | {"level": number(1, 6)} for card in employees]
    data["starting_staff"] = data["starting_staff"][: chance.choice([1, 3, 4, 5, 5, 5])]
    data["windows"] = [number(0, 6) for _ in range(8 if row else number(1, 8))]
    data["dresses"] = [
        {"id": f"dress-{index}", "colour": chance.choice(COLOURS), "silk": silk()}
        | {"yarn": number(0, 1), "lace": number(0, 1), "thimble": chance.random() < 0.2}
        | {"livres": number(0, 30), "prestige": number(0, 5)}
        for index in range(dresses or chance.choice([0, 3, 9, 42, 200]))
    ]
    data["resources"] = [
        {
            "id": f"T{index}",
            "silk": silk(),
            "trim": chance.choice(["yarn", "lace", "either", "both"]),
        }
        for index in range(tiles or chance.choice([0, 4, 14, 48, 64]))
    ]
    data["boards"] = [
        {
            "players": [2, 3, 4, 5],
            "segment_size": number(1, 6),
            "all_halls": [number(0, 6) for _ in range(number(0, 4))],
            "fireworks_majority": [number(3, 8), number(0, 3)],
            "fireworks": spaces(multiplier=(1, 4)),
            "statues": spaces(),
            "upper_fountain": spaces(),
            "lower_fountain": spaces(),
            "halls": [hall() for _ in range(5)],
        }
    ]
    return validate_components(data)
