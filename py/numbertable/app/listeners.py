"""The page's few listeners. Each is made once, on the document, so no element holds a proxy."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from numbertable.app.crash import calmly


class Listener:
    def __init__(self, target: Any, event: str, handle: Callable[[Any], object]) -> None:
        def guarded(happening: Any) -> None:
            with calmly():
                handle(happening)

        self._target, self._event, self._proxy = target, event, create_proxy(guarded)

    def start(self) -> None:
        self._target.addEventListener(self._event, self._proxy)

    def stop(self) -> None:
        self._target.removeEventListener(self._event, self._proxy)
