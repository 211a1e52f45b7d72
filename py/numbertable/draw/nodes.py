"""A description of some markup, and of what its controls do. `ui/dom.py` makes the page match it.

Text is only ever a child or an attribute's value, so nothing a person types can become markup.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple, ParamSpec, TypeAlias

P = ParamSpec("P")


@dataclass(repr=False)
class Action:
    """What a button does. The name is only a handle, by which the page finds the function again."""

    name: str  # `data-action`
    arg: str | None  # `data-arg`, which tells apart the actions of one name.
    run: Callable[[], object] = field(compare=False)


@dataclass(repr=False)
class Field:
    """What a change to a field does."""

    name: str
    change: Callable[[str], object] = field(compare=False)  # Is given the new value.


def does(name: str, run: Callable[P, object], *args: P.args, **keys: P.kwargs) -> Action:
    """
    >>> does("greet", print, "Hello", 2).arg
    'Hello 2'
    """
    return Action(name, " ".join(map(str, args)) or None, partial(run, *args, **keys))


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "tuple[Node | str, ...]"
    key: object = None  # An element lives on while its tag and key stay the same.
    control: Action | Field | None = None


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"
_LEAVES = (Node, str)  # `Node | str` would be built anew for each of a tap's thousand children.
# One that is `off` can still hold the focus. app/double_taps.py guards one that is `weighty`.
_SHORT = {"label": "aria-label", "off": "aria-disabled", "pressed": "aria-pressed"}
_SHORT |= {"weighty": "data-weighty", "shortcut": "data-shortcut"}
_ON_OR_OFF = "pressed", "aria_expanded"


@cache
def _attribute(name: str) -> str:
    return _SHORT.get(name) or name.replace("_", "-")


@cache
def _tag_and_classes(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    return tag, classes.replace(".", " ")


def _flatten(children: Iterable[Child], into: list[Node | str]) -> list[Node | str]:
    for child in children:
        if child and isinstance(child, _LEAVES):
            into.append(child)
        elif child and child is not True:
            _flatten(child, into)
    return into


def h(
    selector: str,
    /,
    *children: Child,
    key: object = None,
    control: Action | Field | None = None,
    **attributes: object,
) -> Node:
    """A node. None, False and empty text are left out, as children and as attributes.

    >>> h("p.note", "Hello", None, aria_live="polite", hidden=False)[:3]
    ('p', {'class': 'note', 'aria-live': 'polite'}, ('Hello',))
    """
    tag, classes = _tag_and_classes(selector)
    written = {"class": classes} if classes else {}
    if tag == "button":
        written["type"] = "button"
    if isinstance(control, Action):
        written["data-action"] = control.name
        if control.arg is not None:
            written["data-arg"] = control.arg
    elif control:
        written["name"] = control.name
    for name, value in attributes.items():
        if value is True:
            written[_attribute(name)] = "true" if _attribute(name).startswith("aria-") else ""
        elif value is not None and (value is not False or name in _ON_OR_OFF):
            written[_attribute(name)] = "false" if value is False else str(value)
    return tuple.__new__(Node, (tag, written, tuple(_flatten(children, [])), key, control))


def controls_in(node: Node | str) -> Iterator[Action | Field]:
    waiting = [node]
    while waiting:
        if not isinstance(each := waiting.pop(), str):
            waiting += each.children
            if each.control:
                yield each.control


def marks(**classes: object) -> str:
    """The classes that hold, to add to a selector."""
    return "".join(["." + name for name in classes if classes[name]])
