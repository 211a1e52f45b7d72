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


def link_field(page: Page, address: str) -> Callable[[], Child]:
    """Where copying is refused, the link is selected."""
    outcome = ""

    async def note(copying: Awaitable[bool]) -> None:
        nonlocal outcome
        outcome = page.shell.say("share.copied" if await copying else "share.not-copied")

    def copy() -> None:
        find("#link").select()
        page.run("copy", note(handing.copy(address)))

    return lambda: dialogs.link_field(page.shell.say, address, copy, outcome)


def offer_link(page: Page, fragment: str) -> Callable[[], Child]:
    """On a phone this opens the share sheet too."""
    address = browser.address_of(fragment)
    page.run("share", handing.share_link(address))
    return link_field(page, address)


def share(page: Page, entry: Entry, table: Table, link: Callable[[], Child] | None = None) -> None:
    def draw() -> Node:
        return dialogs.share(
            page.shell.say,
            unfinished=table.to_move is not None,
            sheet=handing.has_share_sheet(),
            download=lambda: page.run("file", handing.hand_over(one_game(entry))),
            make_link=lambda: share(page, entry, table, offer_link(page, write_link(table))),
            link=link() if link else None,
        )

    page.shell.open_dialog(draw)
