"""Our code as the browser calls it: a fault shows a calm screen, and logs its traceback."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from numbertable.ui.dom import close_dialogs, find


def has_crashed() -> bool:
    return bool(document.documentElement.dataset.screen == "fault")


@contextmanager
def calmly() -> Iterator[None]:
    try:
        yield
    except Exception:
        import traceback

        window.console.error(traceback.format_exc())
        # Nothing here draws, since drawing may be what failed.
        root = document.documentElement
        root.dataset.screen = "fault"
        root.removeAttribute("data-seat")
        root.dataset.layout = ""
        close_dialogs()
        find("#page").replaceChildren()
        find("#fault h1").focus()


class Listeners:
    """Each is made once, on the document or the window, so that no element holds a proxy."""

    def __init__(self, *heard: tuple[Any, str, Callable[[Any], object]]) -> None:
        """Each is a target, an event's type that no other has, and what handles it."""
        self._heard = {kind: (target, run) for target, kind, run in heard}
        self._proxy = create_proxy(self._hear)

    def _hear(self, event: Any) -> None:
        with calmly():
            self._heard[event.type][1](event)

    def start(self) -> None:
        for kind, (target, _) in self._heard.items():
            target.addEventListener(kind, self._proxy)

    def stop(self) -> None:
        for kind, (target, _) in self._heard.items():
            target.removeEventListener(kind, self._proxy)
