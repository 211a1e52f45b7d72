"""Offering a game or a link to the player: the export dialog, and buttons that copy."""

from collections.abc import Callable
from functools import partial

from numbertable.draw.controls import button, warning
from numbertable.draw.nodes import Child, Node, does, h
from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.records.links import write_link
from numbertable.storage.entry import Entry
from numbertable.storage.export import File, one_game
from numbertable.ui.page import Shell


class Copier:
    """A button's work: it copies some text, and then has a line that says how that went."""

    def __init__(self, shell: Shell, text: str, if_refused: str, field: str = "") -> None:
        """`field` is a selector. It is selected, so that a person can copy it if this cannot."""
        self._shell, self._text, self._field, self._if_refused = shell, text, field, if_refused
        self.outcome = ""

    def copy(self, then_show: str = "") -> None:
        """`then_show` is the selector of what to do next, which may be out of sight."""
        shell = self._shell
        if self._field:
            shell.browser.select(self._field)
        copying = shell.sharing.copy(self._text)

        async def note() -> None:
            self.outcome = shell.say(
                "share.copied" if await copying == "copied" else self._if_refused
            )
            if then_show:
                shell.browser.scroll_to(then_show)

        shell.tasks.start("copy", note())

    def button(self, *, primary: bool = True) -> Node:
        return button(self._shell.say("share.copy"), does("copy", self.copy), primary=primary)

    def line(self) -> Node:
        return h("p.quiet", self.outcome, role="status")


def save_file(shell: Shell, file: File) -> None:
    """A page that embeds this one may block downloads, and the browser does not say if it has."""
    shell.sharing.share_file(file)
    if not shell.browser.is_embedded:
        return
    say, copier = shell.say, Copier(shell, file.text, "embedded.not-copied", "#file")
    # A tab of its own may have other storage, so the games go there by the clipboard.
    url = shell.browser.url_of(Route.IMPORT.at())
    text = h("textarea", file.text, id="file", readonly=True, rows=2, label=file.name)
    own_tab = h("a.button", say("embedded.open"), href=url, target="_blank", rel="noopener")
    body = h("p", say("embedded.why")), text, h("div.buttons", copier.button(), own_tab)
    where = h("p.quiet", say("embedded.where", address=url))
    shell.show(say("embedded.title"), body, copier.line, where)


def link_field(shell: Shell, url: str) -> Callable[..., Child]:
    say, copier = shell.say, Copier(shell, url, "share.not-copied", "#link")
    shown = h("input", id="link", type="text", readonly=True, value=url, label=say("share.link"))

    def field(*, primary: bool = True) -> Child:
        return h("div.link-field", shown, copier.button(primary=primary)), copier.line()

    return field


def offer_link(shell: Shell, address: str) -> Callable[[], Child]:
    """On a phone this opens the share sheet too."""
    url = shell.browser.url_of(address)
    shell.sharing.share(url=url)
    return link_field(shell, url)


def offer_export(shell: Shell, entry: Entry, link: Callable[[], Child] = lambda: None) -> None:
    """The link is made only when it is asked for: until then the page holds no hidden card."""
    say, sends = shell.say, shell.sharing.has_sheet
    save = does("download", lambda: save_file(shell, one_game(entry)))
    ways = [button(say("share.send-file" if sends else "share.file"), save)]
    try:
        table = entry.open().table
    except RecordError:  # Nobody can tell what it holds, so it always has a warning.
        about: Child = warning(say("share.remains"))
    else:
        again = partial(offer_export, shell, entry)
        make = does("make-link", lambda: again(offer_link(shell, write_link(table))))
        ways.append(button(say("share.send-link" if sends else "share.make"), make))
        about = (
            h("p", say("share.how")),
            table.to_move is not None and warning(say("share.warning")),
        )
    shell.show(say("share.title"), about, h("div.buttons", ways), link)
