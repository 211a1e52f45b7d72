"""The screen for a fault in our code: a calm message. The console gets the traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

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
