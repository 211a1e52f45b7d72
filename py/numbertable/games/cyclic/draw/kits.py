"""Cyclic on paper: wheels and labels. The cards come from an ordinary deck."""

from numbertable.draw.controls import icon
from numbertable.draw.nodes import Node, h
from numbertable.draw.paper import Kit, Order, Sheet, rules_part, rules_sheet
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue

from ..rules import ROTATIONS, SEATS, SLOTS, SUITS, WHEEL, Card, Rotation, sevenths
from .pieces import face, label, player


def _wheel(seat: Seat) -> Node:
    spokes = (
        h("div", h("b", str(digit)), icon("next"), icon(SUITS[seat]), style=f"--place:{place}")
        for place, digit in enumerate(WHEEL)
    )
    return h(f"div.k-wheel.suit-{seat}", spokes, icon("plus"))


def _pointer(say: Catalogue, seat: Seat) -> Node:
    name = h("b", say.say(player(seat)))
    return h(f"div.k-pointer.suit-{seat}", icon("plus"), name, h("i"), icon(SUITS[seat]))


def _winning_row(ranks: Rotation) -> Node:
    """The suits are mixed, as they are in play."""
    cards = (Card(rank, (rank + place) % len(SUITS)) for place, rank in enumerate(ranks))
    return h("p", f"{sevenths(ranks)}/7", map(face, cards))


def wheels_and_labels(say: Catalogue, order: Order) -> list[Sheet]:
    wheels = h("div.k-wheels", map(_wheel, SEATS), (_pointer(say, seat) for seat in SEATS))
    labels = h("div.k-labels.k-cuts", map(label, SLOTS))
    turns = say("cyclic.print.order", players=tuple(map(player, SEATS)))
    return [
        Sheet(say("cyclic.print.wheels"), say("cyclic.print.wheels.how"), wheels),
        Sheet(say("cyclic.print.labels"), say("cyclic.print.labels.how"), labels),
        rules_sheet(
            say,
            f"{say('cyclic.rules.intro')} {turns}",
            say("cyclic.print.needs.wheels"),
            rules_part(say, "cyclic", "turn", "play", "swap", "look"),
            rules_part(say, "cyclic", "winning", "row", "declare", "when"),
            h("div.k-sevenths", map(_winning_row, sorted(ROTATIONS))),
            h("h3", say("cyclic.rules.about")),
            h("p", say("cyclic.rules.sevenths")),
        ),
    ]


KITS = (Kit("cyclic", "wheels", wheels_and_labels),)
