"""The moves of Factor Friends, and their notation."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

from numbertable.errors import IllegalMove, excerpt
from numbertable.typed import whole_number, words_of
from numbertable.words import Phrase

Number = int
Cell = int  # 0 is a1, 1 is b1, and 15 is d4: the order in which a page is read.
Hand = tuple[Number, ...]  # Ascending.

NUMBERS = range(1, 17)
CELLS = range(16)
CELL_NAMES = tuple(column + row for row in "1234" for column in "abcd")
HAND_SIZE = 8


@dataclass(frozen=True, slots=True)
class Pick:
    hand: Hand

    def __str__(self) -> str:
        return "hand " + " ".join(map(str, self.hand))


@dataclass(frozen=True, slots=True)
class Place:
    number: Number
    cell: Cell

    def __str__(self) -> str:
        return f"{self.number}@{CELL_NAMES[self.cell]}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


PASS = Pass()
Turn = Place | Pass
Move = Pick | Place | Pass


@cache
def all_picks() -> tuple[Pick, ...]:
    return tuple(map(Pick, combinations(NUMBERS, HAND_SIZE)))


def parse_move(text: str) -> Move:
    """Read a move, however it was typed.

    >>> print(parse_move("6 @ B2"), parse_move("Hand 16, 1, 2, 3, 4, 6, 8, 12"), sep="; ")
    6@b2; hand 1 2 3 4 6 8 12 16
    """
    match words_of(text.replace("@", " @ ")):
        case ["pass"]:
            return PASS
        case ["hand", *numbers]:
            return Pick(_hand(numbers))
        case [number, "@", cell]:
            if cell not in CELL_NAMES:
                raise IllegalMove(Phrase("illegal.no-such-cell", found=excerpt(cell)))
            return Place(_number(number), CELL_NAMES.index(cell))
    raise IllegalMove(Phrase("illegal.unreadable.factor-friends", found=excerpt(text.strip())))


def _number(word: str) -> Number:
    number = whole_number(word)
    if number is None or number not in NUMBERS:
        raise IllegalMove(Phrase("illegal.no-such-number", found=excerpt(word)))
    return number


def _hand(words: list[str]) -> Hand:
    if len(words) != HAND_SIZE:
        raise IllegalMove(Phrase("illegal.hand-size", count=len(words)))
    hand = sorted(map(_number, words))
    for number in hand:
        if hand.count(number) > 1:
            raise IllegalMove(Phrase("illegal.hand-repeats", number=number))
    return tuple(hand)
