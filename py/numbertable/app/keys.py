"""The keyboard: arrows across the felt, shortcuts, and typed moves."""

from typing import Any

from pyscript import document

from numbertable.app.shell import App
from numbertable.ui.dom import find
from numbertable.ui.motion import box_of

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def press(app: App, event: Any) -> None:
    key, target = getattr(event, "key", None), event.target  # Autofill sends no key.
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
        app.guard.note(event, None)
        app.pass_on(lambda: app.page.on_typed(target.value))
    elif key == "Enter" and target.matches("form input"):
        event.preventDefault()  # Only its own button sends a form, so that all of it is seen first.
        fields = list(target.form.querySelectorAll(":focus, [type=text], [type=submit]"))
        fields[fields.index(target) + 1].focus()
    elif key == "Escape":
        app.pass_on(app.page.on_escape)
    elif key in ARROWS and target.matches(".felt button"):
        event.preventDefault()
        _step(target, *ARROWS[key])
    elif key in ARROWS and target.matches("input"):
        return
    elif not typing and (app.settings["shortcuts"] == "on" or len(key) > 1):
        _shortcut(event, key if len(key) > 1 else _latin(key, event.code))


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
        in_line = down or aside < here.height / 2
        if in_line and ahead > (here.height if down else here.width) / 2:
            reachable.append((ahead + aside, piece))
    if reachable:
        min(reachable, key=lambda found: found[0])[1].focus()
