"""Drawing the parts of home that depend on what is stored."""

from collections.abc import Sequence

from numbertable.draw.controls import button, icon, link, note
from numbertable.draw.entry import describe, opening
from numbertable.draw.nodes import Action, Node, h, marks
from numbertable.engine.addresses import Route
from numbertable.storage.listing import Listing
from numbertable.words import Catalogue, Phrase


def today_status(say: Catalogue, done: bool, streak: int) -> Node:
    tick = done and h("span.ticked", icon("tick"), role="img", label=say("daily.done"))
    words = say("daily.streak", count=streak)
    run = streak > 0 and h("span.streak", icon("flame"), str(streak), role="img", label=words)
    return h("span", run, tick or icon("next"))


def carry_on(say: Catalogue, listed: Listing, *, primary: bool = False) -> Node:
    opens = h("span.button" + marks(primary=primary), opening(say, listed))
    return h("a.entry", describe(say, listed), opens, href=Route.GAME.at(listed.number))


def to_resume(say: Catalogue, unfinished: Sequence[Listing]) -> Node | None:
    if not unfinished:
        return None
    games = (h("li", carry_on(say, listed), key=listed.number) for listed in unfinished)
    return h("section.resume", h("h2", say("games.unfinished")), h("ul.entries", games))


def may_be_cleared(say: Catalogue, keep: Action, dismiss: Action) -> Node:
    return note(say, Phrase("keep.warning"), button(say("keep.offer"), keep), dismiss)


def starts_empty(say: Catalogue, dismiss: Action) -> Node:
    return note(say, Phrase("keep.empty"), link(say("keep.bring"), Route.IMPORT.at()), dismiss)
