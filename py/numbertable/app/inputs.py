"""Turns the browser's events, such as clicks and keys, into the app's actions."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pyscript import document, window

from numbertable.app.crash import Listeners
from numbertable.app.fingers import Drag, Fingers
from numbertable.app.pads import Pads
from numbertable.app.shell import App
from numbertable.draw.nodes import Action, Field, controls_in
from numbertable.ui.browser import TABLET
from numbertable.ui.dom import find
from numbertable.ui.motion import box_of, skip_ending

BUTTONS = "[data-action], [data-opens], [data-closes], a, summary"
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Inputs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drag = Drag(self._tap, self._take, self._drop)
        Fingers(app.guard, self._drag)
        Pads(lambda seats: app.pass_on(partial(app.page.on_pads, seats)))
        Listeners(
            (window.matchMedia(TABLET), "change", self._visibility),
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
        elif not control or control.matches(".felt [aria-disabled]"):
            skip_ending()
        elif control.tagName not in ("A", "SUMMARY"):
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
        key, target = getattr(event, "key", None), event.target  # Autofill sends no key.
        if key == "Escape":
            self._drag.cancel()
            skip_ending()
        if not key or event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
            return
        typing = target.matches("input:not([type=radio], [type=range]), textarea, select")
        if event.repeat and key not in ARROWS and (key == "Enter" or not typing):
            if key in ("Enter", " "):
                event.preventDefault()  # A held key must not press whichever button comes next.
        elif find("dialog[open]"):
            return
        elif key == "Enter" and target.id == "move":
            event.preventDefault()
            self._app.guard.note(event, None)
            self._app.pass_on(lambda: self._app.page.on_typed(target.value))
        elif key == "Enter" and target.matches("form input"):
            # Only its own button sends a form, so that all of it is seen first.
            event.preventDefault()
            fields = list(target.form.querySelectorAll(":focus, [type=text], [type=submit]"))
            fields[fields.index(target) + 1].focus()
        elif key == "Escape":
            self._escape()
        elif key in ARROWS and target.matches(".felt button"):
            event.preventDefault()
            _step(target, *ARROWS[key])
        elif key in ARROWS and target.matches("input"):
            return
        elif not typing and (self._app.settings["shortcuts"] == "on" or len(key) > 1):
            _shortcut(event, key if len(key) > 1 else _latin(key, event.code))

    def _input(self, event: Any) -> None:
        field = event.target
        name, value = field.getAttribute("name"), field.value
        for control in self._controls_near(field) if name else ():
            if isinstance(control, Field) and control.name == name:
                self._app.act(partial(control.change, value))
                return


def _latin(key: str, code: str) -> str:
    """On a keyboard in another script, a key stands for the Latin letter in its place."""
    return code[-1].lower() if not key.isascii() and code.startswith("Key") else key.lower()


def _shortcut(event: Any, key: str) -> None:
    for element in document.querySelectorAll("[data-shortcut]"):
        if element.dataset.shortcut == key:
            event.preventDefault()
            if element.id == "move":
                element.focus()
            else:
                element.click()
            return


def _step(source: Any, across: int, down: int) -> None:
    """Move the focus to the nearest piece in a direction, as the eye would."""
    here = box_of(source)
    reachable = []
    for piece in document.querySelectorAll(".felt button:not([inert] *)"):
        there = box_of(piece)
        x, y = there.x - here.x, there.y - here.y
        ahead, aside = x * across + y * down, abs(x * down) + abs(y * across)
        in_line = down or aside < max(here.height, there.height) / 2
        if in_line and ahead > (here.height if down else here.width) / 2:
            reachable.append((ahead + aside, piece))
    if reachable:
        min(reachable, key=lambda found: found[0])[1].focus()
