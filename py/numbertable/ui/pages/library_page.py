"""Your games: resume, replay, export, import and delete."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from pyodide.ffi import JsException

from numbertable.draw.actions import does
from numbertable.draw.dialogs import Offer, question
from numbertable.draw.library import importing, library
from numbertable.draw.nodes import Node
from numbertable.engine.errors import RecordError, excerpt
from numbertable.engine.links import is_link, read_link
from numbertable.engine.record import check_file_size, decode, load_all
from numbertable.engine.table import Table
from numbertable.flow import export
from numbertable.ui import browser
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import share
from numbertable.words import Phrase

AT_A_TIME = 20
STORED_AT_A_TIME = 200


def page_at(shell: Shell, path: list[str]) -> Page | str:
    return LibraryPage(shell)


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


class LibraryPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._most = AT_A_TIME
        self._status: Phrase | None = None

    def draw(self) -> Drawing:
        say, shelf = self.shell.say, self.shell.shelf
        kept = [entry.listing for entry in shelf.entries() if entry.fault or not entry.untouched]
        deleted = [entry.listing for entry in shelf.entries(deleted=True)]
        node = library(say, kept, deleted, self._most, self)
        return Drawing("games", node, say("games.title"), insist=True)

    def show_more(self) -> None:
        self._most += AT_A_TIME

    def delete(self, number: int) -> None:
        self.shell.shelf.delete(number)
        restore = Offer(Phrase("games.restore"), does("restore", self.restore, number))
        self.shell.tell(Phrase("games.was-deleted"), restore)

    def restore(self, number: int) -> None:
        self.shell.shelf.restore(number)
        self.shell.dismiss()

    def ask_to_purge(self, number: int) -> None:
        say, purge = self.shell.say, does("purge-now", self._purge, number)
        title, why = say("games.purge.title"), [say("games.purge.why")]
        asking = question(say, title, why, say("games.purge.no"), say("games.purge"), purge)
        self.shell.open_dialog(lambda: asking)

    def _purge(self, number: int) -> None:
        self.shell.close_dialog()
        self.shell.shelf.purge(number)
        self.shell.dismiss()

    def export(self, number: int) -> None:
        if entry := self.shell.shelf.entry(number):
            try:
                share(self, entry.open().table)
            except RecordError:
                browser.download(export.one_game(entry))

    def export_all(self) -> None:
        browser.download(export.all_games(self.shell.shelf.entries()))

    def ask_for_import(self) -> None:
        def draw() -> Node:
            say = self.shell.say
            return importing(say, say.say(self._status or ""), self._read_text, self._read_files)

        self._status = None
        self.shell.open_dialog(draw)

    def _read_text(self) -> None:
        self.run("import", self._import(_pasted(find("#pasted").value)))

    def _read_files(self) -> None:
        field = find("#files")
        files = list(field.files)
        field.value = ""  # So that the same file can be chosen again, once it is mended.
        if files:
            self.run("import", self._import(_chosen(files)))

    async def _import(self, reading: AsyncIterator[Table]) -> None:
        """Nothing is stored until everything has been read."""
        self._status = Phrase("import.reading")
        self.shell.draw()
        await browser.painted()
        try:
            tables = [table async for table in reading]
        except RecordError as error:
            self._status = error.message
            return
        numbers = set()
        for count, number in enumerate(self.shell.shelf.take_in(tables), 1):
            numbers.add(number)
            if count % STORED_AT_A_TIME == 0:
                await asyncio.sleep(0)
        self.shell.close_dialog()
        self.shell.tell(Phrase("import.done", count=len(numbers)))
