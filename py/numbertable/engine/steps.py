"""Long work is a generator that often yields the fraction done, so that a page can pause it."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

R = TypeVar("R")
Steps: TypeAlias = Generator[float, None, R]
Progress = Callable[[float], object]  # Is told the fraction done.


def finish(steps: Steps[R], progress: Progress | None = None) -> R:
    """Take all the steps now, telling of each new fraction.

    >>> finish(in_one_step(lambda: "done"), print)
    0.0
    'done'
    """
    told = None
    while True:
        try:
            done = next(steps)
        except StopIteration as end:
            result: R = end.value
            return result
        if progress and done != told:
            progress(told := done)


def between(start: float, end: float, steps: Steps[R]) -> Steps[R]:
    """The steps, as one stretch of some longer work."""
    while True:
        try:
            done = next(steps)
        except StopIteration as last:
            result: R = last.value
            return result
        yield start + done * (end - start)


def in_one_step(work: Callable[[], R]) -> Steps[R]:
    yield 0.0
    return work()
