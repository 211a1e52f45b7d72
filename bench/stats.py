"""How sure a benchmark's figure is."""

from collections.abc import Iterable
from math import comb, sqrt

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate.

    >>> [round(bound, 3) for bound in wilson(81, 263)]
    [0.255, 0.366]
    """
    if games < 1 or not 0 <= wins <= games:
        raise ValueError(f"cannot win {wins} of {games} games")
    rate, weight = wins / games, _Z * _Z / games
    middle = (rate + weight / 2) / (1 + weight)
    margin = _Z * sqrt((rate * (1 - rate) + weight / 4) / games) / (1 + weight)
    return max(0.0, middle - margin), min(1.0, middle + margin)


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
