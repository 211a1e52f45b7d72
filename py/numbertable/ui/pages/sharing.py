"""The dialog that exports one game, as a file or as a link."""

from abc import abstractmethod

from numbertable.flow.export import File, file_name
from numbertable.links import write_link
from numbertable.table import Table
from numbertable.ui import browser
from numbertable.ui.draw import dialogs
from numbertable.ui.pages.page import Page


def _file(table: Table) -> File:
    return File(file_name(table), table.record())


class Sharing(Page):
    @abstractmethod
    def shared(self) -> Table: ...

    def rescue(self) -> File | None:
        return _file(self.shared())

    def _share(self, address: str | None) -> None:
        unfinished = self.shared().to_move is not None
        app = self.app
        app.open_dialog(lambda: dialogs.share(app.say, unfinished=unfinished, address=address))

    def on_share(self) -> None:
        self._share(None)

    def on_make_link(self) -> None:
        self._share(browser.address_of(write_link(self.shared())))

    def on_download(self) -> None:
        browser.download(_file(self.shared()))
