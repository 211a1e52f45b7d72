"""Makes part of the document match a tree of nodes, touching only what changed.

Elements live on from one drawing to the next, so focus and running animations survive. What is
not in the tree is removed, never hidden: the document holds no more than the view it came from.
"""

from collections.abc import Iterator
from typing import Any

from pyscript import document

from numbertable.draw.actions import Action, Field
from numbertable.draw.nodes import Node, controls_in

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = frozenset(("svg", "use", "path", "circle", "line", "rect", "text", "g"))
# Attributes that only set a field's default. Its live state is the property.
_PROPERTIES = ("value", "checked", "selected")
_FIELDS = frozenset(("input", "option"))


def find(selector: str) -> Any:
    """An element, or None."""
    return document.querySelector(selector) or None


def set_attribute(element: Any, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    elif name == "style":
        element.style.cssText = value  # The Content-Security-Policy forbids the attribute.
    else:
        element.setAttribute(name, value)


class Mounted:
    """An element or a text, and the node that it shows."""

    __slots__ = ("children", "element", "node")

    def __init__(self, node: Node | str, element: Any) -> None:
        self.node = node
        self.element = element
        self.children: list[Mounted] = []

    def show(self, *children: Node | None) -> None:
        _update_children(self, tuple(child for child in children if child))

    def controls(self) -> Iterator[Action | Field]:
        """Those of the latest drawing. Its top nodes are kept even when nothing has changed."""
        return (control for child in self.children for control in controls_in(child.node))


def _create(node: Node | str) -> Mounted:
    if isinstance(node, str):
        return Mounted(node, document.createTextNode(node))
    tag = node.tag
    element = (
        document.createElementNS(_SVG, tag) if tag in _SVG_TAGS else document.createElement(tag)
    )
    for name, value in node.attributes.items():
        set_attribute(element, name, value)
    mounted = Mounted(node, element)
    if node.children:
        mounted.children = [_create(child) for child in node.children]
        element.append(*[child.element for child in mounted.children])
    return mounted


def _update(mounted: Mounted, node: Node | str) -> None:
    old, mounted.node = mounted.node, node
    if old == node:
        return
    if isinstance(old, str) or isinstance(node, str):
        mounted.element.data = node
        return
    if old.attributes != node.attributes:
        for name in {**old.attributes, **node.attributes}:
            value = node.attributes.get(name)
            if value != old.attributes.get(name):
                set_attribute(mounted.element, name, value)
                if name in _PROPERTIES and node.tag in _FIELDS:
                    _set_live_state(mounted.element, name, value)
    _update_children(mounted, node.children)


def _set_live_state(field: Any, name: str, value: str | None) -> None:
    state = (value or "") if name == "value" else value is not None
    if getattr(field, name) != state:
        setattr(field, name, state)


def _identity(node: Node | str) -> object:
    return None if isinstance(node, str) else (node.tag, node.key)


def _update_children(parent: Mounted, nodes: tuple[Node | str, ...]) -> None:
    spare: dict[object, list[tuple[int, Mounted]]] = {}
    for index, child in enumerate(parent.children):
        spare.setdefault(_identity(child.node), []).append((index, child))

    children, to_insert, in_order = [], set(), -1
    for node in nodes:
        if alike := spare.get(_identity(node)):
            index, child = alike.pop(0)
            _update(child, node)
        else:
            index, child = -1, _create(node)
        if index > in_order:
            in_order = index
        else:
            to_insert.add(child)
        children.append(child)

    for unused in spare.values():
        for _, child in unused:
            child.element.remove()
    for index, child in enumerate(children):
        if child in to_insert:
            if index:
                children[index - 1].element.after(child.element)
            else:
                parent.element.prepend(child.element)
    parent.children = children
