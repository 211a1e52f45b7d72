"""Each game's rules on one sheet, in the words of the rules dialog."""

from numbertable.cyclic.cards import SEATS
from numbertable.ui.draw.nodes import Child, Node, h
from numbertable.ui.draw.printing import cyclic, factor_friends
from numbertable.ui.draw.printing.sheet import Sheet
from numbertable.words import Catalogue, entries


def _part(say: Catalogue, game: str, heading: str, points: str, tag: str = "ul") -> Child:
    def point(key: str) -> Node:
        ours = f"{key}.ours"
        return h("li", say(key), ours in entries("en") and (" ", h("em", say(ours))))

    listed = (point(f"rules.{game}.{name}") for name in points.split())
    return h("h3", say(f"rules.{game}.{heading}")), h(tag, listed)


def _sheet(say: Catalogue, intro: str, needs: str, *parts: Child) -> Sheet:
    needed = h("p.k-needs", needs)
    body = h("div.k-rules", h("p", intro), needed, parts, h("p.k-ours", say("rules.ours")))
    return Sheet(say("shell.rules"), "", body)


def factor_friends_rules(say: Catalogue, needs: str) -> Sheet:
    return _sheet(
        say,
        say("rules.ff.intro"),
        needs,
        _part(say, "ff", "round", "pick start turns friends discard end", "ol"),
        factor_friends.example(say),
        _part(say, "ff", "match", "rounds secret"),
        _part(say, "ff", "advice", "space low lonely learn"),
    )


def cyclic_rules(say: Catalogue, needs: str) -> Sheet:
    order = say("print.order", players=tuple(say.seats("cyclic", len(SEATS))))
    return _sheet(
        say,
        f"{say('rules.cy.intro')} {order}",
        needs,
        _part(say, "cy", "turn", "play swap look"),
        _part(say, "cy", "winning", "row declare when"),
        cyclic.example(say),
        h("h3", say("rules.cy.about")),
        h("p", say("rules.cy.sevenths")),
    )
