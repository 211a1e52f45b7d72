"""Drawing the parts of home that depend on what is stored."""

from collections.abc import Sequence

from numbertable.draw.controls import button, icon, link
from numbertable.draw.dialogs import note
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


def carry_on(say: Catalogue, game: str, unfinished: Sequence[Listing]) -> Node | None:
    """It lies on the tile's picture, so that no button moves when Python adds it."""
    own = [listed for listed in unfinished if listed.game == game]
    if (first := min(own, key=lambda listed: listed.awaits == "reply", default=None)) is None:
        return None
    if first.awaits == "nothing":
        return link(say("games.continue"), Route.GAME.at(first.number))
    alike = sum(listed.awaits == first.awaits for listed in own)
    words = say(f"link.awaits.{first.awaits}") + f" ×{alike}" * (alike > 1)
    address = Route.GAMES.at() if alike > 1 else Route.GAME.at(first.number)
    return h("a.button" + marks(idle=first.awaits == "reply"), words, href=address, key=address)


def to_resume(say: Catalogue, unfinished: Sequence[Listing]) -> Node | None:
    if not unfinished:
        return None

    def line(listed: Listing) -> Node:
        opens, address = h("span.button", opening(say, listed)), Route.GAME.at(listed.number)
        return h("li", h("a.entry", describe(say, listed), opens, href=address), key=listed.number)

    games = map(line, unfinished)
    return h("section.resume", h("h2", say("games.unfinished")), h("ul.entries", games))


def may_be_cleared(say: Catalogue, keep: Action, dismiss: Action) -> Node:
    return note(say, Phrase("keep.warning"), button(say("keep.offer"), keep), dismiss)


def starts_empty(say: Catalogue, dismiss: Action) -> Node:
    return note(say, Phrase("keep.empty"), link(say("keep.bring"), Route.IMPORT.at()), dismiss)
