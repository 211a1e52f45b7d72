"""Icons, buttons and fields."""

from collections.abc import Iterable

from numbertable.draw.actions import Action, Field
from numbertable.draw.nodes import Child, Node, aria, h, marks


def icon(name: str) -> Node:
    """A symbol from the sprite in index.html."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


def spoken(name: str) -> Node:
    """The name of a button whose face is a picture with figures in it."""
    return h("span.unseen", name, key="name")


def button(
    text: Child,
    action: Action,
    *,
    primary: bool = False,
    off: bool = False,
    weighty: bool = False,
    advised: bool = False,
    key: object = None,
    **attributes: object,
) -> Node:
    """One that is `off` can still hold the focus.

    One that is `weighty` does what is hard to take back, so `ui/guard.py` keeps slips off it.
    """
    return h(
        "button.button" + marks(primary=primary, advised=advised),
        text,
        key=key or (action.name, action.arg),
        control=action,
        **{
            "type": "button",
            "aria_disabled": off and "true",
            "data_weighty": weighty,
            **attributes,
        },
    )


def link(text: Child, address: str, *, primary: bool = False) -> Node:
    return h("a.button" + marks(primary=primary), text, href=address, key=address)


def tool(
    symbol: str,
    text: str,
    action: Action,
    *,
    off: bool = False,
    weighty: bool = False,
    shortcut: str | None = None,
    pressed: bool | None = None,
) -> Node:
    return h(
        "button.tool",
        icon(symbol),
        h("span", text),
        key=action.name,
        type="button",
        control=action,
        aria_disabled=off and "true",
        aria_pressed=None if pressed is None else aria(pressed),
        data_weighty=weighty,
        data_shortcut=shortcut,
    )


def segments(legend: str, field: Field, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    """One of a few."""
    options = (
        h(
            "label",
            h("input", type="radio", control=field, value=value, checked=value == chosen),
            h("span", text),
        )
        for value, text in choices
    )
    return h("fieldset.field", h("legend", legend), h("div.segments", options), key=field.name)


def select(label: str, field: Field, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    options = (h("option", text, value=value, selected=value == chosen) for value, text in choices)
    return h("select", options, control=field, label=label)


def heading(text: Child) -> Node:
    """A page's title, where the focus goes when the page opens."""
    return h("h1", text, id="title", tabindex=-1)
