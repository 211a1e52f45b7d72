"""The page's few listeners. Each is made once, on the document, so no element holds a proxy."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from numbertable.app.crash import calmly


class Listeners:
    def __init__(self, *heard: tuple[Any, str, Callable[[Any], object]]) -> None:
        """Each is a target, an event's type, and what handles it."""
        self._heard = [(target, kind, create_proxy(calmly()(run))) for target, kind, run in heard]

    def start(self) -> None:
        for target, kind, proxy in self._heard:
            target.addEventListener(kind, proxy)

    def stop(self) -> None:
        for target, kind, proxy in self._heard:
            target.removeEventListener(kind, proxy)
