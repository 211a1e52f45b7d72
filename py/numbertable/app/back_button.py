"""Lets the browser's back button close a dialog, instead of leaving the page under it."""

from typing import Any

from pyscript import window

from numbertable.ui.dom import close_dialogs

_MARK = "dialog"


class BackButton:
    """A dialog adds one step to the history, with the same address.

    Closing the dialog by hand leaves that step, since going back takes a moment in which a link
    may be followed. The next dialog uses it again, and going back passes over it.
    """

    def __init__(self) -> None:
        self.note_place()

    def note_place(self) -> None:
        """Keep the address, while the history is at such a step."""
        self._step_at = window.location.href if window.history.state == _MARK else None

    def show(self, dialog: Any) -> None:
        if not dialog.open:
            dialog.showModal()
        if window.history.state != _MARK:
            window.history.pushState(_MARK, "")
        self.note_place()

    def dealt_with(self) -> bool:
        """Call it when the history has moved. True if that only left a dialog's step."""
        left = self._step_at == window.location.href
        self.note_place()
        if not left or self._step_at:
            return False
        if not close_dialogs():
            window.history.back()
        return True
