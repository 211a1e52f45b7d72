"""Taps while another finger is down, for which browsers send no click. This sends it.

It listens to touches, since pointer events stop for all fingers once one has slid a little.
"""

from contextlib import suppress
from math import dist, inf
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from numbertable.app.double_taps import Guard
from numbertable.app.drag import DRAGS, Drag
from numbertable.app.listeners import Listeners
from numbertable.ui.browser import js_object
from numbertable.ui.dom import find

LONGEST_TAP = 1000  # Milliseconds. A finger that stays longer was resting.
CONTROLS = "a, button, input, label, select, summary, textarea"


class Fingers:
    def __init__(self, guard: Guard, drag: Drag) -> None:
        self._guard, self._drag = guard, drag
        self._down: dict[int, tuple[float, tuple[float, float], Any]] = {}  # When, where, on what.
        self._zoom: float | None = None  # When the last finger joined. None while one is alone.
        self._last_tap = -inf  # When it began. A finger that was down by then is resting.
        Listeners((document, "touchstart", self._start), (document, "touchend", self._end)).start()

    def _start(self, event: Any) -> None:
        self._zoom = window.visualViewport.scale if event.touches.length > 1 else None
        if self._zoom is None:
            self._down.clear()
        for touch in event.changedTouches:
            place, control = (touch.screenX, touch.screenY), touch.target.closest(CONTROLS)
            self._down[touch.identifier] = event.timeStamp, place, control

    def _end(self, event: Any) -> None:
        if self._zoom is None:
            return
        if event.cancelable:
            event.preventDefault()  # No browser may add a click of its own.
        for touch in event.changedTouches:
            at, place, control = self._down.pop(touch.identifier, (-inf, (0, 0), None))
            if (
                control
                and at > max(self._last_tap, self._drag.busy_until, event.timeStamp - LONGEST_TAP)
                and dist(place, (touch.screenX, touch.screenY)) < DRAGS
                and window.visualViewport.scale == self._zoom
                and (control.closest("dialog") or None) == find("dialog[open]")
            ):
                self._click(control, touch, at)

    def _click(self, control: Any, touch: Any, at: float) -> None:
        self._last_tap = at
        self._guard.press(at, by_touch=True)
        fields = js_object(
            bubbles=True, cancelable=True, detail=1, clientX=touch.clientX, clientY=touch.clientY
        )
        control.dispatchEvent(window.MouseEvent.new("click", fields))
        self._drag.cancel(lambda press: press.at < at)
        if control.matches("input, select, textarea"):
            control.focus()
        if control.matches("select"):
            with suppress(AttributeError, JsException):  # iOS opens the list at the focus.
                control.showPicker()
