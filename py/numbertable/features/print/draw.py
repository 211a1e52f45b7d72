"""Drawing the choice of kit and paper, beside the sheets that will be printed."""

from collections.abc import Callable, Iterable
from functools import partial

from numbertable.draw.controls import button, heading, icon, segments
from numbertable.draw.nodes import Action, Child, Field, Node, h
from numbertable.draw.paper import Kit, Order, Sheet
from numbertable.words import Catalogue, game_name

PAPERS = A4, LETTER = "a4", "letter"
RULER = 5  # Centimetres.


def _face(say: Catalogue, kit: Kit) -> Child:
    title = h("small", say(f"{kit.game}.print.kit.{kit.name}"))
    return icon(kit.game), h("b", say.say(game_name(kit.game)), " ", title)


def leaf(say: Catalogue, game: str, sheet: Sheet, number: int, total: int) -> Node:
    name, page = say.say(game_name(game)), say("print.page", number=number, total=total)
    # A pupil's name takes the place of the game's, which moves to the foot.
    corner = h("p.k-name", say("print.name")) if sheet.named else h("span", name)
    source = h("span", name if sheet.named else say("shell.name"), " · ", page)
    ruler = say("print.ruler", length=10 * RULER), h("div.k-ruler", [h("i")] * RULER)
    top = h("div.k-heading", h("h2", sheet.title), corner), sheet.lead and h("p.k-lead", sheet.lead)
    printed = h("div.k-sheet", top, sheet.body, h("div.k-footer", source, ruler))
    return h("article.k-leaf", printed, key=(game, sheet.title))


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
        h("p.k-note", say(f"{kit.game}.print.needs.{kit.name}")),
        button(go, send, primary=True, off=waiting),
        kit.puzzles > 0 and button(say("print.others"), others),
        h("p.k-note.quiet", say("print.advice")),
    )
    leaves = (leaf(say, kit.game, sheet, n, len(sheets)) for n, sheet in enumerate(sheets, 1))
    preview = h("section.k-preview", leaves, label=say("print.preview"))
    return h(f"div.sheet-page.kit.k-{paper}", heading(say("home.print")), choices, preview)
