"""The dialog that exports one game, as a file or as a link."""

from collections.abc import Awaitable, Callable

from numbertable.draw import dialogs
from numbertable.draw.nodes import Child, Node
from numbertable.engine.links import write_link
from numbertable.engine.table import Table
from numbertable.flow.entry import Entry
from numbertable.flow.export import one_game
from numbertable.ui import browser, handing
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Page


class Copier:
    """A button's work: it copies some text, and then has a line that says how that went."""

    def __init__(self, page: Page, text: str, field: str, if_refused: str) -> None:
        """`field` is a selector. It is selected, so that a person can copy it if this cannot."""
        self._page, self._text, self._field, self._if_refused = page, text, field, if_refused
        self.outcome = ""

    def copy(self) -> None:
        if self._field:
            find(self._field).select()
        self._page.run("copy", self._note(handing.copy(self._text)))

    async def _note(self, copying: Awaitable[handing.Sent]) -> None:
        copied = await copying == "copied"
        self.outcome = self._page.shell.say("share.copied" if copied else self._if_refused)
        self.on_outcome()

    def on_outcome(self) -> None:
        """The line is about to be drawn."""


def link_field(page: Page, address: str) -> Callable[[], Child]:
    copier = Copier(page, address, "#link", "share.not-copied")
    return lambda: dialogs.link_field(page.shell.say, address, copier.copy, copier.outcome)


def offer_link(page: Page, fragment: str) -> Callable[[], Child]:
    """On a phone this opens the share sheet too."""
    address = browser.address_of(fragment)
    handing.share(url=address)
    return link_field(page, address)


def share(page: Page, entry: Entry, table: Table, link: Callable[[], Child] | None = None) -> None:
    def draw() -> Node:
        return dialogs.share(
            page.shell.say,
            unfinished=table.to_move is not None,
            sheet=handing.has_share_sheet(),
            download=lambda: handing.hand_over(one_game(entry)),
            make_link=lambda: share(page, entry, table, offer_link(page, write_link(table))),
            link=link() if link else None,
        )

    page.shell.open_dialog(draw)
