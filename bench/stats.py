"""How sure a benchmark's figure is."""

from collections.abc import Iterable
from math import comb, sqrt

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


def share(wins: int, games: int) -> str:
    """A win rate, with its 95% Wilson interval.

    >>> share(81, 263)
    '30.8% (25.5% to 36.6%) of 263'
    """
    rate, weight = wins / games, _Z * _Z / games
    middle = (rate + weight / 2) / (1 + weight)
    error = _Z * sqrt((rate * (1 - rate) + weight / 4) / games) / (1 + weight)
    return f"{rate:.1%} ({max(0.0, middle - error):.1%} to {middle + error:.1%}) of {games}"


def around_median(values: Iterable[float]) -> tuple[float, float]:
    """The sign test's 95% interval, which assumes no distribution. It needs six values.

    >>> around_median(range(1, 7)), around_median(range(1, 21))
    ((1, 6), (6, 15))
    """
    ordered = sorted(values)
    count, dropped = len(ordered), 0
    if count < 6:
        raise ValueError(f"{count} values are too few for an interval")
    while sum(comb(count, below) for below in range(dropped + 2)) <= 0.025 * 2**count:
        dropped += 1
    return ordered[dropped], ordered[-1 - dropped]
