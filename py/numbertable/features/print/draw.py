"""Drawing the choice of kit and paper, beside the sheets that will be printed."""

from collections.abc import Callable, Iterable
from functools import partial

from numbertable.draw.controls import button, heading, icon, segments
from numbertable.draw.nodes import Action, Child, Field, Node, h
from numbertable.draw.paper import Kit, Order, leaf
from numbertable.words import Catalogue, game_name

PAPERS = A4, LETTER = "a4", "letter"


def _face(say: Catalogue, kit: Kit) -> Child:
    return icon(kit.game), h("b", say.say(game_name(kit.game)), " ", h("small", say(kit.title)))


def kit_chooser(
    say: Catalogue,
    kits: dict[str, Kit],
    order: Order,
    choose: Callable[[str, str], None],
    *,
    send: Action,
    others: Action,
) -> Node:
    def choice(key: str, legend: str, faces: Iterable[tuple[str, Child]], style: str = "") -> Node:
        field = Field(f"choose/{key}", partial(choose, key))
        return segments(say(legend), field, faces, order.chosen[key], style)

    def worded(key: str, words: str, values: Iterable[str]) -> Node:
        return choice(key, words, ((value, say(f"{words}.{value}")) for value in values))

    kit, paper = kits[order.chosen["kit"]], order.chosen["paper"]
    sheets, waiting = kit.sheets(say, order), len(order.puzzles) < kit.puzzles
    go = say("puzzle.making") if waiting else say("print.go", count=len(sheets))
    choices = h(
        "div.panel",
        choice("kit", "print.kit", ((name, _face(say, kits[name])) for name in kits), ".k-kits"),
        (worded(c.key, f"{kit.game}.print.choice.{c.key}", c.values) for c in kit.choices),
        worded("paper", "print.paper", PAPERS),
        h("p.k-note", say(kit.needs)),
        button(go, send, primary=True, off=waiting),
        kit.puzzles > 0 and button(say("print.others"), others),
        h("p.k-note.quiet", say("print.advice")),
    )
    leaves = (leaf(say, kit.game, sheet, n, len(sheets)) for n, sheet in enumerate(sheets, 1))
    preview = h("section.k-preview", leaves, label=say("print.preview"))
    return h(f"div.sheet-page.kit.k-{paper}", heading(say("home.print")), choices, preview)
