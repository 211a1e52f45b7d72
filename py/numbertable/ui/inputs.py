"""Turns the browser's events into the app's actions."""

from typing import TYPE_CHECKING, Any

from pyscript import document, window

from numbertable.ui import keys
from numbertable.ui.dom import find
from numbertable.ui.drag import Drag
from numbertable.ui.listeners import Listener

if TYPE_CHECKING:
    from numbertable.ui.app import App


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._drag = Drag(app.act)
        self._clicked_on: object = None
        for target, event, handle in (
            (document, "click", self._click),
            (document, "keydown", self._key),
            (document, "input", self._input),
            (document, "submit", self._submit),
            (document, "visibilitychange", self._visibility),
            (window, "pagehide", lambda _: app.act("hidden")),
            (window, "pageshow", self._visibility),
            (window, "storage", lambda _: app.act("stored")),
            (window, "hashchange", lambda _: app.follow_address()),
            (window, "popstate", lambda _: app.act("went-back")),
            (find("#dialog"), "close", lambda _: app.dialog_closed()),
        ):
            Listener(target, event, handle).start()

    def _visibility(self, _: Any) -> None:
        self._app.act("hidden" if document.hidden else "shown")

    def _click(self, event: Any) -> None:
        if self._drag.swallows(event):
            return
        # The second half of a double tap was meant for the screen that the first one closed.
        showing = self._app.showing, find("dialog[open]") is not None
        stale, self._clicked_on = self._clicked_on != showing, showing
        if event.detail > 1 and stale:
            event.preventDefault()
            return
        target = event.target
        control = target.closest("[data-action], [data-opens], [data-closes]")
        if not control or control.hasAttribute("aria-disabled"):
            return
        if control.hasAttribute("data-closes"):
            control.closest("dialog").close()
        elif control.hasAttribute("data-opens"):
            self._app.show_rules()
        else:
            self._app.act(control.dataset.action, control.getAttribute("data-arg") or "")

    def _key(self, event: Any) -> None:
        if getattr(event, "key", None) == "Escape":
            self._drag.cancel()
        keys.press(event, self._app.act, shortcuts=self._app.settings["shortcuts"] == "on")

    def _input(self, event: Any) -> None:
        """A field called `group/name` calls `on_group` with `name` and its value."""
        field = event.target
        action, slash, name = field.name.partition("/")
        if slash:
            self._app.act(action, name, field.value)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        self._app.act("submit")
