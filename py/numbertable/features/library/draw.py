"""Drawing the list of stored games, and the import dialog."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from numbertable.draw.controls import (
    button,
    dialog,
    heading,
    icon,
    link,
    round_button,
    warning,
    working,
)
from numbertable.draw.entry import describe, opening
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Action, Child, Field, Node, does, h
from numbertable.engine.addresses import Route
from numbertable.features.ladder.draw import results_table
from numbertable.features.ladder.results import results
from numbertable.storage.listing import Listing, Unreadable
from numbertable.words import Catalogue, seat_name

Listed = Listing | Unreadable
Listings = Sequence[Listed]


class Buttons(Protocol):
    """What the list's buttons do, as `page.py` provides it."""

    def show_more(self) -> None: ...
    def ask_for_import(self) -> None: ...
    def export_all(self) -> None: ...
    def offer_safety(self) -> None: ...
    def export(self, number: int) -> None: ...
    def delete(self, number: int) -> None: ...
    def restore(self, number: int) -> None: ...
    def ask_to_purge(self, number: int) -> None: ...


def _about(say: Catalogue, listed: Listed) -> Child:
    if isinstance(listed, Unreadable):
        title = h("b", say("games.unreadable", number=listed.number))
        why = say("games.newer" if listed.newer else "games.damaged")
        return h("span.thumb", icon("close")), h("span.about", title, h("small", why))
    yours = not (listed.guest or listed.anothers)
    named = naming(say, listed.game, listed.players, you=yours, seat=listed.seat)
    if not (listed.over and listed.whole):
        result = ""
    elif listed.resigned is not None:
        result = named("games.resigned", player=seat_name(listed.game, listed.resigned))
    elif listed.winner is None:
        result = say("games.drawn")
    else:
        result = named("games.won", player=seat_name(listed.game, listed.winner))
    marks = say("games.assisted") * listed.assisted, say("games.guest") * listed.guest
    return describe(say, listed, listed.date, result, *marks)


def _buttons(say: Catalogue, page: Buttons, listed: Listed) -> Child:
    def small(symbol: str, words: str, action: Action) -> Node:
        return round_button(symbol, words, action, title=words, data_weighty=True)

    number = listed.number
    export = does("export", page.export, number)
    delete = small("bin", say("games.delete"), does("delete", page.delete, number))
    if isinstance(listed, Unreadable):
        return button(say("games.export"), export), delete
    table = link(opening(say, listed), Route.GAME.at(number), primary=not listed.waits_for_another)
    if not listed.whole:
        return table, delete  # It has no record yet, and its seals are for nobody else.
    opens: Child = table
    if listed.over:
        replay = link(say("games.replay"), Route.REPLAY.at(number))
        opens = table if listed.due else replay
        opens = opens, link(say("games.review"), Route.REVIEW.at(number))
    return opens, small("share", say("games.export"), export), delete


def _at_rest(listed: Listed) -> Listed:
    """In the bin, it is nobody's turn."""
    if isinstance(listed, Listing) and (listed.whole or not listed.over):
        return listed._replace(due=None)
    return listed


def library(
    say: Catalogue,
    kept: Listings,
    deleted: Listings,
    most: int,
    importing: float | None,
    page: Buttons,
    *,
    sealed: bool,
    room: Action,
    whose: Child,
) -> Node:
    usual = partial(_buttons, say, page)

    def in_the_bin(listed: Listed) -> Iterator[Node]:
        for name, run in ("restore", page.restore), ("purge", page.ask_to_purge):
            yield button(say(f"games.{name}"), does(name, run, listed.number), weighty=True)

    def section(title: str, listings: Listings, buttons: Callable[[Listed], Child]) -> Child:
        lines = (
            h("li.entry", _about(say, listed), h("div.buttons", buttons(listed)), key=listed.number)
            for listed in listings[:most]
        )
        more = len(listings) > most and button(say("games.more"), does("more", page.show_more))
        shelf = h("section.shelf", h("h2", say(title)), h("ul.entries", lines), more, key=title)
        return shelf if listings else None

    bring = button(say("import.title"), does("import", page.ask_for_import))
    backup = button(say("keep.backup"), does("export-all", page.export_all))
    spare = bool(deleted) or any(listed.over for listed in kept)
    return h(
        "div.sheet-page",
        heading(say("games.title")),
        h("div.buttons", bring, backup, spare and button(say("room.title"), room)),
        sealed and warning(say("keep.seals")),
        importing is not None and working(say("import.reading"), importing),
        not kept and importing is None and h("p.panel.quiet", say("games.none")),
        section("games.unfinished", [listed for listed in kept if not listed.over], usual),
        results_table(say, results(kept), whose),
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
    go = button(say("import.go"), does("paste", read_text), primary=True)
    buttons = h("div.buttons", go, h("label.button.file", say("import.file"), files), key="buttons")
    how, alert = h("p", say("import.paste")), h("p.alert", problem, role="alert")
    below = buttons if done is None else working(say("import.reading"), done)
    return dialog(say, say("import.title"), how, pasted, alert, below)
