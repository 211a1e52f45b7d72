"""Your games: resume, replay, export, import and delete."""

from numbertable.draw.actions import does
from numbertable.draw.dialogs import Offer, question
from numbertable.draw.library import library
from numbertable.engine.errors import RecordError
from numbertable.engine.steps import Progress
from numbertable.flow import export
from numbertable.ui import browser, handing
from numbertable.ui.pages import backing_up
from numbertable.ui.pages.import_dialog import ImportDialog
from numbertable.ui.pages.loading_page import LoadingPage
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import share
from numbertable.ui.patience import breathe, patiently
from numbertable.words import Phrase

AT_A_TIME = 20


def page_at(shell: Shell, path: list[str]) -> Page | str:
    async def read(progress: Progress) -> Page:
        await patiently(shell.shelf.reading(), progress)
        await breathe()
        return LibraryPage(shell, importing=path == ["import"])

    return LoadingPage(shell, Phrase("games.reading"), read)


class LibraryPage(Page):
    lists_games = True

    def __init__(self, shell: Shell, *, importing: bool) -> None:
        super().__init__(shell)
        self._most = AT_A_TIME
        self._importing = importing
        self._import = ImportDialog(self)
        self._keys: dict[int, str] = {}  # As drawn, since another tab may change a number.

    def enter(self) -> None:
        if self._importing:
            browser.set_address("#games")
            self.ask_for_import()

    def leave(self) -> None:
        super().leave()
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
                share(self, entry, entry.open().table)
            except RecordError:
                handing.hand_over(export.one_game(entry))

    def export_all(self) -> None:
        backing_up.save_backup(self)

    def offer_safety(self) -> None:
        backing_up.offer_safety(self)

    def ask_for_import(self) -> None:
        self._import.open()
