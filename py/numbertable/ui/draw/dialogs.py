"""Dialogs and notices."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from numbertable.ui.draw.controls import button, icon, segments
from numbertable.ui.draw.nodes import Child, Node, h
from numbertable.words import Catalogue, Phrase

SHORTCUTS = ("arrows", "enter", "escape", "type", "pass", "end", "undo", "hint", "moves", "swaps")
SHORTCUTS_ANYWHERE = ("rules", "help", "replay")


class Offer(NamedTuple):
    """A button on a notice."""

    words: Phrase
    action: str
    arg: object = None


class Notice(NamedTuple):
    message: Phrase
    offer: Offer | None = None


def notices(say: Catalogue, notice: Notice | None, cannot_save: bool) -> list[Node | None]:
    export = button(say("games.export"), "rescue")
    warning = cannot_save and h("div.notice", h("p", say("save.cannot")), export, key="warning")
    if notice is None:
        return [warning or None]
    offer = notice.offer and button(say.say(notice.offer.words), *notice.offer[1:])
    close = h("button.round", icon("close"), action="dismiss", label=say("shell.close"))
    message = h("div.notice", h("p", say.say(notice.message)), offer, close, key=notice.message)
    return [warning or None, message]


def dialog(say: Catalogue, title: str, *body: Child) -> Node:
    close = h("button.round", icon("close"), data_closes=True, label=say("shell.close"))
    header = h("header", h("h2", title, id="dialog-title"), close)
    return h("div.frame", header, h("div.body", body, tabindex=0, role="group", label=title))


def settings(
    say: Catalogue,
    choices: Mapping[str, Sequence[str]],
    chosen: Mapping[str, str],
    languages: Mapping[str, str],
) -> Node:
    def field(name: str) -> Node:
        values = ((v, languages.get(v) or say(f"setting.{v}")) for v in choices[name])
        return segments(say(f"settings.{name}"), f"setting/{name}", values, chosen[name])

    keys = button(say("keys.title"), "shortcuts")
    return dialog(say, say("shell.settings"), map(field, choices), h("div.buttons", keys))


def shortcuts(say: Catalogue) -> Node:
    lines = (
        (h("dt", h("kbd", say(f"keys.{name}.key"))), h("dd", say(f"keys.{name}")))
        for name in (*SHORTCUTS, *SHORTCUTS_ANYWHERE)
    )
    return dialog(say, say("keys.title"), h("dl.keys", lines))


def link_field(say: Catalogue, address: str) -> Child:
    field = h(
        "input", id="link", type="text", readonly=True, value=address, label=say("share.link")
    )
    copy = button(say("share.copy"), "copy", primary=True)
    return h("div.link-field", field, copy), h("p.quiet", id="copied", role="status")


def share(say: Catalogue, *, unfinished: bool, address: str | None) -> Node:
    """The link is made only when it is asked for: until then the page holds no hidden card."""
    warning = unfinished and h("p.warning", icon("hidden"), h("span", say("share.warning")))
    buttons = h(
        "div.buttons",
        button(say("share.file"), "download"),
        button(say("share.make"), "make-link"),
    )
    link = link_field(say, address) if address else None
    return dialog(say, say("share.title"), h("p", say("share.how")), warning, buttons, link)


def consent(say: Catalogue, mover: Phrase, others: tuple[Phrase, ...]) -> Node:
    return dialog(
        say,
        say("undo.title"),
        h("p", say("undo.why", player=mover, others=others, count=len(others))),
        h(
            "div.buttons",
            h("button.button", say("undo.no"), data_closes=True),
            button(say("undo.yes", others=others, count=len(others)), "agree", primary=True),
        ),
    )
