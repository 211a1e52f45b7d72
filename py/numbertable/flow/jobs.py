"""The worker's side of a job: slow work that the page hands over as a pickled function."""

from collections.abc import Callable
from typing import TypeVar

from numbertable.engine.coaching import Progress

R = TypeVar("R")
Job = Callable[[Progress], R]


def without_progress(work: Callable[[], R], _: Progress) -> R:
    return work()


def answer(request: bytes, progress: Progress) -> bytes:
    import pickle  # The page starts without it.

    job: Job[object] = pickle.loads(request)
    return pickle.dumps(job(progress))
