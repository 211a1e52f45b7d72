"""What the page says about keeping games: the browser may clear them, and an app starts empty."""

from collections.abc import Callable

from numbertable.draw.actions import Action, does
from numbertable.draw.controls import button, icon, link
from numbertable.draw.dialogs import dialog
from numbertable.draw.nodes import Node, h
from numbertable.words import Catalogue


def _advice(say: Catalogue, words: str, offer: Node, dismiss: Action) -> Node:
    close = h("button.round", icon("close"), control=dismiss, label=say("shell.close"))
    return h("div.notice", h("p", words), offer, close)


def may_be_cleared(say: Catalogue, keep: Action, dismiss: Action) -> Node:
    return _advice(say, say("keep.warning"), button(say("keep.offer"), keep), dismiss)


def starts_empty(say: Catalogue, dismiss: Action) -> Node:
    return _advice(say, say("keep.empty"), link(say("keep.bring"), "#games/import"), dismiss)


def holds_seals(say: Catalogue) -> Node:
    return h("p.warning", icon("hidden"), h("span", say("keep.seals")), key="seals")


def safety(
    say: Catalogue,
    save: Callable[[], None],
    copy: Callable[[], None],
    outcome: str,
    *,
    sealed: bool,
    installed: bool,
) -> Node:
    saving = button(say("keep.backup"), does("backup", save), primary=True)
    copying = button(say("keep.copy"), does("copy-backup", copy))
    warning = sealed and holds_seals(say)
    backup = h("section.advice", h("div.buttons", saving), h("p.quiet", say("keep.holds")), warning)
    if installed:
        return dialog(say, say("keep.title"), backup)
    steps = h(
        "ol",
        h("li", copying, " ", h("b", outcome, role="status")),
        h("li", say("keep.app.add")),
        h("li", say("keep.app.paste")),
    )
    app = h("section.advice", h("h3", say("keep.app")), h("p", say("keep.app.why")), steps)
    return dialog(say, say("keep.title"), h("p", say("keep.why")), backup, app)
