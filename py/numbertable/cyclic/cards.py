"""Cyclic's deck, slots and winning rows."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from numbertable.errors import IllegalMove, Refusal, excerpt
from numbertable.game import Seat
from numbertable.typed import words_of
from numbertable.words import Phrase

if TYPE_CHECKING:
    from random import Random

Rank = int
Rotation = tuple[Rank, ...]

SEATS = range(4)
SUITS = "SHCD"  # In seat order.
PLACES = range(6)
WHEEL: Rotation = (1, 4, 2, 8, 5, 7)
ROTATIONS = tuple(WHEEL[start:] + WHEEL[:start] for start in PLACES)


class Card(NamedTuple):
    rank: Rank
    suit: Seat

    def __str__(self) -> str:
        return ("A" if self.rank == 1 else str(self.rank)) + SUITS[self.suit]


class Slot(NamedTuple):
    seat: Seat
    place: int  # From 0; the label on the table counts from 1.

    def __str__(self) -> str:
        return f"{SUITS[self.seat]}{self.place + 1}"


Hand = tuple[Card, ...]  # Sorted.

DECK = tuple(Card(rank, suit) for rank in sorted(WHEEL) for suit in SEATS)
ROWS = tuple(tuple(Slot(seat, place) for place in PLACES) for seat in SEATS)
SLOTS = tuple(slot for row in ROWS for slot in row)


def wins(row: Iterable[Card]) -> bool:
    """Whether a full row reads as a rotation of 142857. Suits do not matter."""
    return tuple(card.rank for card in row) in ROTATIONS


def sevenths(rotation: Rotation) -> int:
    """The numerator of the seventh whose digits these are.

    >>> sevenths((4, 2, 8, 5, 7, 1))
    3
    """
    return int("".join(map(str, rotation))) // 142857


_LETTERS = str.maketrans("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD")
_CARDS = {str(card): card for card in DECK} | {f"1{SUITS[s]}": Card(1, s) for s in SEATS}
_SLOTS = {str(slot): slot for slot in SLOTS}


def parse_card(word: str) -> Card:
    if card := _CARDS.get(word.upper().translate(_LETTERS)):
        return card
    raise IllegalMove(Phrase("illegal.no-such-card", found=excerpt(word).upper()))


def parse_slot(word: str) -> Slot:
    if slot := _SLOTS.get(word.upper().translate(_LETTERS)):
        return slot
    raise IllegalMove(Phrase("illegal.no-such-slot", found=excerpt(word).upper()))


def parse_deal(text: str) -> tuple[Hand, ...]:
    parts = text.split("/")
    if len(parts) != len(SEATS):
        raise Refusal(Phrase("record.deal-hands", count=len(parts)))
    hands = tuple(tuple(sorted(map(parse_card, words_of(part)))) for part in parts)
    for seat, hand in enumerate(hands):
        if len(hand) != len(PLACES):
            raise Refusal(Phrase("record.deal-size", hand=seat + 1, count=len(hand)))
    dealt = [card for hand in hands for card in hand]
    for card in dealt:
        if dealt.count(card) > 1:
            raise Refusal(Phrase("record.deal-repeats", card=str(card)))
    return hands


def write_deal(hands: Iterable[Hand]) -> str:
    return " / ".join(" ".join(map(str, hand)) for hand in hands)


def shuffled_deal(chance: "Random") -> tuple[Hand, ...]:
    # Only `random()` is promised to give the same numbers in every Python.
    deck = sorted(DECK, key=lambda _: chance.random())
    return tuple(tuple(sorted(deck[seat :: len(SEATS)])) for seat in SEATS)
