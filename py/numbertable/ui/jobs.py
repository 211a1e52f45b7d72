"""What the worker runs. A job reaches it as a pickled function."""

import pickle
from collections.abc import Callable

from numbertable.engine.steps import Progress


def answer(request: bytes, progress: Progress) -> bytes:
    job: Callable[..., object]
    job, watched = pickle.loads(request)
    return pickle.dumps(job(progress) if watched else job())
