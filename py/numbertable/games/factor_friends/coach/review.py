"""A game gone over with both hands open.

Its story is found first, with a bounded amount of work. The rest, above all who was winning after
the first two turns of each round, can cost ten times as much.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby

from numbertable.engine.coaching import Review, TurningPoint, foremost
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Steps, between

from ..computer.solver import UNLIMITED, OutOfWork, Solver
from ..rules import SEATS, Move, Pick, Turn
from ..state import Match, Round
from . import turning_points
from .judging import Note, Verdict, judge_pick, judge_turn
from .pausable_solver import SteppingSolver

__all__ = ["Note", "Verdict", "review"]

_WORK_FOR_MARGIN = 4_000
_WORK_FOR_STORY = 30_000  # For a round. Judging the move that uses it up comes on top.
_WORK_FOR_FIND = 3_000
_FIRST_TURN_TOLD = 2


def review(matches: Sequence[Match], moves: Sequence[Move], whole: bool) -> Steps[Review]:
    spans = groupby(range(len(moves)), key=lambda index: len(matches[index].rounds))
    rounds = [_RoundReview(matches, moves, list(span)) for _, span in spans]
    stages = [each.tell_story for each in rounds] + [each.fill_in for each in rounds] * whole
    for done, stage in enumerate(stages):
        yield from between(done / len(stages), (done + 1) / len(stages), stage())
    yield 1.0
    points = foremost(point for each in rounds for point in each.points)
    told = {point.move for point in points}
    notes = [
        replace(note, turning_point=index + 1 in told)
        for each in rounds
        for index, note in each.notes.items()
    ]
    lanes = [
        [min(1, (1 + abs(note.margin)) / 4) * (note.leader == seat) for note in notes]
        for seat in SEATS
    ]
    return Review(notes, lanes, points, whole)


class _RoundReview:
    """It goes backwards, since a move that kept the win proves that there was one to keep."""

    def __init__(self, matches: Sequence[Match], moves: Sequence[Move], span: list[int]) -> None:
        self._matches, self._number = matches, len(matches[span[0]].rounds) - 1
        self._end = self._round(span[-1] + 1)
        self._solver = SteppingSolver(self._end.board.options)
        self._turns = {i: move for i in span[::-1] if not isinstance(move := moves[i], Pick)}
        self._winners: dict[int, Turn | None] = {}  # A turn that won, for each that is solved.
        self._leader: Seat | None = None  # Before the earliest of those.
        self.points: list[TurningPoint] = []
        self.notes: dict[int, Note] = {}
        for index in span:
            seat = matches[index].to_move
            assert seat is not None
            note, move = Note(moves[index], seat, self._number), moves[index]
            self.notes[index] = judge_pick(note, move) if isinstance(move, Pick) else note

    def _round(self, moves: int) -> Round:
        return self._matches[moves].rounds[self._number]

    def tell_story(self) -> Steps[None]:
        turned, finds = False, []
        with suppress(OutOfWork):
            for done, index in enumerate(list(self._turns)[:-_FIRST_TURN_TOLD]):
                so_far = done / len(self._turns)
                yield from between(so_far, so_far, self._solve(index, _WORK_FOR_STORY))
                if self.notes[index].threw_win:
                    yield from between(so_far, so_far, self._judge(index))
                    self._tell(index, decided=not turned and self._end.board.over)
                    turned = True
                elif not turned and self._winners[index] and self._end.board.over:
                    finds += yield from between(so_far, so_far, self._find(index))
        self.points += sorted(finds, key=lambda point: point.weight)[-1:]
        for index in self.notes.keys() - self._turns.keys():
            self._tell(index, decided=False)
        if self._end.board.over and not self.points:
            won = (i for i in self._turns if self.notes[i].seat == self._end.board.leader)
            ends = (turning_points.closing(i + 1, self.notes[i], self._round(i)) for i in won)
            self.points += list(filter(None, ends))[-1:]

    def _tell(self, index: int, *, decided: bool) -> None:
        note, before = self.notes[index], self._round(index)
        if point := turning_points.slip(index + 1, note, before, self._end, decided=decided):
            self.points.append(point)

    def fill_in(self) -> Steps[None]:
        for done, index in enumerate(list(self.notes)[::-1]):
            so_far = done / len(self.notes)
            yield from between(so_far, so_far, self._complete(index))
        self._solver = SteppingSolver(self._end.board.options)  # The old one's memory is large.

    def _complete(self, index: int) -> Steps[None]:
        after, solver = self._round(index + 1), self._solver
        if after.picking:
            return
        is_judged = self.notes[index].threw_win or index not in self._turns
        if index not in self._winners:
            yield from self._solve(index, UNLIMITED)
        leader = self.notes[index].leader
        assert leader is not None
        proving = partial(_margin, solver, after, leader)
        margin = yield from solver.in_steps(proving, _WORK_FOR_MARGIN)
        self.notes[index] = replace(self.notes[index], margin=-margin if leader else margin)
        if not is_judged:
            yield from self._judge(index)

    def _solve(self, index: int, limit: int) -> Steps[None]:
        """Raises `OutOfWork` once the round has had `limit` in all."""
        solver, note = self._solver, self.notes[index]
        if (leader := self._leader) is None:
            asking = partial(_leader, solver, self._round(index + 1))
            leader = yield from solver.in_steps(asking, limit - solver.work)
        note = replace(note, leader=leader, margin=-1 if leader else 1)
        if (turn := self._turns.get(index)) is not None:
            winner: Turn | None = turn
            if leader != note.seat:
                seeking = partial(_winning_turn, solver, self._round(index))
                winner = yield from solver.in_steps(seeking, limit - solver.work)
            note = replace(note, threw_win=winner not in (None, turn))
            self._winners[index], self._leader = winner, note.seat if winner else 1 - note.seat
        self.notes[index] = note

    def _judge(self, index: int) -> Steps[None]:
        turn, before, winner = self._turns[index], self._matches[index], self._winners[index]
        judging = judge_turn(self.notes[index], turn, before, winner, self._solver)
        self.notes[index] = yield from judging

    def _find(self, index: int) -> Steps[list[TurningPoint]]:
        """The move as a turning point, if others would have lost and that is soon proved."""
        round_, note = self._round(index), self.notes[index]
        board, hands = round_.board, (round_.hand(note.seat), round_.hand(1 - note.seat))
        legal = board.legal_turns(hands[0])
        with suppress(OutOfWork):
            listing = partial(self._solver.winning_turns, board, *hands)
            winning = yield from self._solver.in_steps(listing, _WORK_FOR_FIND)
            if len(legal) > 2 and 2 * len(winning) <= len(legal):
                return [turning_points.find(index + 1, note, len(winning), len(legal))]
        return []


def _leader(solver: Solver, round_: Round, gift: int = 0) -> Seat:
    """Who wins, if the player to move is given `gift` more cards."""
    mover = round_.board.to_move
    wins = solver.mover_wins(round_.board, round_.hand(mover), round_.hand(1 - mover), gift)
    return mover if wins else 1 - mover


def _margin(solver: Solver, round_: Round, leader: Seat) -> int:
    margin, sign = 1, -1 if leader == round_.board.to_move else 1
    with suppress(OutOfWork):
        while _leader(solver, round_, sign * margin) == leader:
            margin += 1
    return margin


def _winning_turn(solver: Solver, round_: Round) -> Turn | None:
    mover = round_.board.to_move
    return solver.winning_turn(round_.board, round_.hand(mover), round_.hand(1 - mover))
