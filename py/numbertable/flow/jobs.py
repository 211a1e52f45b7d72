"""Jobs: slow work that the page hands to the worker as a pickled function."""

import pickle
from collections.abc import Callable

from numbertable.engine.steps import Progress, Steps, finish


def request_for(job: Callable[[], Steps[object]]) -> bytes:
    return pickle.dumps(job)


def result_of(answer: bytes) -> object:
    return pickle.loads(answer)


def answer(request: bytes, progress: Progress) -> bytes:
    job: Callable[[], Steps[object]] = pickle.loads(request)
    return pickle.dumps(finish(job(), progress))
