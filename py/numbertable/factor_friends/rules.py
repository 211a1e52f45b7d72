"""A match of Factor Friends, with both hands. `board.py` has what may lie where."""

from dataclasses import dataclass

from numbertable.errors import IllegalMove
from numbertable.factor_friends.board import SEATS, Board, match_winner, next_to_move
from numbertable.factor_friends.moves import Hand, Move, Pick, Place, all_picks
from numbertable.factor_friends.view import MatchView, Options, RoundView
from numbertable.game import Seat
from numbertable.words import Phrase


@dataclass(frozen=True, slots=True)
class Round:
    board: Board
    picked: tuple[Hand, ...] = ()  # In seat order, as far as they have been picked.

    @property
    def picking(self) -> bool:
        return len(self.picked) < len(SEATS)

    def hand(self, seat: Seat) -> Hand:
        return self.board.left_of(self.picked[seat])

    def discards(self, seat: Seat) -> Hand:
        """When a number is placed, an opponent who holds it discards it at once."""
        if self.picking:
            return ()
        return tuple(n for n in self.board.placed(1 - seat) if n in self.picked[seat])

    def play(self, move: Move) -> "Round":
        if isinstance(move, Pick):
            if not self.picking:
                raise IllegalMove(Phrase("illegal.hands-picked"))
            return Round(self.board, (*self.picked, move.hand))
        if self.picking:
            raise IllegalMove(Phrase("illegal.pick-first"))
        if isinstance(move, Place):
            if not self.board.left_of([move.number]):
                raise IllegalMove(Phrase("illegal.number-on-board", number=move.number))
            if move.number not in self.picked[self.board.to_move]:
                raise IllegalMove(Phrase("illegal.not-in-hand", card=move.number))
        return Round(self.board.play(move), self.picked)

    def seen(self, hands_of: tuple[Seat, ...], discards_of: tuple[Seat, ...]) -> RoundView:
        return RoundView(
            self.board,
            len(self.picked),
            tuple(
                self.picked[s] if s in hands_of and s < len(self.picked) else None for s in SEATS
            ),
            tuple(self.discards(s) if s in discards_of else None for s in SEATS),
        )


@dataclass(frozen=True, slots=True)
class Match:
    options: Options
    rounds: tuple[Round, ...]  # The last is being played, unless the match is over.

    @property
    def to_move(self) -> Seat | None:
        return next_to_move(self.rounds[-1].board, len(self.rounds[-1].picked))

    @property
    def winner(self) -> Seat | None:
        return match_winner([round_.board for round_ in self.rounds])

    def legal_moves(self) -> tuple[Move, ...]:
        current, seat = self.rounds[-1], self.to_move
        if seat is None:
            return ()
        return all_picks() if current.picking else current.board.legal_turns(current.hand(seat))

    def play(self, move: Move) -> "Match":
        current = self.rounds[-1].play(move)
        rounds = (*self.rounds[:-1], current)
        if current.board.over and len(rounds) < self.options.rounds:
            rounds += (Round(Board(1 - current.board.starter, current.board.diagonal)),)
        return Match(self.options, rounds)

    def view(self, seat: Seat | None) -> MatchView:
        own = () if seat is None else (seat,)
        hands_of = SEATS if self.to_move is None else own
        discards_of = hands_of if self.options.hidden_discards else SEATS
        return self._seen(seat, hands_of, discards_of)

    def open_view(self) -> MatchView:
        return self._seen(None, SEATS, SEATS)

    def _seen(
        self, seat: Seat | None, hands_of: tuple[Seat, ...], discards_of: tuple[Seat, ...]
    ) -> MatchView:
        rounds = tuple(round_.seen(hands_of, discards_of) for round_ in self.rounds)
        return MatchView(seat, self.options, rounds)
