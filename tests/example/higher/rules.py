"""The rules of Higher: two players, three tricks, and the higher card takes each."""

from dataclasses import dataclass
from random import Random

from numbertable.engine.errors import IllegalMove
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

# 1. Each player is dealt three of the cards 1 to 9, which only they see.

Hand = tuple[int, ...]
SEATS = (0, 1)
DECK = range(1, 10)
HAND_SIZE = 3


def shuffled_deal(chance: Random) -> tuple[Hand, ...]:
    deck = sorted(DECK, key=lambda _: chance.random())
    return tuple(tuple(sorted(deck[seat::2][:HAND_SIZE])) for seat in SEATS)


# 2. They take turns to lay a card face up. Each pair is a trick, and most tricks wins.


@dataclass(frozen=True, slots=True)
class Lay:
    card: int

    def __str__(self) -> str:
        return f"lay {self.card}"


@dataclass(frozen=True, slots=True)
class Tricks:
    low_wins: bool = False
    laid: tuple[int, ...] = ()

    def taken(self, seat: Seat) -> int:
        """
        >>> Tricks(laid=(7, 2, 3, 9, 8, 1)).taken(0)
        2
        """
        pairs = zip(self.laid[::2], self.laid[1::2], strict=False)
        return sum(((first < second) != self.low_wins) == seat for first, second in pairs)

    @property
    def to_move(self) -> Seat | None:
        return None if len(self.laid) == 2 * HAND_SIZE else len(self.laid) % 2

    @property
    def winner(self) -> Seat | None:
        return max(SEATS, key=self.taken) if self.to_move is None else None

    def left_of(self, dealt: Hand) -> Hand:
        return tuple(card for card in dealt if card not in self.laid)

    def play(self, move: Lay, dealt: Hand) -> "Tricks":
        if move.card not in self.left_of(dealt):
            raise IllegalMove(Phrase("illegal.not-in-hand", card=move.card))
        return Tricks(self.low_wins, (*self.laid, move.card))
