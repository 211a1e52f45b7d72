"""Drawing the dialogs on keeping games safe, and on making room."""

from collections.abc import Callable

from numbertable.draw.controls import button
from numbertable.draw.dialogs import dialog, warning
from numbertable.draw.nodes import Node, does, h
from numbertable.words import Catalogue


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
    seals = sealed and warning(say("keep.seals"))
    backup = h("section.advice", h("div.buttons", saving), h("p.quiet", say("keep.holds")), seals)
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


def room(say: Catalogue, count: int, save: Callable[[], None], clear: Callable[[], None]) -> Node:
    saving = button(say("keep.backup"), does("backup", save), primary=True)
    if not count:
        return dialog(say, say("room.title"), h("p", say("room.none")), h("div.buttons", saving))
    clearing = button(say("room.clear", count=count), does("clear", clear), weighty=True)
    why = h("p", say("room.why", count=count)), h("p", say("room.backup"))
    return dialog(say, say("room.title"), why, h("div.buttons", saving, clearing))
