"""Icons, buttons and fields."""

from collections.abc import Iterable

from numbertable.ui.draw.nodes import Child, Node, h, marks


def icon(name: str) -> Node:
    """A symbol from the sprite in index.html."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


def spoken(name: str) -> Node:
    """The name of a button whose face is a picture with figures in it."""
    return h("span.unseen", name, key="name")


def button(
    text: Child,
    action: str,
    arg: object = None,
    *,
    primary: bool = False,
    off: bool = False,
    **attributes: object,
) -> Node:
    """A tap calls `on_<action>` of the page. One that is `off` can still hold the focus."""
    attributes.setdefault("key", (action, arg))
    return h(
        "button.button" + marks(primary=primary),
        text,
        type="button",
        action=action,
        arg=arg,
        aria_disabled=off and "true",
        **attributes,
    )


def link(text: Child, address: str, *, primary: bool = False, **attributes: object) -> Node:
    return h("a.button" + marks(primary=primary), text, href=address, key=address, **attributes)


def tool(
    symbol: str, text: str, action: str, *, off: bool = False, shortcut: str | None = None
) -> Node:
    return h(
        "button.tool",
        icon(symbol),
        h("span", text),
        key=action,
        type="button",
        action=action,
        aria_disabled=off and "true",
        data_shortcut=shortcut,
    )


def segments(legend: str, name: str, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    """One of a few. A change to `group/name` calls `on_group` with that name and the value."""
    options = (
        h(
            "label",
            h("input", type="radio", name=name, value=value, checked=value == chosen),
            h("span", text),
        )
        for value, text in choices
    )
    return h("fieldset.field", h("legend", legend), h("div.segments", options), key=name)


def select(label: str, name: str, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    options = (h("option", text, value=value, selected=value == chosen) for value, text in choices)
    return h("select", options, name=name, label=label)


def heading(text: Child) -> Node:
    """A page's title, where the focus goes when the page opens."""
    return h("h1", text, id="title", tabindex=-1)
