"""Lets the browser's back button close a dialog, instead of leaving the page under it."""

from pyscript import document, window

_MARK = "dialog"


class BackButton:
    """A dialog adds one step to the history, with the same address.

    Closing the dialog by hand leaves that step, since going back takes a moment in which a link
    may be followed. The next dialog uses it again, and going back passes over it.
    """

    def __init__(self) -> None:
        self._step_at: str | None = None  # The address, while the history is at such a step.
        self.note_place()

    def note_place(self) -> None:
        self._step_at = window.location.href if window.history.state == _MARK else None

    def dialog_opened(self) -> None:
        if window.history.state != _MARK:
            window.history.pushState(_MARK, "")
        self.note_place()

    def dealt_with(self) -> bool:
        """Call it when the history has moved. True if that only left a dialog's step."""
        left = self._step_at == window.location.href
        self.note_place()
        if not left or self._step_at:
            return False
        if dialogs := list(document.querySelectorAll("dialog[open]")):
            for dialog in dialogs:
                dialog.close()
        else:
            window.history.back()
        return True
