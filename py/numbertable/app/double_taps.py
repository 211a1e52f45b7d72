"""The guard against double taps: it keeps the second tap from doing what nobody meant.

A *weighty* button, one whose work is hard to take back, rests for a moment after any tap near
it. So do the table's buttons when that tap has brought up a new screen. An *echo*, a quick touch
on nearly the same spot, does nothing if it would land on something else, or undo the first.
Taps elsewhere are never held up.

Times are those of the events, so a slow phone that answers late judges a gap rightly.
"""

import asyncio
from collections.abc import Callable
from math import dist, hypot
from typing import Any

from pyscript import document, window

from numbertable.ui.browser import Clock

# Milliseconds, and pixels.
REST, NEAR = 700, 72
LONGEST_REST = 1600  # Further taps prolong a rest, but one who keeps tapping gets through.
ECHO, ECHO_NEAR = 600, 34
BOUNCE = 300  # A card that is touched twice within this stays picked up.
TOGGLES = "[aria-pressed], [aria-expanded], summary"


class Guard:
    def __init__(self, clock: Clock, showing: Callable[[], object]) -> None:
        """`showing` gives something that changes when a new screen comes up."""
        self._clock, self._showing, self._tapped_on = clock, showing, showing()
        self._place: tuple[float, float] | None = None  # Of the last tap. A key is everywhere.
        self._tapped = self._answered = self._pressed = float("-inf")
        self._by_touch = self._last_by_touch = False
        self._control: Any = None  # What the last tap landed on,
        self._words = ""  # and what that said.
        self._resting: list[Any] = []
        self._timer: asyncio.TimerHandle | None = None

    def press(self, at: float, *, by_touch: bool) -> None:
        """The next tap began then."""
        self._pressed, self._by_touch = at, by_touch

    @property
    def _rest_ends(self) -> float:
        scale = self._clock.tempo
        return min(self._tapped + REST * scale, self._answered + LONGEST_REST * scale)

    @property
    def _guarded(self) -> str:
        """A selector."""
        return "[data-weighty]" + ", .actions > .button" * (self._showing() != self._tapped_on)

    def _is_near(self, control: Any) -> bool:
        if self._place is None:
            return True
        (x, y), box = self._place, control.getBoundingClientRect()
        across, down = max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0)
        return hypot(across, down) < NEAR

    def admits(self, event: Any, control: Any) -> bool:
        """Whether a tap should be answered."""
        by_pointer = event.type != "click" or event.detail > 0
        place = (event.clientX, event.clientY) if by_pointer else None
        began = self._pressed if by_pointer else event.timeStamp
        if (
            control
            and began < self._rest_ends
            and control.matches(self._guarded)
            and self._is_near(control)
        ):
            self._tapped = event.timeStamp
            return False
        if place and self._is_echo(event, place, control):
            return False
        self.note(event, place, control)
        return True

    def _is_echo(self, event: Any, place: tuple[float, float], control: Any) -> bool:
        new_screen = self._showing() != self._tapped_on
        # After a tap on nothing, the next is a better aim.
        elsewhere = new_screen or (self._control is not None and control != self._control)
        gap = (self._pressed - self._tapped) / self._clock.tempo
        repeats = (elsewhere or self._last_by_touch) if self._by_touch else event.detail > 1
        if not repeats:
            return False
        if elsewhere:
            near = self._place and dist(place, self._place) < ECHO_NEAR
            return not self._by_touch or bool(near and gap < ECHO)
        if self._control is None or gap >= (BOUNCE if control.matches(".felt *") else ECHO):
            return False
        # A button that has changed its words, as Pause does, toggles too.
        reworded = control.matches(".button") and control.textContent != self._words
        return bool(reworded or control.matches(TOGGLES))

    def note(self, event: Any, place: tuple[float, float] | None, control: Any = None) -> None:
        self._place, self._control, self._tapped_on = place, control or None, self._showing()
        self._tapped = self._answered = event.timeStamp
        self._last_by_touch = self._by_touch
        self._words = control.textContent if control else ""

    def wake(self) -> None:
        """Before each drawing, which must find the attributes as it left them."""
        for control in self._resting:
            control.removeAttribute("aria-disabled")
            control.removeAttribute("data-resting")
        self._resting = []
        if self._timer:
            self._timer.cancel()

    def show(self) -> None:
        """Say which buttons are resting, to the eye and to a screen reader."""
        self.wake()
        if (left := self._rest_ends - window.performance.now()) <= 0:
            return
        guarded = document.querySelectorAll(f":is({self._guarded}):not([aria-disabled])")
        self._resting = list(filter(self._is_near, guarded))
        for control in self._resting:
            control.setAttribute("aria-disabled", "true")
            control.setAttribute("data-resting", "")
        self._timer = asyncio.get_event_loop().call_later(left / 1000, self.show)
