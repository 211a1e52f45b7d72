"""Sheets to print. A game describes them in `draw/kits.py`, and lays them out in `kits.css`."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from numbertable.draw.nodes import Child, h
from numbertable.engine.options import OneOf
from numbertable.engine.protocols import Move, View
from numbertable.words import Catalogue


class Sheet(NamedTuple):
    title: str
    lead: str
    body: Child
    named: bool = False  # Whether it has a line for a pupil's name.


class Order(NamedTuple):
    """What has been chosen of a kit, and the puzzles made for it so far, with their solutions."""

    chosen: Mapping[str, str]
    puzzles: Sequence[tuple[View, tuple[Move, ...]]] = ()


class Kit(NamedTuple):
    """One way of playing on a real table. Its words are `<game>.print.kit.<name>` and `.needs.`."""

    game: str
    name: str
    sheets: Callable[[Catalogue, Order], list[Sheet]]
    choices: tuple[OneOf, ...] = ()  # Their words are `<game>.print.choice.<key>`, and `.<value>`.
    puzzles: int = 0  # How many it needs, of the `grade` that is one of its choices.


def rules_sheet(say: Catalogue, intro: Child, needs: str, *parts: Child) -> Sheet:
    return Sheet(
        say("shell.rules"), "", h("div.k-rules", h("p", intro), h("p.k-needs", needs), parts)
    )


def rules_part(say: Catalogue, game: str, heading: str, *points: str, tag: str = "ul") -> Child:
    """From the words of the game's `rules.html`, which are `<game>.rules.<name>`."""
    title, *lines = (say(f"{game}.rules.{name}") for name in (heading, *points))
    return h("h3", title), h(tag, (h("li", line) for line in lines))
