"""The moves of Cyclic, and their notation."""

from dataclasses import dataclass

from numbertable.cyclic.cards import PLACES, Card, Slot, parse_card, parse_slot
from numbertable.errors import IllegalMove, excerpt
from numbertable.typed import whole_number, words_of
from numbertable.words import Phrase


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    place: int

    def __str__(self) -> str:
        return f"play {self.card} {self.place + 1}"


@dataclass(frozen=True, slots=True)
class Swap:
    """Two slots, in seat order and then slot order."""

    first: Slot
    second: Slot

    @classmethod
    def of(cls, one: Slot, other: Slot) -> "Swap":
        return cls(min(one, other), max(one, other))

    def __str__(self) -> str:
        return f"swap {self.first} {self.second}"


@dataclass(frozen=True, slots=True)
class Declare:
    def __str__(self) -> str:
        return "declare"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


DECLARE = Declare()
END = End()
Move = Play | Swap | Declare | End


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
                raise IllegalMove(Phrase("illegal.no-such-place", found=excerpt(label)))
            return Play(parse_card(card), place)
    raise IllegalMove(Phrase("illegal.unreadable.cyclic", found=excerpt(text.strip())))
