"""What the worker runs. A job reaches it as a pickled function."""

import pickle
from collections.abc import Callable

from numbertable.engine.steps import Progress, Steps, finish


def answer(request: bytes, progress: Progress) -> bytes:
    job: Callable[[], Steps[object]] = pickle.loads(request)
    return pickle.dumps(finish(job(), progress))
