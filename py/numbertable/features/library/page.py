"""The list of stored games: resume, replay, export, import and delete."""

from numbertable.draw.dialogs import Offer, question
from numbertable.draw.nodes import does
from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.steps import Progress
from numbertable.ui.export import offer_export, offer_remains
from numbertable.ui.loading import LoadingPage
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.ui.tasks import breathe, patiently
from numbertable.words import Phrase

from . import backup
from .draw import library
from .import_dialog import ImportDialog

AT_A_TIME = 20


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    async def read(progress: Progress) -> Page:
        await patiently(shell.shelf.reading(), progress)
        await breathe()
        return LibraryPage(shell, importing=route is Route.IMPORT)

    return LoadingPage(shell, shell.say("games.reading"), read)


class LibraryPage(Page):
    lists_games = True

    def __init__(self, shell: Shell, *, importing: bool) -> None:
        super().__init__(shell)
        self._most = AT_A_TIME
        self._importing = importing
        self._import = ImportDialog(shell)
        self._keys: dict[int, str] = {}  # As drawn, since another tab may change a number.

    def enter(self) -> None:
        if self._importing:
            self.shell.browser.set_address(Route.GAMES.at())
            self.ask_for_import()

    def leave(self) -> None:
        if self._import.done is not None:
            self.shell.tell(Phrase("import.stopped"))

    def draw(self) -> Drawing:
        say, (kept, deleted) = self.shell.say, self.shell.shelf.sorted_out()
        self._keys = {entry.number: entry.key for entry in (*kept, *deleted)}
        listed = [entry.listing for entry in kept if entry.is_listed]
        binned, sealed = [entry.listing for entry in deleted], any(e.is_sealed for e in kept)
        node = library(say, listed, binned, self._most, self._import.done, self, sealed=sealed)
        return Drawing("games", node, say("games.title"), insist=True)

    def show_more(self) -> None:
        self._most += AT_A_TIME

    def delete(self, number: int) -> None:
        key = self._keys[number]
        self.shell.shelf.delete(key)
        restore = Offer(Phrase("games.restore"), does("restore", lambda: self._restore(key)))
        self.shell.tell(Phrase("games.was-deleted"), restore)

    def restore(self, number: int) -> None:
        self._restore(self._keys[number])

    def _restore(self, key: str) -> None:
        self.shell.shelf.restore(key)
        self.shell.dismiss()

    def ask_to_purge(self, number: int) -> None:
        say, key = self.shell.say, self._keys[number]
        purge = does("purge-now", lambda: self._purge(key))
        title, why = say("games.purge.title"), [say("games.purge.why")]
        if (entry := self.shell.shelf.entry(key)) and entry.is_sealed:
            why = [say("games.purge.sealed")]
        asking = question(say, title, why, say("games.purge.no"), say("games.purge"), purge)
        self.shell.open_dialog(lambda: asking)

    def _purge(self, key: str) -> None:
        self.shell.close_dialog()
        self.shell.shelf.purge(key)
        self.shell.dismiss()

    def export(self, number: int) -> None:
        if entry := self.shell.shelf.entry(self._keys[number]):
            try:
                offer_export(self.shell, entry, entry.open().table)
            except RecordError:
                offer_remains(self.shell, entry)

    def export_all(self) -> None:
        backup.save_backup(self.shell)

    def offer_safety(self) -> None:
        backup.offer_safety(self.shell)

    def ask_for_import(self) -> None:
        self._import.open()
