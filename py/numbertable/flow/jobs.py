"""The worker's side of a job: slow work that the page hands over as a pickled function."""

from collections.abc import Callable

from numbertable.engine.steps import Progress, Steps, finish


def answer(request: bytes, progress: Progress) -> bytes:
    import pickle  # The page starts without it.

    job: Callable[[], Steps[object]] = pickle.loads(request)
    return pickle.dumps(finish(job(), progress))
