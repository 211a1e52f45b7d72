"""Reading a move, such as `lay 7`, and a deal, such as `1 5 9 / 2 3 8`."""

from collections.abc import Iterable

from numbertable.engine.errors import IllegalMove, Refusal, excerpt
from numbertable.engine.text import whole_number, words_of
from numbertable.words import Phrase

from .rules import DECK, HAND_SIZE, SEATS, Hand, Lay


def parse_move(text: str) -> Lay:
    match words_of(text):
        case ["lay", word] if card := whole_number(word):
            return Lay(card)
    raise IllegalMove(Phrase("higher.illegal.unreadable", found=excerpt(text)))


def parse_deal(text: str) -> tuple[Hand, ...]:
    hands = [sorted(whole_number(word) or 0 for word in words_of(part)) for part in text.split("/")]
    different = {card for hand in hands for card in hand if card in DECK}
    if [*map(len, hands)] != [HAND_SIZE] * len(SEATS) or len(different) < HAND_SIZE * len(SEATS):
        raise Refusal(Phrase("higher.record.bad-deal"))
    return tuple(map(tuple, hands))


def write_deal(hands: Iterable[Hand]) -> str:
    return " / ".join(" ".join(map(str, hand)) for hand in hands)
