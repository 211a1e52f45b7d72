"""A game in words: the move list, the catch-up screen and the win."""

from collections.abc import Iterable

from numbertable.draw.controls import icon
from numbertable.draw.nodes import Node, h
from numbertable.words import Catalogue, Phrase

from ..rules import SEATS, SUITS, Card, Declared, Ended, Event, Played, Swapped, digits, sevenths
from .pieces import card_name, face, label, player


def reading(row: Iterable[Card]) -> str:
    return digits(card.rank for card in row)


def tell(event: Event, *, aid: bool = False) -> Phrase:
    """What everyone saw. A wrong row is told again only as a memory aid."""
    who = player(event.seat)
    match event:
        case Played(_, slot):
            return Phrase("cyclic.story.played", player=who, place=slot.place + 1)
        case Swapped(_, (first, second)):
            return Phrase("cyclic.story.swapped", player=who, first=str(first), second=str(second))
        case Declared(_, cards, right) if right or aid:
            key = "cyclic.story.won" if right else "cyclic.story.wrong-row"
            return Phrase(key, player=who, digits=reading(cards))
        case Declared():
            return Phrase("cyclic.story.wrong", player=who)
        case Ended():
            return Phrase("cyclic.story.ended", player=who)


def tell_look(swap: Swapped) -> Phrase:
    assert swap.cards
    (first, second), (one, other) = map(str, swap.slots), map(card_name, swap.cards)
    return Phrase("cyclic.look.cards", first=first, one=one, second=second, other=other)


def catch_up(say: Catalogue, events: Iterable[Event], *, aid: bool) -> Node:
    def line(event: Event) -> Node:
        seen = None
        if isinstance(event, Swapped) and event.cards:
            pair = zip(event.slots, event.cards, strict=True)
            cards = (h("span.seen", label(slot), face(card)) for slot, card in pair)
            seen = h("span.pair", cards, role="img", label=say.say(tell_look(event)))
        elif isinstance(event, Swapped | Played):
            slots = event.slots if isinstance(event, Swapped) else (event.slot,)
            seen = h("span.pair", (h("span.seen", label(slot)) for slot in slots))
        return h("li", h("p", say.say(tell(event, aid=aid))), seen)

    lines = (line(event) for event in events if not isinstance(event, Ended))
    return h("ol.catch-up", lines, key="catch-up", tabindex=0, label=say("cyclic.catch-up.list"))


def fraction(say: Catalogue, row: tuple[Card, ...]) -> Node:
    """The winning row as a seventh, and whose suits it is made of."""
    numerator = sevenths(tuple(card.rank for card in row))
    suits = [card.suit for card in row]
    givers = (
        h(
            f"span.giver.suit-{seat}",
            [icon(SUITS[seat])] * suits.count(seat),
            h("bdi", say.say(player(seat))),
            role="img",
            label=say("cyclic.win.from", count=suits.count(seat), player=player(seat)),
        )
        for seat in SEATS
        if seat in suits
    )
    equation = h("p.fraction", say("cyclic.win.fraction", numerator=numerator, digits=reading(row)))
    return h("div.win", equation, h("p.givers", givers), key="win")
