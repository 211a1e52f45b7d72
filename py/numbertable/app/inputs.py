"""Turns the browser's events into the app's actions."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pyscript import document, window

from numbertable.app import keys
from numbertable.app.drag import Drag
from numbertable.app.fingers import Fingers
from numbertable.app.listeners import Listeners
from numbertable.app.shell import App
from numbertable.draw.nodes import Action, Field, controls_in
from numbertable.ui.dom import find

BUTTONS = "[data-action], [data-opens], [data-closes], a, summary"


class Inputs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drag = Drag(self._tap, self._take, self._drop)
        Fingers(app.guard, self._drag)
        Listeners(
            (document, "pointerdown", self._pointer_down),
            (document, "click", self._click),
            (document, "keydown", self._key),
            (document, "input", self._input),
            (document, "visibilitychange", self._visibility),
            (window, "pagehide", lambda _: app.pass_on(app.page.on_hidden)),
            (window, "pageshow", self._return),
            (window, "storage", lambda event: app.storage_changed(event.key or None)),
            (window, "hashchange", lambda _: app.follow_address()),
            (window, "popstate", self._history_moved),
            (find("#dialog"), "close", self._dialog_closed),
        ).start()

    def _visibility(self, _: Any) -> None:
        page = self._app.page
        self._app.pass_on(page.on_hidden if document.hidden else page.on_shown)

    def _history_moved(self, _: Any) -> None:
        if not self._app.back_button.dealt_with():
            self._app.pass_on(self._app.page.on_back)

    def _dialog_closed(self, event: Any) -> None:
        if not event.target.open:
            self._app.act(self._app.close_dialog)

    def _return(self, event: Any) -> None:
        if getattr(event, "persisted", False):  # It was put by, and has heard nothing since.
            self._app.storage_changed(None)
        self._visibility(event)

    def _escape(self) -> None:
        self._app.pass_on(self._app.page.on_escape)

    def _controls_near(self, element: Any) -> Iterable[Action | Field]:
        """Those of the latest drawing there, or else those of index.html."""
        if mount := element.closest("[data-mount]"):
            return (each for node in self._app.mounts[mount.id].nodes for each in controls_in(node))
        return self._app.menus.actions

    def _press(self, button: Any) -> None:
        handle = button.dataset.action, button.getAttribute("data-arg") or None
        for control in self._controls_near(button):
            if isinstance(control, Action) and (control.name, control.arg) == handle:
                self._app.act(control.run)
                return

    def _pointer_down(self, event: Any) -> None:
        self._app.guard.press(event.timeStamp, by_touch=event.pointerType != "mouse")
        self._drag.press(event)

    def _click(self, event: Any) -> None:
        if event.detail:  # It is no key that has pressed it.
            document.documentElement.toggleAttribute("data-keys", False)
        if self._drag.swallows(event):
            event.preventDefault()
        else:
            self._tap(event, event.target.closest(BUTTONS))

    def _tap(self, event: Any, control: Any) -> None:
        app = self._app
        if not app.guard.admits(event, control):
            event.preventDefault()
        elif control and control.tagName not in ("A", "SUMMARY"):
            event.preventDefault()  # A form's button would submit it.
            if control.hasAttribute("data-closes"):
                control.closest("dialog").close()
            elif control.hasAttribute("data-opens"):
                app.open_fixed_dialog(control.dataset.opens)
            elif not control.matches("[aria-disabled]:not([data-resting])"):
                self._press(control)
                return
        app.guard.show()

    def _take(self, card: Any) -> None:
        if card.getAttribute("aria-pressed") != "true":
            self._escape()
            self._press(card)

    def _drop(self, event: Any, target: Any) -> None:
        self._app.guard.note(event, (event.clientX, event.clientY))
        if target:
            self._press(target)
        else:
            self._escape()

    def _key(self, event: Any) -> None:
        document.documentElement.toggleAttribute("data-keys", True)
        if getattr(event, "key", None) == "Escape":
            self._drag.cancel()
        keys.press(self._app, event)

    def _input(self, event: Any) -> None:
        field = event.target
        name, value = field.getAttribute("name"), field.value
        for control in self._controls_near(field) if name else ():
            if isinstance(control, Field) and control.name == name:
                self._app.act(partial(control.change, value))
                return
