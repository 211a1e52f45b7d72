"""Reading a move or a deal of Cyclic. Each move writes itself, with `str`."""

from collections.abc import Iterable

from numbertable.engine.errors import IllegalMove, Refusal, excerpt
from numbertable.engine.text import whole_number, words_of
from numbertable.words import Phrase

from .rules import (
    DECK,
    DECLARE,
    END,
    PLACES,
    SEATS,
    SLOTS,
    SUITS,
    Card,
    Hand,
    Move,
    Play,
    Slot,
    Swap,
)

_LETTERS = str.maketrans("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD")
_CARDS = {str(card): card for card in DECK} | {f"1{SUITS[s]}": Card(1, s) for s in SEATS}
_SLOTS = {str(slot): slot for slot in SLOTS}


def parse_card(word: str) -> Card:
    if card := _CARDS.get(word.upper().translate(_LETTERS)):
        return card
    raise IllegalMove(Phrase("cyclic.illegal.no-such-card", found=excerpt(word).upper()))


def parse_slot(word: str) -> Slot:
    if slot := _SLOTS.get(word.upper().translate(_LETTERS)):
        return slot
    raise IllegalMove(Phrase("cyclic.illegal.no-such-slot", found=excerpt(word).upper()))


def parse_deal(text: str) -> tuple[Hand, ...]:
    parts = text.split("/")
    if len(parts) != len(SEATS):
        raise Refusal(Phrase("cyclic.record.deal-hands", count=len(parts)))
    hands = tuple(tuple(sorted(map(parse_card, words_of(part)))) for part in parts)
    for seat, hand in enumerate(hands):
        if len(hand) != len(PLACES):
            raise Refusal(Phrase("cyclic.record.deal-size", hand=seat + 1, count=len(hand)))
    dealt = [card for hand in hands for card in hand]
    for card in dealt:
        if dealt.count(card) > 1:
            raise Refusal(Phrase("cyclic.record.deal-repeats", card=str(card)))
    return hands


def write_deal(hands: Iterable[Hand]) -> str:
    return " / ".join(" ".join(map(str, hand)) for hand in hands)


def parse_move(text: str) -> Move:
    """Read a move, however it was typed.

    >>> print(parse_move("Swap h5, ♠3"), parse_move("play 1s 4"), sep="; ")
    swap S3 H5; play AS 4
    """
    match words_of(text):
        case ["declare"]:
            return DECLARE
        case ["end"]:
            return END
        case ["swap", one, other]:
            return Swap.of(parse_slot(one), parse_slot(other))
        case ["play", card, label]:
            place = (whole_number(label) or 0) - 1
            if place not in PLACES:
                raise IllegalMove(Phrase("cyclic.illegal.no-such-place", found=excerpt(label)))
            return Play(parse_card(card), place)
    raise IllegalMove(Phrase("cyclic.illegal.unreadable", found=excerpt(text.strip())))
