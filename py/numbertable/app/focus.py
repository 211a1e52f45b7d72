"""The focus stays where the player left it, and comes back there after an interruption."""

from typing import Any

from pyscript import document

from numbertable.engine.protocols import Seat
from numbertable.ui.browser import js_object
from numbertable.ui.dom import find
from numbertable.ui.page import Drawing


class Focus:
    def __init__(self) -> None:
        self._left_at: dict[Seat | None, Any] = {}  # Where one player was is no other's business.
        self._seat: Seat | None = None

    def keep(self, drawing: Drawing, *, is_new: bool) -> None:
        active, before, self._seat = document.activeElement, self._seat, drawing.seat
        if is_new and drawing.insist:
            if before is not None and active.matches(".felt button"):
                self._left_at[before] = active
            target = find(drawing.focus)
        elif active.matches("body, h1") or (is_new and not active.getClientRects().length):
            returning = drawing.screen == "turn" and drawing.focus != "#move"
            left = self._left_at.pop(drawing.seat, None) if returning else None
            target = left if left and left.isConnected else find(drawing.focus)
        else:
            return
        if target:
            target.focus(js_object(preventScroll=True))
