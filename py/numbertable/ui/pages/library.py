"""Your games: resume, replay, export, import and delete."""

import asyncio
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException

from numbertable.errors import RecordError, excerpt
from numbertable.flow import export
from numbertable.flow.results import results
from numbertable.links import is_link, read_link
from numbertable.record import check_file_size, decode, load_all
from numbertable.table import Table
from numbertable.ui import browser
from numbertable.ui.dom import find
from numbertable.ui.draw.controls import button
from numbertable.ui.draw.dialogs import Offer, dialog
from numbertable.ui.draw.library import importing, library
from numbertable.ui.draw.nodes import Node, h
from numbertable.ui.pages.page import Drawing, Page
from numbertable.ui.pages.sharing import Sharing
from numbertable.words import Catalogue, Phrase

if TYPE_CHECKING:
    from numbertable.ui.app import App

AT_A_TIME = 20
STORED_AT_A_TIME = 200


def page_at(app: "App", path: list[str]) -> Page | str:
    return LibraryPage(app)


def _games_in(data: str | bytes) -> list[Table]:
    text = decode(data)
    return [read_link(text)] if is_link(text) else load_all(text)


async def _pasted(text: str) -> AsyncIterator[Table]:
    for table in _games_in(text):
        yield table


async def _chosen(files: list[Any]) -> AsyncIterator[Table]:
    for file in files:
        try:
            check_file_size(file.size)
            tables = _games_in((await file.arrayBuffer()).to_bytes())
        except (RecordError, JsException) as error:
            cause = error.message if isinstance(error, RecordError) else Phrase("import.unread")
            where = Phrase("import.in-file", file=excerpt(file.name), cause=cause)
            raise RecordError(where) from None
        for table in tables:
            yield table


def _last_warning(say: Catalogue, number: str) -> Node:
    keep = h("button.button", say("games.purge.no"), data_closes=True)
    buttons = h("div.buttons", keep, button(say("games.purge"), "purge-now", number))
    return dialog(say, say("games.purge.title"), h("p", say("games.purge.why")), buttons)


class LibraryPage(Sharing):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._most = AT_A_TIME
        self._status: Phrase | None = None
        self._shared: Table | None = None

    def draw(self) -> Drawing:
        say, shelf = self.app.say, self.app.shelf
        kept = shelf.entries()
        node = library(say, kept, shelf.entries(deleted=True), results(kept), self._most)
        return Drawing("games", node, say("games.title"), insist=True)

    def on_more(self) -> None:
        self._most += AT_A_TIME

    def on_delete(self, number: str) -> None:
        self.app.shelf.delete(int(number))
        self.app.tell(
            Phrase("games.was-deleted"), Offer(Phrase("games.restore"), "restore", number)
        )

    def on_restore(self, number: str) -> None:
        self.app.shelf.restore(int(number))
        self.app.notice = None

    def on_purge(self, number: str) -> None:
        self.app.open_dialog(lambda: _last_warning(self.app.say, number))

    def on_purge_now(self, number: str) -> None:
        self.app.close_dialog()
        self.app.shelf.purge(int(number))
        self.app.notice = None

    def shared(self) -> Table:
        assert self._shared
        return self._shared

    def rescue(self) -> export.File | None:
        return None

    def on_export(self, number: str) -> None:
        if entry := self.app.shelf.entry(int(number)):
            try:
                self._shared = entry.open().table
            except RecordError:
                browser.download(export.one_game(entry))
            else:
                self.on_share()

    def on_import(self) -> None:
        self._status = None
        app = self.app
        app.open_dialog(lambda: importing(app.say, app.say.say(self._status or "")))

    def on_paste(self) -> None:
        self.run("import", self._import(_pasted(find("#pasted").value)))

    def on_files(self, _: str, __: str) -> None:
        field = find("#files")
        files = list(field.files)
        field.value = ""  # So that the same file can be chosen again, once it is mended.
        if files:
            self.run("import", self._import(_chosen(files)))

    async def _import(self, reading: AsyncIterator[Table]) -> None:
        """Nothing is stored until everything has been read."""
        self._status = Phrase("import.reading")
        self.app.draw()
        await browser.painted()
        try:
            tables = [table async for table in reading]
        except RecordError as error:
            self._status = error.message
            return
        numbers = set()
        for count, number in enumerate(self.app.shelf.take_in(tables), 1):
            numbers.add(number)
            if count % STORED_AT_A_TIME == 0:
                await asyncio.sleep(0)
        self.app.close_dialog()
        self.app.tell(Phrase("import.done", count=len(numbers)))
