"""Dragging a card, by mouse or by touch. A drag is two taps: on the card, and where it lands."""

from collections.abc import Callable
from math import hypot
from typing import Any

from pyscript import document, window

from numbertable.app.listeners import Listener

FOLLOWS = 5  # Pixels after which the card follows the finger,
DRAGS = 20  # and after which it is a drag. A shorter slide is a tap, whatever the browser says.


class Drag:
    def __init__(
        self,
        tap: Callable[[Any, Any], None],
        take: Callable[[Any], None],
        drop: Callable[[Any, Any], None],
    ) -> None:
        """`tap` and `drop` are given the event and a control, or None. `take` picks a card up."""
        self._tap, self._take, self._drop = tap, take, drop
        self._source: Any = None
        self._card: Any = None
        self._start = (0.0, 0.0)
        self._moved = self._dragging = self._swallow_click = False
        Listener(document, "pointerdown", self._press).start()
        # Python hears the pointer move only while a card is pressed.
        self._while_pressed = (
            Listener(document, "pointermove", self._move),
            Listener(document, "pointerup", self._release),
            Listener(document, "pointercancel", lambda _: self.cancel()),
            Listener(window, "resize", lambda _: self.cancel()),
        )

    def _press(self, event: Any) -> None:
        self.cancel()
        self._swallow_click = False
        source = event.target.closest(":is([data-drag], [data-drop]):not([aria-disabled])")
        if source and event.isPrimary and event.button == 0:
            self._source, self._start = source, (event.clientX, event.clientY)
            for listener in self._while_pressed:
                listener.start()

    def _move(self, event: Any) -> None:
        x, y = event.clientX - self._start[0], event.clientY - self._start[1]
        if not self._moved and hypot(x, y) >= FOLLOWS:
            self._moved = True
            if self._source.hasAttribute("data-drag"):
                self._card = self._source.querySelector(".card")
                self._card.toggleAttribute("data-dragged", True)
        if not self._dragging and hypot(x, y) >= DRAGS:
            self._dragging = True
            if self._card:
                self._take(self._source)
        if self._card:
            self._card.style.translate = f"{x}px {y}px"

    def _release(self, event: Any) -> None:
        source, card = self._source, self._card
        under = self._moved and document.elementFromPoint(event.clientX, event.clientY)
        target = (under and under.closest("[data-drop], [data-drag]")) or None
        if not source.isConnected or source.hasAttribute("aria-disabled"):
            pass  # The game has moved on under the finger.
        elif card and self._dragging:
            if target != source:  # Let go where it was, the card just stays chosen.
                self._take(source)  # A key may have chosen another since.
                self._drop(event, target if target and target.hasAttribute("data-drop") else None)
        elif self._moved and (target == source or not self._dragging):
            self._tap(event, source)
        self.cancel()

    def cancel(self) -> None:
        if self._card:
            self._card.removeAttribute("data-dragged")
            self._card.removeAttribute("style")
        if self._source:
            for listener in self._while_pressed:
                listener.stop()
        self._swallow_click |= self._moved
        self._source = self._card = None
        self._moved = self._dragging = False

    def swallows(self, click: Any) -> bool:
        """Whether a click is only the end of a drag or a slide."""
        swallow, self._swallow_click = self._swallow_click and click.detail > 0, False
        return bool(swallow)
