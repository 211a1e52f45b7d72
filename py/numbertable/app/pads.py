"""Which pads of a flat table are held down: by a finger, the mouse or a key."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window

from numbertable.app.crash import Listeners


class Pads:
    def __init__(self, tell: Callable[[list[int]], None]) -> None:
        self._tell = tell
        self._held: dict[object, int] = {}  # The seats, by pointer or by key.
        Listeners(
            (document, "pointerdown", self._press), (document, "keydown", self._press)
        ).start()
        self._while_held = Listeners(
            *((document, name, self._release) for name in ("pointerup", "pointercancel", "keyup")),
            # After any of these, a release may never be heard of.
            *((window, name, self._release_all) for name in ("blur", "resize", "touchcancel")),
            (document, "visibilitychange", self._release_all),
            (document, "contextmenu", lambda event: event.preventDefault()),  # A long press's.
        )

    def _press(self, event: Any) -> None:
        pad = event.target.closest("[data-peek]")
        if pad and (event.key in (" ", "Enter") if event.type == "keydown" else not event.button):
            self._hold(self._held | {_holder(event): int(pad.dataset.peek)})

    def _release(self, event: Any) -> None:
        self._hold({by: seat for by, seat in self._held.items() if by != _holder(event)})

    def _release_all(self, _: Any) -> None:
        self._hold({})

    def _hold(self, held: dict[object, int]) -> None:
        if held != self._held:
            self._held = held
            (self._while_held.start if held else self._while_held.stop)()
            self._tell(list(held.values()))


def _holder(event: Any) -> object:
    return event.key if event.type.startswith("key") else event.pointerId
