"""The difference that one change makes, from games played with it and without on the same deals."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

from rokoko.lab.rates import Z


@dataclass
class Pairs:
    """One measure, taken in both games of each pair. An `event`, such as a win, happens or not."""

    event: bool = False
    count: int = 0
    a: float = 0
    b: float = 0
    squares: float = 0  # Of the differences.

    def add(self, a: float, b: float) -> None:
        self.count += 1
        self.a += a
        self.b += b
        self.squares += (b - a) ** 2

    @property
    def difference(self) -> float:
        return (self.b - self.a) / self.count

    @property
    def interval(self) -> tuple[float, float] | None:
        """At 95%. One pair tells nothing of how points vary."""
        gap = self.b - self.a
        if self.event:
            # As if one more pair had gone each way (Bonett and Price). Otherwise a few pairs that
            # happen to agree would claim certainty.
            count = self.count + 2
            middle = gap / count
            reach = Z * sqrt(((self.squares + 2) / count - middle**2) / count)
            return max(-1.0, middle - reach), min(1.0, middle + reach)
        if self.count < 2:
            return None
        variance = max(0.0, self.squares - gap**2 / self.count) / (self.count - 1)
        reach = _student(self.count - 1) * sqrt(variance / self.count)
        return self.difference - reach, self.difference + reach

    def data(self) -> dict[str, Any] | None:
        """`significant` says that the difference is more than chance."""
        if not self.count:
            return None
        interval = self.interval
        return {
            "a": self.a / self.count,
            "b": self.b / self.count,
            "difference": self.difference,
            "interval": interval and list(interval),
            "significant": interval is not None and not interval[0] <= 0 <= interval[1],
            "pairs": self.count,
        }


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t. From 3 degrees on, the series is within 1%."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    first, second = (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    return Z + first / freedom + second / freedom**2 + 2.6 / freedom**3
