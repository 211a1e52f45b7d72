"""Long work on the page's own thread, in slices between which the page paints and answers."""

import asyncio
import time

from numbertable.engine.steps import Progress, R, Steps

SLICE = 0.04  # Seconds.


async def breathe() -> None:
    """Let the browser have a turn."""
    await asyncio.sleep(0)


async def patiently(steps: Steps[R], progress: Progress | None = None) -> R:
    """Work that fits in one slice neither waits nor tells of progress."""
    due = time.monotonic() + SLICE
    while True:
        try:
            done = next(steps)
        except StopIteration as end:
            result: R = end.value
            return result
        if time.monotonic() > due:
            if progress:
                progress(done)
            await breathe()
            due = time.monotonic() + SLICE
