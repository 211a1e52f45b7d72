"""Dragging a card, by mouse or by touch. A drag is two taps: on the card, and where it lands."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from numbertable.ui.listeners import Listener

THRESHOLD = 8  # Pixels before a press becomes a drag.


class Drag:
    def __init__(self, tap: Callable[[Any], None], put_down: Callable[[], None]) -> None:
        self._tap, self._put_down = tap, put_down
        self._source: Any = None
        self._card: Any = None
        self._start = (0.0, 0.0)
        self._swallow_click = False
        Listener(document, "pointerdown", self._press).start()
        # Python hears the pointer move only while a card is pressed.
        self._while_pressed = (
            Listener(document, "pointermove", self._move),
            Listener(document, "pointerup", self._release),
            Listener(document, "pointercancel", lambda _: self.cancel()),
        )

    def _press(self, event: Any) -> None:
        self.cancel()
        self._swallow_click = False
        source = event.target.closest("[data-drag]:not([aria-disabled])")
        if source and event.isPrimary and event.button == 0:
            self._source, self._start = source, (event.clientX, event.clientY)
            for listener in self._while_pressed:
                listener.start()

    def _move(self, event: Any) -> None:
        x, y = event.clientX - self._start[0], event.clientY - self._start[1]
        if not self._card:
            if x * x + y * y < THRESHOLD * THRESHOLD:
                return
            self._put_down()
            self._tap(self._source)
            self._card = self._source.querySelector(".card")
            self._card.toggleAttribute("data-dragged", True)
        self._card.style.translate = f"{x}px {y}px"

    def _release(self, event: Any) -> None:
        if self._card:
            under = document.elementFromPoint(event.clientX, event.clientY)
            target = under and under.closest("[data-drop], [data-drag]")
            if target == self._source:
                pass  # Let go where it was, the card just stays chosen.
            elif target and target.hasAttribute("data-drop"):
                self._tap(target)
            else:
                self._put_down()
        self.cancel()

    def cancel(self) -> None:
        if self._card:
            self._card.removeAttribute("data-dragged")
            self._card.removeAttribute("style")
            self._swallow_click = True
        if self._source:
            for listener in self._while_pressed:
                listener.stop()
        self._source = self._card = None

    def swallows(self, click: Any) -> bool:
        """Whether a click is only the end of a drag."""
        swallow, self._swallow_click = self._swallow_click and click.detail > 0, False
        return bool(swallow)
