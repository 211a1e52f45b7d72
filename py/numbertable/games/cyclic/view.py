"""What one seat knows of a game of Cyclic."""

from dataclasses import dataclass
from typing import ClassVar

from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

from .rules import ROWS, SUITS, Card, Declared, Event, Hand, Layout, Move, Slot, Swapped, follow


@dataclass(frozen=True, slots=True)
class CyclicView:
    """It holds all that its seat has ever seen."""

    game: ClassVar[str] = "cyclic"

    seat: Seat | None
    layout: Layout
    hands: tuple[Hand | None, ...]  # None where this view may not know.
    events: tuple[Event, ...]  # One a move, with only the cards that this seat saw.
    resigned: Seat | None = None  # Then nobody wins.

    @property
    def hand(self) -> Hand:
        return () if self.seat is None else self.hands[self.seat] or ()

    @property
    def last_event(self) -> Event | None:
        return self.events[-1] if self.events else None

    @property
    def to_move(self) -> Seat | None:
        return self.layout.to_move if self.resigned is None else None

    @property
    def winner(self) -> Seat | None:
        return self.layout.winner

    def legal_moves(self) -> tuple[Move, ...]:
        waits = self.seat is None or self.seat != self.to_move
        return () if waits else self.layout.legal_moves(self.hand)

    def was_shown(self, event: Event) -> bool:
        """Whether an event gives this seat a look: at a swap's cards, or at another's row."""
        if isinstance(event, Declared):
            return event.seat != self.seat
        return isinstance(event, Swapped) and event.cards is not None

    def known(self) -> dict[Slot, Card]:
        """Where each card that this seat has seen lies now."""
        return follow(self.events)

    def __str__(self) -> str:
        known = self.known()

        def face(slot: Slot) -> str:
            return str(known.get(slot, "??")) if slot in self.layout.filled else " ."

        lines = ["  " + " ".join(f"{label:>2}" for label in "123456")]
        lines += [f"{SUITS[seat]} " + " ".join(map(face, row)) for seat, row in enumerate(ROWS)]
        if self.hand:
            lines.append(str(Phrase("picture.hand", cards=" ".join(map(str, self.hand)))))
        return "\n".join(lines)
