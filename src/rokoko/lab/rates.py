"""How often something won, and how far to trust that."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass
class Rate:
    """A shared win counts as a fraction."""

    hits: float = 0
    tries: int = 0

    def add(self, hit: float) -> None:
        self.hits += hit
        self.tries += 1

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%: unlike the usual one, it holds near 0 and 1."""
        if not self.tries:
            return 0.0, 1.0
        rate, pull = self.value, Z**2 / self.tries
        middle = (rate + pull / 2) / (1 + pull)
        reach = sqrt(max(0.0, pull * rate * (1 - rate)) + pull**2 / 4) / (1 + pull)
        return max(0.0, min(rate, middle - reach)), min(1.0, max(rate, middle + reach))
