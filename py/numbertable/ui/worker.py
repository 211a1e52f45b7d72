"""Runs slow functions in a web worker, or in the page when there is no worker."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, cast

from pyodide.ffi import create_proxy, to_js

from numbertable.engine.steps import Progress, R
from numbertable.ui.browser import Clock
from numbertable.ui.extras import import_later, start_worker

P = ParamSpec("P")

# A worker that is alive says so twice a second, however slowly it thinks. Silence is counted in
# beats and not by the clock, which runs on while a phone sleeps.
BEAT = 0.5  # Seconds.
MISSED_BEATS = 6
MISSED_AT_THE_START = 10  # Python cannot say anything while it starts.
GRACE = 0.3  # Seconds for a discarded job to end by itself, which is cheaper than a new worker.
ATTEMPTS = 2  # Workers that may die in a row before the page stops starting them.


class _Thread:
    """One web worker (js/worker.js), from its start to its end. It takes one job at a time."""

    def __init__(self) -> None:
        self._worker = start_worker()
        self._inbox: asyncio.Queue[tuple[str, Any]] = asyncio.Queue()
        self._listener = create_proxy(self._receive)
        self._worker.onmessage = self._listener
        self._worker.onmessageerror = self._worker.onerror = self._listener
        self.started = False
        self.overdue = False  # Whether the page has already waited for it to start.
        self.busy = False

    def _receive(self, event: Any) -> None:
        if event.type == "message" and event.data.kind == "ready":
            self.started = True
            self._inbox.put_nowait(("alive", None))
        elif event.type == "message":
            self._inbox.put_nowait((event.data.kind, event.data.value))
        else:
            event.preventDefault()
            self._inbox.put_nowait(("died", None))

    async def _hear(self) -> tuple[str, Any]:
        """Raises `ConnectionError` if it crashed or did not load, and `TimeoutError` if silent."""
        for _ in range(MISSED_BEATS if self.started else MISSED_AT_THE_START):
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT):
                    kind, value = await self._inbox.get()
                if kind == "died":
                    raise ConnectionError
                return kind, value
        raise TimeoutError

    async def ask(self, request: bytes) -> None:
        while not self.started:
            if self.overdue and self._inbox.empty():
                raise TimeoutError
            await self._hear()
        self._worker.postMessage(to_js(request))
        self.busy = True

    async def answer(self, progress: Progress | None = None) -> bytes | None:
        """The pickled result of the job that was asked for, or None if it raised."""
        kind, value = await self._hear()
        while kind in ("progress", "alive"):
            if kind == "progress" and progress:
                progress(value)
            kind, value = await self._hear()
        self.busy = False
        return value.to_bytes() if kind == "answer" else None

    def end(self) -> None:
        self._worker.onmessage = self._worker.onmessageerror = self._worker.onerror = None
        self._worker.terminate()
        self._listener.destroy()


class Worker:
    """Thinks off the page's thread. Jobs run one at a time, in the order asked."""

    def __init__(self) -> None:
        self._thread: _Thread | None = None
        self._deaths = 0
        self._turn = asyncio.Lock()
        self._discarding: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Warm up, so that the first job need not wait for Python to start."""
        if self._thread is None and self._deaths < ATTEMPTS:
            try:
                self._thread = _Thread()
            except OSError:
                self._deaths = ATTEMPTS

    async def run(self, work: Callable[P, R], *args: P.args, **keys: P.kwargs) -> R:
        """What a function gives. Cancelling the task that awaits this discards the thought.

        The function, its arguments and its result are pickled.
        """
        return await self.watch(partial(work, *args, **keys))

    async def watch(self, job: Callable[..., R], progress: Progress | None = None) -> R:
        """The same for a job that is given `progress`, and calls it as it goes."""
        pickle = await import_later("pickle")  # With it comes all that a job imports.
        async with self._turn:
            answer = await self._ask(pickle.dumps((job, bool(progress))), progress)
        if answer is not None:
            return cast(R, pickle.loads(answer))
        # A job that raised in the worker raises again here, with its own type and traceback.
        await Clock().painted()
        return job(progress) if progress else job()

    async def _ask(self, request: bytes, progress: Progress | None) -> bytes | None:
        if self._discarding:
            await asyncio.shield(self._discarding)
        self.start()
        thread = self._thread
        if thread is None:
            return None
        try:
            await thread.ask(request)
            answer = await thread.answer(progress)
        except (ConnectionError, TimeoutError) as trouble:
            if isinstance(trouble, TimeoutError) and not thread.started:
                thread.overdue = True  # It may only be held up. The page thinks meanwhile.
                return None
            self._deaths += 1
            self._end(thread)
            return None
        except BaseException:
            if thread.busy:
                self._discarding = asyncio.create_task(self._discard(thread))
            raise
        self._deaths = 0
        return answer

    async def _discard(self, thread: _Thread) -> None:
        try:
            async with asyncio.timeout(GRACE):
                await thread.answer()
        except (ConnectionError, TimeoutError):
            # Without shared memory, the only way to interrupt a worker is to end it.
            self._end(thread)
            self.start()

    def _end(self, thread: _Thread) -> None:
        thread.end()
        self._thread = None
