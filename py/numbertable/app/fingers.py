"""What a click cannot tell: a drag, a slide, a hold, and a tap beside a resting finger."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import dist, hypot, inf
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from numbertable.app.crash import Listeners
from numbertable.app.double_taps import Guard
from numbertable.ui.browser import js_object
from numbertable.ui.dom import find
from numbertable.ui.motion import as_turned

FOLLOWS = 5  # Pixels after which the card follows the finger,
DRAGS = 20  # and after which it is a drag. A shorter slide is a tap, whatever the browser says.
HOLDS = 500  # Milliseconds, after which a press on `[data-hold]` shows that, and is no tap.
LONGEST_TAP = 1000  # Milliseconds. A finger that stays longer was resting.
PRESSED = ":is([data-drag], [data-drop]):not([aria-disabled]), [data-hold]"
CONTROLS = "a, button, input, label, select, summary, textarea"


class Press:
    """One pointer, down on a card or on a place for one."""

    def __init__(self, event: Any, source: Any) -> None:
        self.source, self.kind, self.at = source, event.pointerType, event.timeStamp
        self.start = event.clientX, event.clientY
        self.card: Any = None
        self.moved = self.far = self.held = False
        self.timer: asyncio.TimerHandle | None = None
        if source.hasAttribute("data-hold"):
            self.timer = asyncio.get_event_loop().call_later(HOLDS / 1000, self._hold)

    def _hold(self) -> None:
        self.held = self.source.toggleAttribute("data-held", not self.far)


class Drag:
    """By mouse or by touch. A drag is two taps: on the card, and where it lands."""

    def __init__(
        self,
        tap: Callable[[Any, Any], None],
        take: Callable[[Any], None],
        drop: Callable[[Any, Any], None],
    ) -> None:
        """`tap` and `drop` are given the event and a control, or None. `take` picks a card up."""
        self._tap, self._take, self._drop = tap, take, drop
        self._presses: dict[int, Press] = {}  # By pointer.
        self._swallow_click = False
        self._ended = -inf
        # Python hears the pointer move only while a card is pressed.
        self._while_pressed = Listeners(
            (document, "pointermove", self._move),
            (document, "pointerup", self._release),
            (document, "pointercancel", self._lose),
            (document, "contextmenu", lambda event: event.preventDefault()),  # A long press's.
            (window, "resize", lambda _: self.cancel()),
        )

    @property
    def busy_until(self) -> float:
        """When the last drag or slide ended. A touch from before then is not a tap."""
        return inf if any(p.card and p.far for p in self._presses.values()) else self._ended

    def press(self, event: Any) -> None:
        if self._presses and event.isPrimary:  # Any other of its kind has gone unheard.
            self.cancel(lambda press: press.kind == event.pointerType)
        self._swallow_click = False
        source = event.target.closest(PRESSED)
        if source and event.button == 0 and self.busy_until < inf:
            self._presses[event.pointerId] = Press(event, source)
            self._while_pressed.start()

    def _move(self, event: Any) -> None:
        if not (press := self._presses.get(event.pointerId)):
            return
        x, y = event.clientX - press.start[0], event.clientY - press.start[1]
        if not press.moved and hypot(x, y) >= FOLLOWS:
            press.moved = True
            if press.source.hasAttribute("data-drag"):
                press.card = press.source.querySelector(".card")
        if not press.far and hypot(x, y) >= DRAGS:
            press.far = True
            if press.card:
                self.cancel(lambda other: other is not press)
                self._take(press.source)
        if press.card:
            press.card.toggleAttribute("data-dragged", True)
            x, y = as_turned(press.card, x, y)
            press.card.style.translate = f"{x}px {y}px"

    def _release(self, event: Any) -> None:
        if not (press := self._presses.get(event.pointerId)):
            return
        source = press.source
        under = press.moved and document.elementFromPoint(event.clientX, event.clientY)
        target = (under and under.closest("[data-drop], [data-drag]")) or None
        if press.card and press.far:
            self._ended = event.timeStamp
        if press.held and event.timeStamp - press.at >= HOLDS:  # A busy page hears a tap late.
            self._ended, self._swallow_click = event.timeStamp, True
        elif not press.moved or not source.isConnected or source.hasAttribute("aria-disabled"):
            pass  # It is a plain tap, or the game has moved on under the finger.
        elif press.card and press.far:
            if target != source:  # Let go where it was, the card just stays chosen.
                self._take(source)  # A key may have chosen another since.
                self._drop(event, target if target and target.hasAttribute("data-drop") else None)
        elif target == source or not press.far:
            self._ended = event.timeStamp
            self._tap(event, source)
            self.cancel(lambda other: other.at < press.at)
        self._let_go(event.pointerId)

    def _lose(self, event: Any) -> None:
        self._let_go(event.pointerId)
        self._swallow_click = False  # The browser is scrolling, and sends none.

    def cancel(self, which: Callable[[Press], bool] = bool) -> None:
        for pointer in [pointer for pointer, press in self._presses.items() if which(press)]:
            self._let_go(pointer)

    def _let_go(self, pointer: int) -> None:
        if press := self._presses.pop(pointer, None):
            self._swallow_click |= press.moved
            if press.timer:
                press.timer.cancel()
                press.source.removeAttribute("data-held")
            if press.card:
                press.card.removeAttribute("data-dragged")
                press.card.removeAttribute("style")
        if not self._presses:
            self._while_pressed.stop()

    def swallows(self, click: Any) -> bool:
        """Whether a click is only the end of a drag or a slide, or a brush during a drag."""
        swallow, self._swallow_click = self._swallow_click or self.busy_until == inf, False
        return bool(swallow and click.detail > 0)


class Fingers:
    """Sends the click for a tap while another finger is down.

    It listens to touches, since pointer events stop for all fingers once one has slid a little.
    """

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
