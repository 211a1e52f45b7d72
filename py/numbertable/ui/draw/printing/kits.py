"""Choosing a kit and a paper, beside the sheets that will be printed."""

from enum import StrEnum

from numbertable.ui.draw.controls import button, heading, icon, segments
from numbertable.ui.draw.nodes import Node, h
from numbertable.ui.draw.printing.cyclic import wheels_and_labels
from numbertable.ui.draw.printing.factor_friends import cards_and_grid, pen_and_paper
from numbertable.ui.draw.printing.rules import cyclic_rules, factor_friends_rules
from numbertable.ui.draw.printing.sheet import Sheet, leaf
from numbertable.words import Catalogue


class Kit(StrEnum):
    CARDS = "cards"
    PEN = "pen"
    WHEELS = "wheels"

    @property
    def game(self) -> str:
        return "cyclic" if self is Kit.WHEELS else "factor-friends"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def _sheets(say: Catalogue, kit: Kit) -> list[Sheet]:
    needs = say(f"print.needs.{kit}")
    match kit:
        case Kit.CARDS:
            return [*cards_and_grid(say), factor_friends_rules(say, needs)]
        case Kit.PEN:
            return [*pen_and_paper(say), factor_friends_rules(say, needs)]
        case Kit.WHEELS:
            return [*wheels_and_labels(say), cyclic_rules(say, needs)]


def _kits(say: Catalogue, chosen: Kit) -> Node:
    choices = (
        h(
            "label",
            h("input", type="radio", name="choose/kit", value=kit, checked=kit is chosen),
            h(
                "span",
                icon(kit.game),
                h("b", say(f"game.{kit.game}"), " ", h("small", say(f"print.kit.{kit}"))),
            ),
        )
        for kit in Kit
    )
    return h("fieldset.field", h("legend", say("print.kit")), h("div.segments.k-kits", choices))


def print_page(say: Catalogue, kit: Kit, paper: Paper) -> Node:
    sheets = _sheets(say, kit)
    papers = ((str(each), say(f"print.paper.{each}")) for each in Paper)
    choices = h(
        "div.panel",
        _kits(say, kit),
        segments(say("print.paper"), "choose/paper", papers, paper),
        h("p.k-note", say(f"print.needs.{kit}")),
        button(say("print.go", count=len(sheets)), "print", primary=True),
        h("p.k-note.quiet", say("print.advice")),
    )
    leaves = (leaf(say, kit.game, sheet, n, len(sheets)) for n, sheet in enumerate(sheets, 1))
    preview = h("section.k-preview", leaves, label=say("print.preview"))
    return h(f"div.sheet-page.kit.k-{paper}", heading(say("home.print")), choices, preview)
