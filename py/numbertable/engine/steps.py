"""Long work that cannot leave the page, since it uses the page's storage.

It is a generator that often yields the fraction done, so that the page can answer in between.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

R = TypeVar("R")
Steps: TypeAlias = Generator[float, None, R]
Progress = Callable[[float], object]  # Is told the fraction done.


def finish(steps: Steps[R]) -> R:
    """Take all the steps now."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: R = end.value
            return result
