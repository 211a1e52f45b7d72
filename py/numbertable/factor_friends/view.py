"""What one seat knows of a match of Factor Friends."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from numbertable.factor_friends.board import Board, Tally, match_winner, next_to_move, tallies
from numbertable.factor_friends.moves import Hand, Move, all_picks
from numbertable.game import Seat
from numbertable.words import Phrase, seat_name


class Options(NamedTuple):
    rounds: int
    hidden_discards: bool


@dataclass(frozen=True, slots=True)
class RoundView:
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

    def shown(self, seat: Seat) -> Hand:
        """The numbers that a seat was seen to place or discard."""
        return tuple(sorted(self.board.placed(seat) + (self.discards[seat] or ())))


@dataclass(frozen=True, slots=True)
class MatchView:
    game: ClassVar[str] = "factor-friends"

    seat: Seat | None
    options: Options
    rounds: tuple[RoundView, ...]

    @property
    def current(self) -> RoundView:
        return self.rounds[-1]

    @property
    def hand(self) -> Hand:
        """The cards that this seat holds now."""
        return () if self.seat is None else self.current.hand(self.seat) or ()

    @property
    def to_move(self) -> Seat | None:
        return next_to_move(self.current.board, self.current.hands_picked)

    @property
    def winner(self) -> Seat | None:
        return match_winner([round_.board for round_ in self.rounds])

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tallies([round_.board for round_ in self.rounds])

    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.seat != self.to_move:
            return ()
        return all_picks() if self.current.picking else self.current.board.legal_turns(self.hand)

    def __str__(self) -> str:
        marks = [str(seat_name(self.game, seat))[0] for seat in (0, 1)]
        cells = [f"{marks[c.owner]}{c.number}" if c else "." for c in self.current.board.cells]
        lines = [str(Phrase("ff.round", round=len(self.rounds), rounds=self.options.rounds))]
        lines.append(" " + "".join(f"{column:>4}" for column in "abcd"))
        for row in range(4):
            lines.append(str(row + 1) + "".join(f"{c:>4}" for c in cells[4 * row : 4 * row + 4]))
        if self.hand:
            lines.append(str(Phrase("picture.hand", cards=" ".join(map(str, self.hand)))))
        return "\n".join(lines)
