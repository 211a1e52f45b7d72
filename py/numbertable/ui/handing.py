"""Handing a file or a link to the person: by a phone's share sheet, a download or the clipboard.

Safari allows these only straight after a tap, so each asks the browser before it returns.
"""

from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Literal

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from numbertable.flow.export import File
from numbertable.ui.browser import js_object, media

Sent = Literal["shared", "closed", "copied", "refused"]
_CHOICES = ("AbortError", "InvalidStateError")  # Closing the sheet, and tapping while it is open.


def has_share_sheet() -> bool:
    return hasattr(window.navigator, "canShare") and media("(pointer: coarse)")


async def _answer(asked: Any) -> Sent:
    if asked is None:
        return "refused"
    try:
        await asked
    except JsException as error:
        return "closed" if str(error.name) in _CHOICES else "refused"
    return "shared"


async def _went_well(asked: Any) -> bool:
    return await _answer(asked) != "refused"


def _share(**data: object) -> Any:
    with suppress(JsException):
        if has_share_sheet() and window.navigator.canShare(js_object(**data)):
            return window.navigator.share(js_object(**data))
    return None


def share_link(address: str) -> Coroutine[object, None, bool]:
    return _went_well(_share(url=address))


def share_text(text: str) -> Coroutine[object, None, bool]:
    return _went_well(_share(text=text))


def copy(text: str) -> Coroutine[object, None, bool]:
    clipboard = getattr(window.navigator, "clipboard", None)  # Only secure pages have one.
    return _went_well(clipboard.writeText(text) if clipboard else None)


def send(words: str, address: str) -> Coroutine[object, None, Sent]:
    """By the share sheet on a phone, and by the clipboard elsewhere."""
    sharing = _share(text=words, url=address)
    if sharing is not None:
        return _answer(sharing)
    copying = copy(f"{words}\n{address}")

    async def outcome() -> Sent:
        return "copied" if await copying else "refused"

    return outcome()


def hand_over(file: File) -> Coroutine[object, None, None]:
    made = _made(file)
    asked = _share(files=[made])
    if asked is None:
        _download(made)

    async def unless_refused() -> None:
        if asked is not None and not await _went_well(asked):
            _download(made)

    return unless_refused()


def download(file: File) -> None:
    _download(_made(file))


def _made(file: File) -> Any:
    return window.File.new(to_js([file.text]), file.name, js_object(type="text/plain"))


def _download(file: Any) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(file), file.name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL), 60_000, anchor.href)
