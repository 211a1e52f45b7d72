"""Dialogs and notices."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from numbertable.draw.actions import Action, Field, does
from numbertable.draw.controls import button, icon, segments
from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.surface import AnySurface
from numbertable.words import Catalogue, Phrase

SHORTCUTS_BEFORE_THE_GAMES = ("arrows", "enter", "escape", "type")
SHORTCUTS_AFTER_THE_GAMES = ("undo", "hint", "moves", "rules", "help", "replay")


class Offer(NamedTuple):
    """A button on a notice."""

    words: Phrase
    action: Action


class Notice(NamedTuple):
    message: Phrase
    offer: Offer | None = None


def notices(
    say: Catalogue, notice: Notice | None, *, cannot_save: bool, rescue: Action, dismiss: Action
) -> list[Node | None]:
    export = button(say("games.export"), rescue)
    warning = cannot_save and h("div.notice", h("p", say("save.cannot")), export, key="warning")
    if notice is None:
        return [warning or None]
    offer = notice.offer and button(say.say(notice.offer.words), notice.offer.action)
    close = h("button.round", icon("close"), control=dismiss, label=say("shell.close"))
    message = h("div.notice", h("p", say.say(notice.message)), offer, close, key=notice.message)
    return [warning or None, message]


def dialog(say: Catalogue, title: str, *body: Child) -> Node:
    close = h("button.round", icon("close"), data_closes=True, label=say("shell.close"))
    header = h("header", h("h2", title, id="dialog-title"), close)
    return h("div.frame", header, h("div.body", body, tabindex=0, role="group", label=title))


def working(words: str, done: float) -> Node:
    return h("div.advice", h("p", words), h("progress", max=1, value=f"{done:.2f}", label=words))


def settings(
    say: Catalogue,
    choices: Mapping[str, Sequence[str]],
    chosen: Mapping[str, str],
    languages: Mapping[str, str],
    choose: Callable[[str, str], None],
    list_shortcuts: Action,
) -> Node:
    def field(name: str) -> Node:
        values = ((v, languages.get(v) or say(f"settings.choice.{v}")) for v in choices[name])
        return segments(
            say(f"settings.{name}"),
            Field(f"setting/{name}", partial(choose, name)),
            values,
            chosen[name],
        )

    keys = button(say("keys.title"), list_shortcuts)
    return dialog(say, say("shell.settings"), map(field, choices), h("div.buttons", keys))


def shortcuts(say: Catalogue, surfaces: Mapping[str, AnySurface]) -> Node:
    keys = (
        *(f"keys.{name}" for name in SHORTCUTS_BEFORE_THE_GAMES),
        *(key for surface in surfaces.values() for key in surface.shortcuts),
        *(f"keys.{name}" for name in SHORTCUTS_AFTER_THE_GAMES),
    )
    examples = ", ".join(say(f"{game}.about.moves") for game in surfaces)
    lines = (
        (h("dt", h("kbd", say(f"{key}.key"))), h("dd", say(key, examples=examples))) for key in keys
    )
    return dialog(say, say("keys.title"), h("dl.keys", lines))


def link_field(say: Catalogue, address: str, copy: Callable[[], None], outcome: str) -> Child:
    field = h(
        "input", id="link", type="text", readonly=True, value=address, label=say("share.link")
    )
    copying = button(say("share.copy"), does("copy", copy), primary=True)
    return h("div.link-field", field, copying), h("p.quiet", outcome, role="status")


def share(
    say: Catalogue,
    *,
    unfinished: bool,
    sheet: bool,
    download: Callable[[], None],
    make_link: Callable[[], None],
    link: Child,
) -> Node:
    """The link is made only when it is asked for: until then the page holds no hidden card."""
    warning = unfinished and h("p.warning", icon("hidden"), h("span", say("share.warning")))
    buttons = h(
        "div.buttons",
        button(say("share.send-file" if sheet else "share.file"), does("download", download)),
        button(say("share.send-link" if sheet else "share.make"), does("make-link", make_link)),
    )
    return dialog(say, say("share.title"), h("p", say("share.how")), warning, buttons, link)


def question(
    say: Catalogue, title: str, why: Sequence[str], no: str, yes: str, action: Action
) -> Node:
    """Asks before something that cannot be taken back."""
    buttons = (
        h("button.button", no, data_closes=True),
        button(yes, action, primary=True, weighty=True),
    )
    return dialog(say, title, (h("p", line) for line in why), h("div.buttons", buttons))
