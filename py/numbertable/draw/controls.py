"""Icons, buttons and fields, and the dialogs and notices that hold them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from numbertable.draw.nodes import Action, Child, Field, Node, h, marks
from numbertable.engine.by_link import NAME_LIMIT
from numbertable.words import Catalogue, Phrase


@cache
def icon(name: str) -> Node:
    """A symbol from the sprite in index.html."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


def spoken(name: str) -> Node:
    """The name of a button whose face is a picture with figures in it."""
    return h("span.unseen", name, key="name")


def button(
    text: Child, action: Action, *, primary: bool = False, advised: bool = False, **more: object
) -> Node:
    more.setdefault("key", (action.name, action.arg))
    return h(
        "button.button" + marks(primary=primary, advised=advised), text, control=action, **more
    )


def link(text: Child, address: str, *, primary: bool = False) -> Node:
    return h("a.button" + marks(primary=primary), text, href=address, key=address)


def tool(symbol: str, text: str, action: Action | None, **more: object) -> Node:
    return h("button.tool", icon(symbol), h("span", text), key=symbol, control=action, **more)


def no_tool() -> Node:
    """It keeps the place of a tool that cannot be used yet."""
    return h("span.tool")


def segments(
    legend: str, field: Field, choices: Iterable[tuple[str, Child]], chosen: str, style: str = ""
) -> Node:
    """One of a few."""
    options = (
        h(
            "label",
            h("input", type="radio", control=field, value=value, checked=value == chosen),
            h("span", text),
        )
        for value, text in choices
    )
    row = h(f"div.segments{style}", options)
    return h("fieldset.field", h("legend", legend), row, key=field.name)


def select(label: str, field: Field, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    options = (h("option", text, value=value, selected=value == chosen) for value, text in choices)
    return h("select", options, control=field, label=label)


def sheet(heads: Iterable[Child], lines: Iterable[Sequence[Child]], caption: str = "") -> Node:
    """A table of figures. Each line begins with its name."""
    head = h("thead", h("tr", (h("th", each, scope="col") for each in heads)))
    rows = (h("tr", h("th", name, scope="row"), (h("td", c) for c in on)) for name, *on in lines)
    return h("table.sheet", caption and h("caption", caption), head, h("tbody", rows), key="sheet")


def heading(text: Child) -> Node:
    """A page's title, where the focus goes when the page opens."""
    return h("h1", text, id="title", tabindex=-1)


def round_button(symbol: str, words: str, action: Action | None, **more: object) -> Node:
    """One whose face is only a symbol. With no action, it is off."""
    return h("button.round", icon(symbol), control=action, label=words, off=not action, **more)


def name_field(field: Field, words: str, name: str) -> Node:
    return h(
        "input",
        control=field,
        type="text",
        value=name,
        maxlength=NAME_LIMIT,
        placeholder=words,
        label=words,
        autocomplete="off",
        autocapitalize="words",
        dir="auto",
    )


def own_name(say: Catalogue, name: str, change: Callable[[str], object]) -> Node:
    """The field for the one person at a device, in a game by link. Near its limit, it says so."""
    used = len(name.encode("utf-16-le", "replace")) // 2  # As a browser counts.
    limit = used > NAME_LIMIT - 5 and say("link.name.limit", count=used, most=NAME_LIMIT)
    field = name_field(Field("name/own", change), say("link.name"), name)
    return h("div.own-name", field, h("small", limit, role="status"), key="own-name")


# Dialogs and notices.


class Offer(NamedTuple):
    """A button on a notice."""

    words: Phrase
    action: Action


def warning(words: str) -> Node:
    """That something would give hidden cards away."""
    return h("p.warning", icon("hidden"), h("span", words), key="warning")


def note(say: Catalogue, message: Phrase, offer: Child, dismiss: Action) -> Node:
    close = round_button("close", say("shell.close"), dismiss)
    return h("div.notice", h("p", say.say(message)), h("div", offer, close), key=message)


def dialog(say: Catalogue, title: str, *body: Child) -> Node:
    close = h("button.round", icon("close"), data_closes=True, label=say("shell.close"))
    header = h("header", h("h2", title, id="dialog-title"), close)
    return h("div.frame", header, h("div.body", body, tabindex=0, role="group", label=title))


def working(words: str, done: float) -> Node:
    return h("div.advice", h("p", words), h("progress", max=1, value=f"{done:.2f}", label=words))
