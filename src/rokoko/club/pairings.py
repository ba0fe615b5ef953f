"""Who plays whom in a round, and in which seat."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations

from rokoko.components.schema import MIN_PLAYERS

_TRIES = 8


def pair(
    members: Sequence[int], size: int, earlier: Sequence[Sequence[int]], seed: str
) -> list[list[int]]:
    """Tables of at most `size`, as even as can be, that repeat the `earlier` ones the least.
    Everybody plays, so an odd number at tables of two makes one of three."""
    count = min(-(-len(members) // size), len(members) // MIN_PLAYERS)
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    sat = Counter(place for table in earlier for place in enumerate(table))
    chance = random.Random(seed)
    tries = [_improved(chance.sample(members, len(members)), count, met) for _ in range(_TRIES)]
    tables = min(tries, key=lambda tables: sum(_repeats(table, met) for table in tables))
    return [
        list(min(permutations(table), key=lambda it: sum(sat[at] ** 2 for at in enumerate(it))))
        for table in tables
    ]


def _repeats(table: Sequence[int], met: Counter[tuple[int, int]]) -> int:
    return sum(met[pair] ** 2 for pair in combinations(table, 2))


def _improved(members: list[int], count: int, met: Counter[tuple[int, int]]) -> list[list[int]]:
    """Local search: two members change tables wherever that helps."""
    tables = [members[first::count] for first in range(count)]
    for _ in range(2):
        for one, other in combinations(tables, 2):
            least = _repeats(one, met) + _repeats(other, met)
            for here in range(len(one) if least else 0):
                for there in range(len(other)):
                    one[here], other[there] = other[there], one[here]
                    if (repeats := _repeats(one, met) + _repeats(other, met)) < least:
                        least = repeats
                    else:
                        one[here], other[there] = other[there], one[here]
    return tables
