"""The list of stored games, the results, and the import dialog."""

from collections.abc import Callable, Sequence
from typing import Protocol

from numbertable.draw.actions import Action, Field, does
from numbertable.draw.controls import button, heading, icon, link
from numbertable.draw.dialogs import dialog, working
from numbertable.draw.home import describe, opening
from numbertable.draw.keeping import holds_seals
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, Node, h
from numbertable.flow.listing import Listing, Unreadable
from numbertable.flow.results import Outcome, Results, results
from numbertable.words import Catalogue, game_name, seat_name

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost", "assisted")
Listings = Sequence[Listing | Unreadable]


class Librarian(Protocol):
    """What the list's buttons do."""

    def show_more(self) -> None: ...
    def ask_for_import(self) -> None: ...
    def export_all(self) -> None: ...
    def offer_safety(self) -> None: ...
    def export(self, number: int) -> None: ...
    def delete(self, number: int) -> None: ...
    def restore(self, number: int) -> None: ...
    def ask_to_purge(self, number: int) -> None: ...


def _about(say: Catalogue, listed: Listing | Unreadable) -> Child:
    if isinstance(listed, Unreadable):
        title = h("b", say("games.unreadable", number=listed.number))
        why = say("games.newer" if listed.newer else "games.damaged")
        return h("span.thumb", icon("close")), h("span.about", title, h("small", why))
    if not (listed.over and listed.checked):
        result = ""
    elif listed.winner is None:
        result = say("games.drawn")
    else:
        result = naming(say, listed.game, listed.players, you=not listed.guest, seat=listed.seat)(
            "games.won", player=seat_name(listed.game, listed.winner)
        )
    marks = say("games.assisted") * listed.assisted, say("games.guest") * listed.guest
    return describe(say, listed, listed.date, result, *marks)


def _buttons(say: Catalogue, listed: Listing | Unreadable, page: Librarian) -> Child:
    def small(symbol: str, words: str, action: Action) -> Node:
        return h(
            "button.round",
            icon(symbol),
            control=action,
            label=words,
            title=words,
            data_weighty=True,
        )

    number = listed.number
    export = does("export", page.export, number)
    delete = small("bin", say("games.delete"), does("delete", page.delete, number))
    if isinstance(listed, Unreadable):
        return button(say("games.export"), export), delete
    table = link(opening(say, listed), f"#game/{number}", primary=listed.awaits != "reply")
    if not listed.checked:
        return table, delete  # It has no record yet, and its seals are for nobody else.
    opens: Child = table
    if listed.over:
        replay = link(say("games.replay"), f"#replay/{number}")
        opens = table if listed.awaits == "sending" else replay
        opens = opens, link(say("games.review"), f"#review/{number}")
    return opens, small("share", say("games.export"), export), delete


def _at_rest(listed: Listing | Unreadable) -> Listing | Unreadable:
    """In the bin, it is nobody's turn."""
    if isinstance(listed, Listing) and listed.awaits != "dispute":
        return listed._replace(awaits="nothing")
    return listed


def _results(say: Catalogue, results: Results) -> Node | None:
    if not results:
        return None
    names = ("against", *OUTCOMES)
    head = h("tr", (h("th.figure", say(f"results.{name}"), scope="col") for name in names))
    lines = (
        h(
            "tr",
            h("th", say.say(game_name(game)), " ", h("small", say(f"level.{level}")), scope="row"),
            (h("td", str(counts[outcome])) for outcome in OUTCOMES),
        )
        for (game, level), counts in results.items()
    )
    table = h("table.sheet", h("thead", head), h("tbody", lines))
    note = h("small", say("results.assisted.means"))
    return h("section.panel", h("h2", say("results.title")), table, note, key="results")


def library(
    say: Catalogue,
    kept: Listings,
    deleted: Listings,
    most: int,
    importing: float | None,
    page: Librarian,
    *,
    sealed: bool,
) -> Node:
    def usual(listed: Listing | Unreadable) -> Child:
        return _buttons(say, listed, page)

    def in_the_bin(listed: Listing | Unreadable) -> Child:
        restore = button(
            say("games.restore"), does("restore", page.restore, listed.number), weighty=True
        )
        return restore, button(
            say("games.purge"), does("purge", page.ask_to_purge, listed.number), weighty=True
        )

    def section(
        title: str, listings: Listings, buttons: Callable[[Listing | Unreadable], Child]
    ) -> Child:
        lines = (
            h("li.entry", _about(say, listed), h("div.buttons", buttons(listed)), key=listed.number)
            for listed in listings[:most]
        )
        more = len(listings) > most and button(say("games.more"), does("more", page.show_more))
        shelf = h("section.shelf", h("h2", say(title)), h("ul.entries", lines), more, key=title)
        return shelf if listings else None

    return h(
        "div.sheet-page",
        heading(say("games.title")),
        h(
            "div.buttons",
            button(say("import.title"), does("import", page.ask_for_import)),
            button(say("keep.backup"), does("export-all", page.export_all)),
        ),
        sealed and holds_seals(say),
        importing is not None and working(say("import.reading"), importing),
        not kept and importing is None and h("p.panel.quiet", say("games.none")),
        section("games.unfinished", [listed for listed in kept if not listed.over], usual),
        _results(say, results(kept)),
        section("games.finished", [listed for listed in kept if listed.over], usual),
        section("games.deleted", [_at_rest(listed) for listed in deleted], in_the_bin),
        h("p.quiet.footnote", say("games.where")),
        h("div.buttons", button(say("keep.title"), does("keep", page.offer_safety))),
    )


def importing(
    say: Catalogue,
    problem: str,
    done: float | None,
    read_text: Callable[[], None],
    read_files: Callable[[], None],
) -> Node:
    chosen = Field("files", lambda _: read_files())
    files = h("input", control=chosen, id="files", type="file", multiple=True)
    pasted = h("textarea", id="pasted", label=say("import.paste"), spellcheck="false")
    return dialog(
        say,
        say("import.title"),
        h("p", say("import.paste")),
        pasted,
        h("p.alert", problem, role="alert"),
        working(say("import.reading"), done)
        if done is not None
        else h(
            "div.buttons",
            button(say("import.go"), does("paste", read_text), primary=True),
            h("label.button.file", say("import.file"), files),
            key="buttons",
        ),
    )
