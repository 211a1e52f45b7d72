"""A whole match, with both hands. No computer player and no drawing may import this."""

from dataclasses import dataclass

from numbertable.engine.protocols import Seat

from . import rules
from .rules import SEATS, Board, Hand, Move, Options, Pick, Sight
from .view import MatchView, RoundView


@dataclass(frozen=True, slots=True)
class Round:
    """A board, and the hands that were picked for it."""

    board: Board
    picked: tuple[Hand, ...] = ()  # In seat order, as far as they have been picked.

    @property
    def picking(self) -> bool:
        return len(self.picked) < len(SEATS)

    @property
    def movers_pick(self) -> Hand | None:
        return None if self.picking else self.picked[self.board.to_move]

    def hand(self, seat: Seat) -> Hand:
        return self.board.left_of(self.picked[seat])

    def discards(self, seat: Seat) -> Hand:
        return () if self.picking else self.board.discards(seat, self.picked[seat])

    def play(self, move: Move) -> "Round":
        board = rules.board_after(self.board, self.movers_pick, move)
        return Round(board, (*self.picked, move.hand) if isinstance(move, Pick) else self.picked)

    def seen(self, sight: Sight) -> RoundView:
        count = len(self.picked)
        picked = tuple(self.picked[s] if s in sight.hands and s < count else None for s in SEATS)
        discards = tuple(self.discards(s) if s in sight.discards else None for s in SEATS)
        return RoundView(self.board, count, picked, discards)


@dataclass(frozen=True, slots=True)
class Match:
    """The rounds so far."""

    rounds: tuple[Round, ...]  # The last is being played, unless the match is over.

    @property
    def options(self) -> Options:
        return self.rounds[0].board.options

    @property
    def to_move(self) -> Seat | None:
        return rules.next_to_move(self.rounds[-1].board, len(self.rounds[-1].picked))

    @property
    def winner(self) -> Seat | None:
        return rules.match_winner([round_.board for round_ in self.rounds])

    def legal_moves(self) -> tuple[Move, ...]:
        current = self.rounds[-1]
        return () if self.to_move is None else rules.legal_moves(current.board, current.movers_pick)

    def play(self, move: Move) -> "Match":
        rounds = (*self.rounds[:-1], self.rounds[-1].play(move))
        if board := rules.next_board(self.options, [round_.board for round_ in rounds]):
            rounds += (Round(board),)
        return Match(rounds)

    def view(self, seat: Seat | None) -> MatchView:
        over = self.to_move is None
        rounds = (
            each.seen(rules.sight(self.options, seat, picking=each.picking, match_over=over))
            for each in self.rounds
        )
        return MatchView(seat, self.options, tuple(rounds))

    def open_view(self, seat: Seat | None = None, resigned: Seat | None = None) -> MatchView:
        rounds = tuple(each.seen(Sight(SEATS, SEATS)) for each in self.rounds)
        return MatchView(seat, self.options, rounds, resigned)
