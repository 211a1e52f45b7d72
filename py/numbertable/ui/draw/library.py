"""The list of stored games, the results, and the import dialog."""

from collections import Counter
from collections.abc import Mapping, Sequence

from numbertable.flow.results import Outcome, is_assisted
from numbertable.flow.shelf import Entry
from numbertable.game import Level
from numbertable.ui.draw.controls import button, heading, icon, link
from numbertable.ui.draw.dialogs import dialog
from numbertable.ui.draw.home import describe
from numbertable.ui.draw.nodes import Child, Node, h
from numbertable.words import Catalogue

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost", "assisted")
Results = Mapping[tuple[str, Level], Counter[Outcome]]


def _about(say: Catalogue, entry: Entry) -> Child:
    if entry.fault or not (table := entry.set_up):
        title = h("b", say("games.unreadable", number=entry.number))
        why = "games.newer" if entry.fault and entry.fault.key == "save.newer" else "games.damaged"
        return h("span.thumb", icon("close")), h("span.about", title, h("small", say(why)))
    if not entry.over:
        result = ""
    elif entry.winner is None:
        result = say("games.drawn")
    else:
        result = say("games.won", player=table.players[entry.winner].name)
    assisted = say("games.assisted") * is_assisted(table)
    return describe(say, entry, table.options["date"], result, assisted)


def _line(say: Catalogue, entry: Entry, deleted: bool) -> Node:
    number = entry.number

    def small(symbol: str, action: str) -> Node:
        words = say(f"games.{action}")
        return h("button.round", icon(symbol), action=action, arg=number, label=words, title=words)

    buttons: Child
    if deleted:
        restore = button(say("games.restore"), "restore", number)
        buttons = restore, button(say("games.purge"), "purge", number)
    elif entry.fault:
        buttons = button(say("games.export"), "export", number), small("bin", "delete")
    elif entry.over:
        opens = (link(say(f"games.{page}"), f"#{page}/{number}") for page in ("replay", "review"))
        buttons = opens, small("share", "export"), small("bin", "delete")
    else:
        resume = link(say("games.continue"), f"#game/{number}", primary=True)
        buttons = resume, small("share", "export"), small("bin", "delete")
    return h("li.entry", _about(say, entry), h("div.buttons", buttons), key=number)


def _section(say: Catalogue, name: str, entries: Sequence[Entry], most: int) -> Node | None:
    if not entries:
        return None
    lines = (_line(say, entry, name == "deleted") for entry in entries[:most])
    more = len(entries) > most and button(say("games.more"), "more")
    return h("section.shelf", h("h2", say(f"games.{name}")), h("ul.entries", lines), more, key=name)


def _results(say: Catalogue, results: Results) -> Node | None:
    if not results:
        return None
    names = ("against", *OUTCOMES)
    head = h("tr", (h("th.figure", say(f"results.{name}"), scope="col") for name in names))
    lines = (
        h(
            "tr",
            h("th", say(f"game.{game}"), " ", h("small", say(f"level.{level}")), scope="row"),
            (h("td", str(counts[outcome])) for outcome in OUTCOMES),
        )
        for (game, level), counts in results.items()
    )
    table = h("table.sheet", h("thead", head), h("tbody", lines))
    return h("section.panel", h("h2", say("results.title")), table, key="results")


def library(
    say: Catalogue, kept: Sequence[Entry], deleted: Sequence[Entry], results: Results, most: int
) -> Node:
    return h(
        "div.sheet-page",
        heading(say("games.title")),
        h(
            "div.buttons",
            button(say("import.title"), "import"),
            button(say("games.export-all"), "export-all", off=not kept),
        ),
        not kept and h("p.panel.quiet", say("games.none")),
        _section(say, "unfinished", [entry for entry in kept if not entry.over], most),
        _results(say, results),
        _section(say, "finished", [entry for entry in kept if entry.over], most),
        _section(say, "deleted", deleted, most),
        h("p.quiet.footnote", say("games.where")),
    )


def importing(say: Catalogue, problem: str) -> Node:
    files = h("input", id="files", type="file", name="files/chosen", multiple=True)
    pasted = h("textarea", id="pasted", label=say("import.paste"), spellcheck="false")
    return dialog(
        say,
        say("import.title"),
        h("p", say("import.paste")),
        pasted,
        h("p.alert", problem, role="alert"),
        h(
            "div.buttons",
            button(say("import.go"), "paste", primary=True),
            h("label.button.file", say("import.file"), files),
        ),
    )
