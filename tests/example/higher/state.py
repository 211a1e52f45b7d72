"""A whole game, with both hands."""

from dataclasses import dataclass

from numbertable.engine.protocols import Seat

from .rules import SEATS, Hand, Lay, Tricks
from .view import HigherView


@dataclass(frozen=True, slots=True)
class Deal:
    tricks: Tricks
    hands: tuple[Hand, ...]

    @property
    def to_move(self) -> Seat | None:
        return self.tricks.to_move

    @property
    def winner(self) -> Seat | None:
        return self.tricks.winner

    def legal_moves(self) -> tuple[Lay, ...]:
        return self.view(self.to_move).legal_moves()

    def play(self, move: Lay) -> "Deal":
        return Deal(self.tricks.play(move, self.hands[self.to_move or 0]), self.hands)

    def view(self, seat: Seat | None) -> HigherView:
        return HigherView(seat, self.tricks, tuple(self.hands[s] * (s == seat) for s in SEATS))

    def open_view(self, seat: Seat | None, resigned: Seat | None = None) -> HigherView:
        return HigherView(seat, self.tricks, self.hands, resigned)
