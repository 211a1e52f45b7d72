"""A description of some markup. `ui/dom.py` makes the document match it.

Text is only ever a child or an attribute's value, so nothing a person types can become markup.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "tuple[Node | str, ...]"
    key: object = None  # An element lives on while its tag and key stay the same.


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"

_SHORT = {"action": "data-action", "arg": "data-arg", "label": "aria-label"}


@cache
def _attribute(name: str) -> str:
    return _SHORT.get(name) or name.rstrip("_").replace("_", "-")


def _flatten(children: Iterable[Child], into: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, Node | str):
            if child:
                into.append(child)
        elif child is not None and not isinstance(child, bool):
            _flatten(child, into)
    return into


def h(selector: str, /, *children: Child, key: object = None, **attributes: object) -> Node:
    """A node. None, False and empty text are left out, as children and as attributes.

    >>> h("p.note", "Hello", None, aria_live="polite", hidden=False)[:3]
    ('p', {'class': 'note', 'aria-live': 'polite'}, ('Hello',))
    """
    tag, _, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[_attribute(name)] = "" if value is True else str(value)
    return Node(tag, written, tuple(_flatten(children, [])), key)


def marks(**classes: object) -> str:
    """The classes that hold, to add to a selector."""
    return "".join(f".{name}" for name, holds in classes.items() if holds)


def aria(state: object) -> str:
    return "true" if state else "false"
