"""The public half of Cyclic's rules: which slots are filled, and what a turn allows."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from numbertable.cyclic.cards import ROWS, SEATS, Hand, Slot
from numbertable.cyclic.moves import DECLARE, END, Declare, End, Move, Play, Swap
from numbertable.game import Seat
from numbertable.words import Phrase


class Stage(Enum):
    """How far a turn has come."""

    START = auto()
    DECLARED = auto()  # Wrongly, before the move: the move is still to be made.
    MOVED = auto()  # With a full row: declare, or end the turn.
    WON = auto()


@dataclass(frozen=True, slots=True)
class Layout:
    seat: Seat  # Whose turn it is, or who won.
    swap_back: bool = True
    stage: Stage = Stage.START
    filled: frozenset[Slot] = frozenset()
    last_swap: Swap | None = None

    @property
    def to_move(self) -> Seat | None:
        return None if self.stage is Stage.WON else self.seat

    @property
    def winner(self) -> Seat | None:
        return self.seat if self.stage is Stage.WON else None

    @property
    def may_declare(self) -> bool:
        return self.stage in (Stage.START, Stage.MOVED) and self.filled.issuperset(ROWS[self.seat])

    def cards_held(self, seat: Seat) -> int:
        return sum(slot not in self.filled for slot in ROWS[seat])

    def legal_moves(self, hand: Hand) -> tuple[Move, ...]:
        if self.stage is Stage.WON:
            return ()
        if self.stage is Stage.MOVED:
            return DECLARE, END
        empty = [slot.place for slot in ROWS[self.seat] if slot not in self.filled]
        plays = [Play(card, place) for card in hand for place in empty]
        swaps = [Swap(*pair) for pair in combinations(sorted(self.filled), 2)]
        if self.last_swap and not self.swap_back:
            swaps.remove(self.last_swap)
        return (*plays, *swaps, DECLARE) if self.may_declare else (*plays, *swaps)

    def objection(self, move: Move) -> Phrase | None:
        """Why a move is illegal, whatever the mover holds."""
        match move:
            case Declare() if self.stage is Stage.DECLARED:
                return Phrase("illegal.declared-already")
            case Declare() if not self.may_declare:
                return Phrase("illegal.row-not-full")
            case End() if self.stage is not Stage.MOVED:
                return Phrase("illegal.move-first")
            case Play() | Swap() if self.stage is Stage.MOVED:
                return Phrase("illegal.moved-already")
            case Play(_, place) if Slot(self.seat, place) in self.filled:
                return Phrase("illegal.slot-taken", slot=str(Slot(self.seat, place)))
            case Swap(first, second) if first == second:
                return Phrase("illegal.same-slot")
            case Swap(first, second) if not self.filled.issuperset((first, second)):
                empty = second if first in self.filled else first
                return Phrase("illegal.slot-empty", slot=str(empty))
            case Swap(first, second) if move == self.last_swap and not self.swap_back:
                return Phrase("illegal.swap-back", first=str(first), second=str(second))
        return None

    def after(self, move: Move, *, won: bool = False) -> "Layout":
        """The layout once a legal move is made."""
        filled = self.filled
        if isinstance(move, Play):
            filled |= {Slot(self.seat, move.place)}
        last_swap = move if isinstance(move, Swap) else self.last_swap

        if won:
            seat, stage = self.seat, Stage.WON
        elif self.stage is Stage.START and isinstance(move, Declare):
            seat, stage = self.seat, Stage.DECLARED
        elif self.stage is Stage.START and filled.issuperset(ROWS[self.seat]):
            seat, stage = self.seat, Stage.MOVED
        else:
            seat, stage = (self.seat + 1) % len(SEATS), Stage.START
        return Layout(seat, self.swap_back, stage, filled, last_swap)
