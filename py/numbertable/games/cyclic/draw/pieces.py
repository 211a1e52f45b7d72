"""Cyclic's cards, labels and wheels. A node is never changed, so each is made once."""

from functools import cache, lru_cache

from numbertable.draw.controls import icon
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase, seat_name

from ..rules import PLACES, SUITS, WHEEL, Card, Slot

_SUIT_NAMES = ("cyclic.suit.S", "cyclic.suit.H", "cyclic.suit.C", "cyclic.suit.D")


def player(seat: Seat) -> Phrase:
    return seat_name("cyclic", seat)


def suit_name(suit: Seat) -> Phrase:
    return Phrase(_SUIT_NAMES[suit])


@cache
def card_name(card: Card) -> Phrase:
    rank = Phrase("cyclic.table.ace") if card.rank == 1 else card.rank
    return Phrase("cyclic.table.card", rank=rank, suit=suit_name(card.suit))


@lru_cache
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


@cache
def label(slot: Slot) -> Node:
    """In the shape of its suit. It lies beside a card, never on one, or it would be its value."""
    number = h("b", str(slot.place + 1), data_number=slot.place + 1)
    return h(f"span.label.suit-{slot.seat}", icon(SUITS[slot.seat]), number, aria_hidden="true")


@lru_cache
def dial(turns: int) -> Node:
    """142857, clockwise, turned so that the rotation starts at the top."""
    digits = (
        h("b" + marks(first=place == turns % len(PLACES)), str(digit), style=f"--place:{place}")
        for place, digit in enumerate(WHEEL)
    )
    return h("span.dial", digits, style=f"--turns:{turns}", aria_hidden="true")
