"""Cyclic's cards, labels and wheels."""

from numbertable.cyclic.cards import PLACES, SUITS, WHEEL, Card, Slot
from numbertable.game import Seat
from numbertable.ui.draw.controls import icon
from numbertable.ui.draw.nodes import Node, h, marks
from numbertable.words import Phrase, seat_name


def player(seat: Seat) -> Phrase:
    return seat_name("cyclic", seat)


def card_name(card: Card) -> Phrase:
    rank = Phrase("cy.ace") if card.rank == 1 else card.rank
    return Phrase("cy.card", rank=rank, suit=Phrase(f"cy.suit.{SUITS[card.suit]}"))


def face(card: Card, style: str = "", key: object = None) -> Node:
    """An ace shows its 1 large, so that a row reads as a number."""
    return h(
        f"span.card.face.suit-{card.suit}{style}",
        h("i", str(card)[0]),
        h("b", str(card.rank)),
        icon(SUITS[card.suit]),
        key=("face", key),
        aria_hidden="true",
    )


def back(style: str = "") -> Node:
    return h(f"span.card.back{style}", key="back")


def label(slot: Slot) -> Node:
    number = h("b", str(slot.place + 1))
    return h(f"span.label.suit-{slot.seat}", icon(SUITS[slot.seat]), number, aria_hidden="true")


def dial(turns: int) -> Node:
    """142857, clockwise, turned so that the rotation starts at the top."""
    digits = (
        h("b" + marks(first=place == turns % len(PLACES)), str(digit), style=f"--place:{place}")
        for place, digit in enumerate(WHEEL)
    )
    return h("span.dial", digits, style=f"--turns:{turns}", aria_hidden="true")
