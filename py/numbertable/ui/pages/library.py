"""Your games: resume, replay, export, import and delete."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from numbertable.errors import RecordError, excerpt
from numbertable.flow import export
from numbertable.flow.results import results
from numbertable.links import is_link, read_link
from numbertable.record import check_file_size, decode, load, load_all
from numbertable.table import Table
from numbertable.ui import browser
from numbertable.ui.dom import find
from numbertable.ui.draw.dialogs import Offer
from numbertable.ui.draw.library import importing, library
from numbertable.ui.pages.page import Drawing, Page
from numbertable.ui.pages.sharing import Sharing
from numbertable.words import Phrase

if TYPE_CHECKING:
    from numbertable.ui.app import App

AT_A_TIME = 20


def page_at(app: "App", path: list[str]) -> Page | str:
    return LibraryPage(app)


def _games_in(data: str | bytes) -> list[Table]:
    text = decode(data)
    return [read_link(text)] if is_link(text) else load_all(text)


class LibraryPage(Sharing):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._most = AT_A_TIME
        self._problem: Phrase | None = None
        self._shared: Table | None = None

    def draw(self) -> Drawing:
        say, shelf = self.app.say, self.app.shelf
        kept = shelf.entries()
        node = library(say, kept, shelf.entries(deleted=True), results(kept), self._most)
        return Drawing("games", node, say("games.title"), insist=True)

    def on_stored(self) -> None:
        """Another tab changed the games. Being drawn again is enough."""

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
        self.app.shelf.purge(int(number))
        self.app.notice = None

    def shared(self) -> Table:
        assert self._shared
        return self._shared

    def rescue(self) -> export.File | None:
        return None

    def on_export(self, number: str) -> None:
        entry = self.app.shelf.entry(int(number))
        if entry and entry.loads:
            self._shared = load(entry.record)
            self.on_share()
        elif entry:
            browser.download(export.one_game(entry))

    def on_import(self) -> None:
        self._problem = None
        app = self.app
        app.open_dialog(lambda: importing(app.say, app.say.say(self._problem or "")))

    def on_paste(self) -> None:
        try:
            self._take_in(_games_in(find("#pasted").value))
        except RecordError as error:
            self._problem = error.message

    def on_files(self, _: str, __: str) -> None:
        self.run("files", self._read_files())

    async def _read_files(self) -> None:
        field, tables = find("#files"), []
        files = list(field.files)
        field.value = ""  # So that the same file can be chosen again, once it is mended.
        for file in files:
            try:
                check_file_size(file.size)
                tables += _games_in((await file.arrayBuffer()).to_bytes())
            except (RecordError, JsException) as error:
                cause = error.message if isinstance(error, RecordError) else Phrase("import.unread")
                self._problem = Phrase("import.in-file", file=excerpt(file.name), cause=cause)
                return
        if tables:
            self._take_in(tables)

    def _take_in(self, tables: Iterable[Table]) -> None:
        numbers = self.app.shelf.take_in(tables)
        self.app.close_dialog()
        self.app.tell(Phrase("import.done", count=len(set(numbers))))
