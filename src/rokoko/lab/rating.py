"""A bot's rating on the levels' scale, from games of two against the levels nearest to it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from math import exp, log
from typing import Any

from rokoko.bots import ANCHORS
from rokoko.lab.arena import Match, Outcome, play_match
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import Entrant
from rokoko.lab.rates import Rate

_ELO = 400 / log(10)
_RATINGS = [level.rating for level in ANCHORS.values()]
_MIDDLE = (_RATINGS[0] + _RATINGS[-1]) // 2
# What is believed before any game. It matters only to a bot that wins, or loses, every one.
_PRIOR_DEVIATION = _RATINGS[-1] - _RATINGS[0]
_CANDIDATES = range(_RATINGS[0] - 1000, _RATINGS[-1] + 1001)


class Rating:
    def __init__(self) -> None:
        self.against: dict[str, Rate] = defaultdict(Rate)

    @property
    def games(self) -> int:
        return sum(wins.tries for wins in self.against.values())

    def estimate(self) -> tuple[int, int, int]:
        """The 2.5th, 50th and 97.5th percentiles of the posterior, by Elo's model."""
        logs = [self._log_likelihood(rating) for rating in _CANDIDATES]
        top = max(logs)
        sums = list(accumulate(exp(it - top) for it in logs))
        parts = (0.025, 0.5, 0.975)
        low, middle, high = (_CANDIDATES[bisect_left(sums, it * sums[-1])] for it in parts)
        return low, middle, high

    def next_rival(self) -> str:
        """The nearest level. The top one thinks far longer, so it is for those who pass it."""
        rating = self.estimate()[1]
        *others, top = ANCHORS
        if rating > ANCHORS[top].rating:
            return top
        return min(others, key=lambda name: abs(ANCHORS[name].rating - rating))

    def data(self) -> dict[str, Any]:
        low, rating, high = self.estimate()
        met = {name: self.against[name] for name in ANCHORS if name in self.against}
        wins = sum(it.hits for it in met.values())
        return {
            "rating": rating,
            "interval": [low, high],
            "games": self.games,
            # With all games won or all lost, they bound the rating on one side alone.
            "bounded": 0 < wins < self.games,
            "against": [
                {"name": name, "games": it.tries, "wins": it.hits} for name, it in met.items()
            ],
        }

    def _log_likelihood(self, rating: int) -> float:
        total = -(((rating - _MIDDLE) / _PRIOR_DEVIATION) ** 2) / 2
        for name, wins in self.against.items():
            lead = (rating - ANCHORS[name].rating) / _ELO
            total += wins.hits * lead - wins.tries * log(1 + exp(lead))
        return total


def rating_match(bot: Entrant, games: int, seed: int, timeout: float | None) -> Match:
    return Match((bot, _anchor(next(iter(ANCHORS)))), games, seed, timeout=timeout)


def play_for_rating(
    match: Match, rating: Rating, cluster: Cluster
) -> Iterator[tuple[Match, Outcome]]:
    """Adds games to `rating` in ever longer sets, and chooses the rival anew for each set."""
    while (played := rating.games) < match.games:
        rival = rating.next_rival()
        match = replace(match, entrants=(match.entrants[0], _anchor(rival)))
        # An even number, so that each deal is played from both seats.
        numbers = range(played, min(match.games, played + 2 + played // 6 * 2))
        for outcome in play_match(match, cluster, numbers):
            rating.against[rival].add(outcome.share(outcome.seating.index(0)))
            yield match, outcome


def _anchor(name: str) -> Entrant:
    """With the shipped weights, whatever ROKOKO_WEIGHTS names: its rating rests on them."""
    return Entrant(name, name)
