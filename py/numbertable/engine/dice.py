"""Chance that falls the same way on every Python: only `Random.random` is promised to."""

from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int, *purpose: object) -> None:
        self.roll = Random(" ".join([f"{seed:x}", *map(str, purpose)])).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.roll() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        # Not `sum`, whose rounding of floats changed in Python 3.12.
        mark = self.roll() * fsum(weights)
        for item, weight in zip(items, weights, strict=True):
            if (mark := mark - weight) < 0:
                return item
        return items[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())
