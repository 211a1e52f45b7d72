"""The dialog that exports one game, as a file or as a link."""

from numbertable.draw import dialogs
from numbertable.draw.nodes import Child, Node
from numbertable.engine.links import write_link
from numbertable.engine.table import Table
from numbertable.flow.export import file_of
from numbertable.ui import browser
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Page


def link_field(page: Page, fragment: str) -> Child:
    """Where copying is refused, the link is left selected."""
    say = page.shell.say
    address = browser.address_of(fragment)

    async def copy() -> None:
        copied = await browser.copy(address)
        if outcome := find("#copied"):
            outcome.textContent = say("share.copied" if copied else "share.not-copied")

    def select_and_copy() -> None:
        find("#link").select()
        page.run("copy", copy())

    return dialogs.link_field(say, address, select_and_copy)


def share(page: Page, table: Table, link: Child = None) -> None:
    def draw() -> Node:
        return dialogs.share(
            page.shell.say,
            unfinished=table.to_move is not None,
            download=lambda: browser.download(file_of(table)),
            make_link=lambda: share(page, table, link_field(page, write_link(table))),
            link=link,
        )

    page.shell.open_dialog(draw)
