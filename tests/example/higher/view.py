"""What one seat knows."""

from dataclasses import dataclass
from typing import ClassVar

from numbertable.engine.protocols import Seat

from .rules import Hand, Lay, Tricks


@dataclass(frozen=True, slots=True)
class HigherView:
    game: ClassVar[str] = "higher"

    seat: Seat | None
    tricks: Tricks
    dealt: tuple[Hand, ...]  # Empty where this view may not know.
    resigned: Seat | None = None

    @property
    def hand(self) -> Hand:
        return () if self.seat is None else self.tricks.left_of(self.dealt[self.seat])

    @property
    def to_move(self) -> Seat | None:
        return self.tricks.to_move if self.resigned is None else None

    @property
    def winner(self) -> Seat | None:
        return self.tricks.winner if self.resigned is None else 1 - self.resigned

    def legal_moves(self) -> tuple[Lay, ...]:
        return tuple(map(Lay, self.hand)) if self.seat == self.to_move else ()
