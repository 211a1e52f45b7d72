"""Work that goes on in the background while a page is on show."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import AbstractContextManager

from numbertable.engine.steps import Progress, R, Steps

SLICE = 0.04  # Seconds.


async def breathe() -> None:
    """Let the browser have a turn."""
    await asyncio.sleep(0)


async def patiently(steps: Steps[R], progress: Progress | None = None) -> R:
    """Do long work in slices, between which the page answers. One slice tells of no progress."""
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


class Tasks:
    """Each has a name. All are stopped when the page is left."""

    def __init__(
        self, draw: Callable[[], None], guard: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._draw, self._guard = draw, guard
        self.started: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, work: Coroutine[object, None, object]) -> None:
        """Start some work in place of any that has the same name, and draw when it ends."""

        async def then_draw() -> None:
            with self._guard():
                await work
                self._draw()

        self.stop(name)
        task = self.started[name] = asyncio.ensure_future(then_draw())
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it starts.

    def stop(self, *names: str) -> None:
        for name in names:
            task = self.started.pop(name, None)
            if task and task is not asyncio.current_task(task.get_loop()):
                task.cancel()
