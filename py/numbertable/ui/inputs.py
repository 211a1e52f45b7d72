"""Turns the browser's events into the app's actions."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pyscript import document, window

from numbertable.draw.actions import Action, Field
from numbertable.ui import keys
from numbertable.ui.app import App
from numbertable.ui.dom import find
from numbertable.ui.drag import Drag
from numbertable.ui.listeners import Listener


class Inputs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drag = Drag(self._press, self._escape)
        self._clicked_on: object = None
        for target, event, handle in (
            (document, "click", self._click),
            (document, "keydown", self._key),
            (document, "input", self._input),
            (document, "visibilitychange", self._visibility),
            (window, "pagehide", lambda _: app.pass_on(lambda page: page.on_hidden())),
            (window, "pageshow", self._visibility),
            (window, "storage", lambda _: app.pass_on(lambda page: page.on_stored())),
            (window, "hashchange", lambda _: app.follow_address()),
            (window, "popstate", lambda _: app.pass_on(lambda page: page.on_back())),
            (find("#dialog"), "close", lambda _: app.dialog_closed()),
        ):
            Listener(target, event, handle).start()

    def _visibility(self, _: Any) -> None:
        self._app.pass_on(lambda page: page.on_hidden() if document.hidden else page.on_shown())

    def _escape(self) -> None:
        self._app.pass_on(lambda page: page.on_escape())

    def _typed(self, text: str) -> None:
        self._app.pass_on(lambda page: page.on_typed(text))

    def _controls_near(self, element: Any) -> Iterable[Action | Field]:
        mount = element.closest("#page, #dialog, #notices")
        return self._app.controls(mount.id if mount else None)

    def _press(self, button: Any) -> None:
        handle = button.dataset.action, button.getAttribute("data-arg") or None
        for control in self._controls_near(button):
            if isinstance(control, Action) and (control.name, control.arg) == handle:
                self._app.act(control.run)
                return

    def _click(self, event: Any) -> None:
        if self._drag.swallows(event):
            return
        # The second half of a double tap was meant for the screen that the first one closed.
        showing = self._app.showing, find("dialog[open]") is not None
        stale, self._clicked_on = self._clicked_on != showing, showing
        if event.detail > 1 and stale:
            event.preventDefault()
            return
        control = event.target.closest("[data-action], [data-opens], [data-closes]")
        if not control:
            return
        event.preventDefault()  # A form's button would submit it.
        if control.hasAttribute("aria-disabled"):
            return
        if control.hasAttribute("data-closes"):
            control.closest("dialog").close()
        elif control.hasAttribute("data-opens"):
            self._app.show_rules()
        else:
            self._press(control)

    def _key(self, event: Any) -> None:
        if getattr(event, "key", None) == "Escape":
            self._drag.cancel()
        shortcuts = self._app.settings["shortcuts"] == "on"
        keys.press(event, self._typed, self._escape, shortcuts=shortcuts)

    def _input(self, event: Any) -> None:
        field = event.target
        name, value = field.getAttribute("name"), field.value
        for control in self._controls_near(field) if name else ():
            if isinstance(control, Field) and control.name == name:
                self._app.act(partial(control.change, value))
                return
