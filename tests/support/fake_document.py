"""index.html with a fake shell's drawing in its mounts, to look things up in by CSS selectors."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from bs4 import BeautifulSoup, NavigableString

from numbertable.draw.nodes import Node


def _names_of(element):
    return {*element.attrs, *element.get("class", ()), element.get("id")}


@cache
def _names_needed(selector):
    """Classes, ids and attributes that each match has. They spare most elements a slow test."""
    bare = re.sub(r"\(.*\)", "", re.sub(r"\"[^\"]*\"|'[^']*'", "", selector))
    if "," in selector or selector.count("(") > 1:
        return set()
    last = re.split(r"[\s>+~]", re.sub(r"\W?=[^\]]*", "", bare).strip())[-1]
    return set(re.findall(r"[.#\[]([\w-]+)", last))


class Document:
    def __init__(self):
        page = (Path(__file__).parents[2] / "index.html").read_text(encoding="utf-8")
        self._soup = BeautifulSoup(page, "html.parser")
        for unused in self._soup.select("head, svg, #rules, #fault, #trouble"):
            unused.extract()
        self._mounts = {each["id"]: each for each in self._soup.select("[data-mount]")}
        self._shown, self._named = None, []

    def _element(self, node):
        if not isinstance(node, Node):
            return NavigableString(node)
        element = self._soup.new_tag(node.tag, attrs=node.attributes)
        element.contents, element.control = list(map(self._element, node.children)), node.control
        return element

    def _show(self, drawn):
        """Elements are linked in one pass, since `append` would walk the tree for each."""
        for name, mount in self._mounts.items():
            mount.contents = [self._element(drawn[name])] if drawn.get(name) else []
        self._shown, self._named, last = drawn, [], None

        def link(parent):
            nonlocal last
            for sibling, child in pairwise([None, *parent.contents]):
                child.setup(previous_element=last, previous_sibling=sibling)
                child.parent, last = parent, child
                if child.name:
                    self._named.append((child, _names_of(child)))
                    link(child)

        link(self._soup)

    def select(self, selector, drawn):
        if drawn is not self._shown:
            self._show(drawn)
        if not (needed := _names_needed(selector)):
            return self._soup.select(selector)
        matches = self._soup.css.compile(selector).match
        return [element for element, names in self._named if needed <= names and matches(element)]


document = cache(Document)  # All users share one, since reading index.html is slow.
