"""Drawing the choice of kit and paper, beside the sheets that will be printed."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import Protocol

from numbertable.draw.controls import button, heading, icon, segments
from numbertable.draw.nodes import Field, Node, does, h
from numbertable.draw.paper import Kit, Order, leaf
from numbertable.words import Catalogue, game_name


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Choices(Protocol):
    """What the chooser's controls do, as `page.py` provides it."""

    def choose_kit(self, name: str) -> None: ...
    def choose(self, key: str, value: str) -> None: ...
    def draw_puzzles(self) -> None: ...
    def choose_paper(self, name: str) -> None: ...
    def print(self) -> None: ...


def _kits(say: Catalogue, kits: Sequence[Kit], chosen: Kit, field: Field) -> Node:
    choices = (
        h(
            "label",
            h("input", control=field, type="radio", value=kit.name, checked=kit is chosen),
            h(
                "span",
                icon(kit.game),
                h("b", say.say(game_name(kit.game)), " ", h("small", say(kit.title))),
            ),
        )
        for kit in kits
    )
    return h("fieldset.field", h("legend", say("print.kit")), h("div.segments.k-kits", choices))


def kit_chooser(
    say: Catalogue, kits: Sequence[Kit], kit: Kit, order: Order, paper: Paper, page: Choices
) -> Node:
    def choice(key: str, values: Sequence[str]) -> Node:
        words = f"{kit.game}.print.choice.{key}"
        field = Field(f"choose/{key}", partial(page.choose, key))
        named = ((value, say(f"{words}.{value}")) for value in values)
        return segments(say(words), field, named, order.chosen[key])

    sheets, waiting = kit.sheets(say, order), len(order.puzzles) < kit.puzzles
    go = say("puzzle.making") if waiting else say("print.go", count=len(sheets))
    papers = ((str(each), say(f"print.paper.{each}")) for each in Paper)
    choices = h(
        "div.panel",
        _kits(say, kits, kit, Field("choose/kit", page.choose_kit)),
        (choice(each.key, each.values) for each in kit.choices),
        segments(say("print.paper"), Field("choose/paper", page.choose_paper), papers, paper),
        h("p.k-note", say(kit.needs)),
        button(go, does("print", page.print), primary=True, off=waiting),
        kit.puzzles > 0 and button(say("print.others"), does("others", page.draw_puzzles)),
        h("p.k-note.quiet", say("print.advice")),
    )
    leaves = (leaf(say, kit.game, sheet, n, len(sheets)) for n, sheet in enumerate(sheets, 1))
    preview = h("section.k-preview", leaves, label=say("print.preview"))
    return h(f"div.sheet-page.kit.k-{paper}", heading(say("home.print")), choices, preview)
