"""What one seat knows of a match of Factor Friends."""

from dataclasses import dataclass
from typing import ClassVar

from numbertable.engine.protocols import Seat
from numbertable.words import Phrase, seat_name

from . import rules
from .rules import HAND_SIZE, NUMBERS, Board, Hand, Move, Options, Tally


@dataclass(frozen=True, slots=True)
class RoundView:
    """What is known of one round."""

    pick_order: ClassVar[tuple[Seat, ...]] = rules.SEATS

    board: Board
    hands_picked: int
    # For each seat, or None where this view may not know:
    picked: tuple[Hand | None, ...]
    discards: tuple[Hand | None, ...]

    @property
    def picking(self) -> bool:
        return self.hands_picked < 2

    def hand(self, seat: Seat) -> Hand | None:
        """The cards that a seat still holds."""
        picked = self.picked[seat]
        return None if picked is None else self.board.left_of(picked)

    def may_hold(self, seat: Seat) -> Hand:
        """Every number that, for all this view knows, a seat could still hold."""
        if (hand := self.hand(seat)) is not None:
            return hand
        return () if len(self.shown(seat)) == HAND_SIZE else self.board.left_of(NUMBERS)

    def shown(self, seat: Seat) -> Hand:
        """The numbers that a seat was seen to place or discard."""
        return tuple(sorted(self.board.placed(seat) + (self.discards[seat] or ())))


@dataclass(frozen=True, slots=True)
class MatchView:
    """It holds all that its seat has ever seen."""

    game: ClassVar[str] = "factor-friends"

    seat: Seat | None
    options: Options
    rounds: tuple[RoundView, ...]
    resigned: Seat | None = None

    @property
    def current(self) -> RoundView:
        return self.rounds[-1]

    @property
    def between_rounds(self) -> bool:
        return len(self.rounds) > 1 and not self.current.hands_picked

    @property
    def hand(self) -> Hand:
        """The cards that this seat holds now."""
        return () if self.seat is None else self.current.hand(self.seat) or ()

    @property
    def to_move(self) -> Seat | None:
        if self.resigned is not None:
            return None
        seat = rules.next_to_move(self.current.board, self.current.hands_picked)
        return self.current.pick_order[seat] if seat is not None and self.current.picking else seat

    @property
    def winner(self) -> Seat | None:
        if self.resigned is not None:
            return 1 - self.resigned
        return rules.match_winner([round_.board for round_ in self.rounds])

    @property
    def beaten(self) -> Seat | None:
        return rules.beaten(self.tallies, self.options.rounds)

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return rules.tallies([round_.board for round_ in self.rounds])

    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.seat != self.to_move:
            return ()
        return rules.legal_moves(self.current.board, self.current.picked[self.seat])

    def __str__(self) -> str:
        marks = [str(seat_name(self.game, seat))[0] for seat in (0, 1)]
        cells = [f"{marks[c.owner]}{c.number}" if c else "." for c in self.current.board.cells]
        count = {"round": len(self.rounds), "rounds": self.options.rounds}
        lines = [str(Phrase("factor-friends.table.round", **count))]
        lines.append(" " + "".join(f"{column:>4}" for column in "abcd"))
        for row in range(4):
            lines.append(str(row + 1) + "".join(f"{c:>4}" for c in cells[4 * row : 4 * row + 4]))
        if self.hand:
            lines.append(str(Phrase("picture.hand", cards=" ".join(map(str, self.hand)))))
        return "\n".join(lines)
