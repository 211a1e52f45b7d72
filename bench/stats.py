"""How sure a benchmark's figure is."""

from math import sqrt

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
