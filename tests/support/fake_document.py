"""index.html with a fake shell's drawing in its mounts, to look things up in by CSS selectors."""

import re
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from bs4 import BeautifulSoup, NavigableString

from numbertable.draw.nodes import Node

_SIGNS = {".": "class", "#": "id"}


@cache
def _need(selector):
    """An attribute that each match has, with some of its text. It spares most a slow test.

    None if a match may depend on more than its own attributes and its ancestors'.
    """
    plain = re.sub(r":not\([^(),\s>+~:]*\)", "[not]", selector)
    if not re.fullmatch(r'([\w\s.#>-]|\[[\w-]+(\W?="[^"]*")?\])+', plain):
        return None
    parts = re.findall(r'([.#])([\w-]+)|\[([\w-]+)(?:\W?="([^"]*)")?\]|([\s>])', plain)
    last = takewhile(lambda part: not part[-1], reversed(parts))
    needs = [(name or _SIGNS[sign], word or text) for sign, word, name, text, _ in last]
    return max((n for n in needs if n[0] != "not"), key=lambda need: len(need[1]), default=None)


def _paths(node, name, text, above, found):
    """From the top, to each node whose attribute has that text."""
    path = (*above, node)
    if name in node.attributes and text in node.attributes[name]:
        found.append(path)
    for child in node.children:
        if type(child) is Node:
            _paths(child, name, text, path, found)
    return found


def _link(top):
    """In one pass, since `append` would walk the tree for each element."""
    last = top

    def link(parent):
        nonlocal last
        for sibling, child in pairwise([None, *parent.contents]):
            child.setup(previous_element=last, previous_sibling=sibling)
            child.parent, last = parent, child
            if child.name:
                link(child)

    link(top)
    return top


class Document:
    def __init__(self):
        page = (Path(__file__).parents[2] / "index.html").read_text(encoding="utf-8")
        self._soup = BeautifulSoup(page, "html.parser")
        for unused in self._soup.select("head, svg, #rules, #fault, #trouble"):
            unused.extract()
        self._mounts = {each["id"]: each for each in self._soup.select("[data-mount]")}
        fixed, self._shown = self._soup.find_all(), None
        self._fixed_with = cache(
            lambda name, text: [e for e in fixed if name in e.attrs and text in str(e[name])]
        )

    def _element(self, node):
        if not isinstance(node, Node):
            return NavigableString(node)
        element = self._soup.new_tag(node.tag, attrs=node.attributes)
        element.contents, element.control = list(map(self._element, node.children)), node.control
        return element

    def _alone(self, mount, path):
        """An element with all that it holds, under ancestors that hold nothing else."""
        *above, node = path
        parent = mount
        for each in above:
            ancestor = self._soup.new_tag(each.tag, attrs=each.attributes)
            ancestor.parent, parent = parent, ancestor
        element = _link(self._element(node))
        element.parent = parent
        return element

    def select(self, selector, drawn):
        """To make elements is slow, so where that is enough, only likely matches are made."""
        need, matches = _need(selector), self._soup.css.compile(selector).match
        if need and not any(map(matches, self._fixed_with(*need))):
            tops = ((mount, drawn[name]) for name, mount in self._mounts.items() if drawn.get(name))
            likely = (self._alone(m, p) for m, top in tops for p in _paths(top, *need, (), []))
            return list(filter(matches, likely))
        if drawn is not self._shown:
            for name, mount in self._mounts.items():
                mount.contents = [self._element(drawn[name])] if drawn.get(name) else []
            self._shown = drawn
            _link(self._soup)
        return self._soup.select(selector)


document = cache(Document)  # All users share one, since reading index.html is slow.
