"""Makes part of the document match a tree of nodes, touching only what changed.

Elements live on from one drawing to the next, so focus and running animations survive. What is
not in the tree is removed, never hidden: the document holds no more than the view it came from.

A translator or an extension may edit what was drawn. Its work is left while it is true, and is
drawn afresh as soon as the words round it change.
"""

from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from numbertable.draw.nodes import Node, controls_in
from numbertable.ui.browser import js_object

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = frozenset(("svg", "use", "path"))
# Attributes that only set a field's default. Its live state is the property.
_PROPERTIES = ("value", "checked", "selected")
_FIELDS = frozenset(("input", "option"))


def find(selector: str) -> Any:
    """An element, or None."""
    return document.querySelector(selector) or None


def close_dialogs() -> bool:
    """False if none was open."""
    for dialog in (dialogs := list(document.querySelectorAll("dialog[open]"))):
        dialog.close()
    return bool(dialogs)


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


class Mount:
    """An element of index.html that Python draws into."""

    def __init__(self, element: Any) -> None:
        self._root = Mounted("", element)
        self.nodes: tuple[Node, ...] = ()  # Those of the latest drawing.
        self._edited = False  # By anything but this.
        self._watcher = window.MutationObserver.new(create_proxy(self._note_edit))
        self._watcher.observe(element, js_object(childList=True, characterData=True, subtree=True))

    def _note_edit(self, *_: object) -> None:
        self._edited = True

    def _is_edited(self) -> bool:
        self._edited |= bool(self._watcher.takeRecords().length)
        return self._edited

    def show(self, *children: Node | None) -> None:
        nodes = tuple(child for child in children if child)
        if nodes or self.nodes:
            _update_children(self._root, nodes, edited=self._is_edited())
            self._watcher.takeRecords()
        self.nodes = nodes

    def forget_edits(self) -> None:
        """Others may have copied words anywhere, so after any edit no element is used again."""
        if self._is_edited():
            self._root.element.replaceChildren()
            self._root.children, self._edited = [], False
            self._watcher.takeRecords()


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


def _update(mounted: Mounted, node: Node | str, *, edited: bool) -> None:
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
    if old.children != node.children:
        _update_children(mounted, node.children, edited=edited)


def _set_live_state(field: Any, name: str, value: str | None) -> None:
    state = (value or "") if name == "value" else value is not None
    if getattr(field, name) != state:
        setattr(field, name, state)


def _identity(node: Node | str) -> object:
    return None if isinstance(node, str) else (node.tag, node.key)


def _is_as_drawn(parent: Mounted) -> bool:
    found = list(parent.element.childNodes)
    return len(found) == len(parent.children) and all(
        element == child.element and (isinstance(child.node, Node) or element.data == child.node)
        for element, child in zip(found, parent.children, strict=True)
    )


def _undo_edits(parent: Mounted) -> None:
    """A translator moves words between the parts of a sentence, so none of those is kept."""
    is_sentence = any(isinstance(child.node, str) for child in parent.children)
    waiting = [c for c in parent.children if not is_sentence or any(controls_in(c.node))]
    parent.children = []
    for element in list(parent.element.childNodes):
        if found := next((child for child in waiting if child.element == element), None):
            parent.children.append(found)
        else:
            element.remove()


def _update_children(parent: Mounted, nodes: tuple[Node | str, ...], *, edited: bool) -> None:
    if edited and not _is_as_drawn(parent):
        _undo_edits(parent)
    spare: dict[object, list[tuple[int, Mounted]]] = {}
    for index, child in enumerate(parent.children):
        spare.setdefault(_identity(child.node), []).append((index, child))

    children, to_insert, in_order = [], set(), -1
    for node in nodes:
        if alike := spare.get(_identity(node)):
            index, child = alike.pop(0)
            _update(child, node, edited=edited)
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
