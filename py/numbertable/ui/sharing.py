"""Sharing a file or a link: by a phone's share sheet, a download or the clipboard.

Safari allows these only straight after a tap, so each asks the browser before it returns. Each
listens for the answer at once too, since the page that asked may be left before it does.
"""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from numbertable.storage.export import File, Sent
from numbertable.ui.browser import js_object, media

_CHOICES = ("AbortError", "InvalidStateError")  # Closing the sheet, and tapping while it is open.


class Sharing:
    @property
    def has_sheet(self) -> bool:
        return hasattr(window.navigator, "canShare") and media("(pointer: coarse)")

    def _open_sheet(self, **data: object) -> Any:
        with suppress(JsException):
            if self.has_sheet and window.navigator.canShare(js_object(**data)):
                return window.navigator.share(js_object(**data))
        return None

    def share(self, **message: str) -> asyncio.Task[Sent]:
        """A `text`, a `url` or both. It is refused where there is no share sheet."""
        return _answer(self._open_sheet(**message), "shared")

    def copy(self, text: str) -> asyncio.Task[Sent]:
        clipboard = getattr(window.navigator, "clipboard", None)  # Only secure pages have one.
        return _answer(clipboard.writeText(text) if clipboard else None, "copied")

    def send(self, text: str) -> asyncio.Task[Sent]:
        """By the share sheet, or else the clipboard. iOS's Copy would leave a `url` out."""
        asked = self._open_sheet(text=text)
        return self.copy(text) if asked is None else _answer(asked, "shared")

    def share_file(self, file: File) -> None:
        """By the share sheet, or as a download if there is none or it refuses."""
        made = _made(file)

        def unless_taken(answer: asyncio.Task[Sent]) -> None:
            if answer.result() == "refused":
                _download(made)

        if (asked := self._open_sheet(files=[made])) is None:
            _download(made)
        else:
            _answer(asked, "shared").add_done_callback(unless_taken)

    def download(self, file: File) -> None:
        _download(_made(file))


def _answer(asked: Any, if_done: Sent) -> asyncio.Task[Sent]:
    async def listen() -> Sent:
        if asked is None:
            return "refused"
        try:
            await asked
        except JsException as error:
            return "closed" if str(error.name) in _CHOICES else "refused"
        return if_done

    return asyncio.create_task(listen())


def _made(file: File) -> Any:
    return window.File.new(to_js([file.text]), file.name, js_object(type="text/plain"))


def _download(file: Any) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(file), file.name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL), 60_000, anchor.href)
