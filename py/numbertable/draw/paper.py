"""A printed sheet, and what is drawn on it. Every length is in millimetres."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from numbertable.draw.nodes import Child, Node, h
from numbertable.engine.options import OneOf
from numbertable.engine.protocols import Move, View
from numbertable.words import Catalogue, game_name

# With the heading and the footer, this is inside half-inch margins on both A4 and Letter.
WIDTH, HEIGHT = 184, 214
RULER = 50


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
    """The sheets for one way of playing on a real table. A game's `draw/kits.py` has `KITS`."""

    game: str
    name: str
    pieces: Callable[[Catalogue, Order], list[Sheet]]
    # A page of rules, if it needs one: their first paragraph, and the rest.
    rules: Callable[[Catalogue], tuple[str, Child]] | None = None
    choices: tuple[OneOf, ...] = ()  # Their words are `<game>.print.choice.<key>`, and `.<value>`.
    puzzles: int = 0  # How many it needs, of the `grade` that is one of its choices.

    @property
    def title(self) -> str:
        return f"{self.game}.print.kit.{self.name}"

    @property
    def needs(self) -> str:
        return f"{self.game}.print.needs.{self.name}"

    def sheets(self, say: Catalogue, order: Order) -> list[Sheet]:
        if self.rules is None:
            return self.pieces(say, order)
        intro, parts = self.rules(say)
        rules = h("div.k-rules", h("p", intro), h("p.k-needs", say(self.needs)), parts)
        return [*self.pieces(say, order), Sheet(say("shell.rules"), "", rules)]


def rules_part(say: Catalogue, game: str, heading: str, *points: str, tag: str = "ul") -> Child:
    """From the words of the game's `rules.html`, which are `<game>.rules.<name>`."""
    title, *lines = (say(f"{game}.rules.{name}") for name in (heading, *points))
    return h("h3", title), h(tag, (h("li", line) for line in lines))


def picture(label: str, *parts: Child, height: float = HEIGHT) -> Node:
    return h("svg.k-picture", parts, viewBox=f"0 0 {WIDTH} {height}", role="img", label=label)


def pieces(title: str, lead: str, *parts: Child) -> Sheet:
    """A sheet that is one picture, at its real size."""
    return Sheet(title, lead, picture(title, parts))


def at(x: float, y: float, *parts: Child, classes: str = "", turn: float = 0) -> Node:
    return h("g" + classes, parts, transform=f"translate({x:g} {y:g}) rotate({turn:g})")


def text(words: object, x: float, y: float, size: float, classes: str = "") -> Node:
    """Centred on x, unless it is `.k-left`, with the middle of its capitals at y."""
    return h("text" + classes, str(words), x=f"{x:g}", y=f"{y + size * 0.36:g}", font_size=size)


def path(classes: str, steps: str | Iterable[str]) -> Node:
    return h("path" + classes, d="".join(steps))


def symbol(name: str, x: float, y: float, size: float, classes: str = "") -> Node:
    """A shape from the sprite in index.html, centred on (x, y)."""
    left, top = f"{x - size / 2:g}", f"{y - size / 2:g}"
    return h("use" + classes, href=f"#i-{name}", x=left, y=top, width=size, height=size)


def lattice(classes: str, columns: int, rows: int, width: float, height: float) -> Node:
    """Boxes of one size. Each line is drawn once, so that dashes stay dashes."""
    down = [f"M{column * width:g} 0v{rows * height:g}" for column in range(columns + 1)]
    across = [f"M0 {row * height:g}h{columns * width:g}" for row in range(rows + 1)]
    return path(classes, down + across)


def leaf(say: Catalogue, game: str, sheet: Sheet, number: int, total: int) -> Node:
    name = say.say(game_name(game))
    ruler = h(
        "svg.k-ruler",
        path(".k-thin", (f"M0 2h{RULER}", *(f"M{x} 0v2" for x in range(0, RULER + 1, 10)))),
        viewBox=f"0 0 {RULER} 2",
        aria_hidden="true",
    )
    # A pupil's name takes the place of the game's, which moves to the foot.
    corner = h("p.k-name", say("print.name")) if sheet.named else h("span", name)
    source = name if sheet.named else say("shell.name")
    heading = h("div.k-heading", h("h2", sheet.title), corner)
    footer = h(
        "div.k-footer",
        h("span", source, " · ", say("print.page", number=number, total=total)),
        say("print.ruler", length=RULER),
        ruler,
    )
    printed = h(
        "div.k-sheet", heading, sheet.lead and h("p.k-lead", sheet.lead), sheet.body, footer
    )
    return h("article.k-leaf", printed, key=(game, sheet.title))
