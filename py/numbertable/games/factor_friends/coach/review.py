"""A game gone over with both hands open.

Its story is found first, with a bounded amount of work. The rest, above all who was winning after
the first two turns of each round, can cost ten times as much.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from numbertable.engine.coaching import Review, TurningPoint
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Progress

from ..computer.search import OpenSearch
from ..computer.solver import OutOfWork, Solver
from ..rules import SEATS, Move, Pick, Turn
from ..state import Match, Round
from . import turning_points
from .judging import Note, judge_pick, judge_turn

_WORK_FOR_MARGIN = 4_000
_WORK_FOR_STORY = 30_000  # For a round. Judging the move that uses it up comes on top.
_WORK_FOR_FIND = 3_000
_FIRST_TURN_TOLD = 2


def review(
    matches: Sequence[Match], moves: Sequence[Move], whole: bool, progress: Progress
) -> Review:
    spans = groupby(range(len(moves)), key=lambda index: len(matches[index].rounds))
    rounds = [_RoundReview(matches, moves, list(span)) for _, span in spans]
    stages = [each.tell_story for each in rounds] + [each.fill_in for each in rounds] * whole
    for done, stage in enumerate(stages):
        for part in stage():
            progress((done + part) / len(stages))
    notes = [note for each in rounds for note in each.notes.values()]
    lanes = [
        [min(1, (1 + abs(note.margin)) / 4) * (note.leader == seat) for note in notes]
        for seat in SEATS
    ]
    return Review(notes, lanes, [point for each in rounds for point in each.points], whole)


class _RoundReview:
    """It goes backwards, since a move that kept the win proves that there was one to keep.

    Its two stages, `tell_story` and `fill_in`, yield the fraction done before each move.
    """

    def __init__(self, matches: Sequence[Match], moves: Sequence[Move], span: list[int]) -> None:
        self._matches, self._number = matches, len(matches[span[0]].rounds) - 1
        self._end = self._round(span[-1] + 1)
        self._solver = Solver(self._end.board.options)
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

    def _search(self, moves: int) -> OpenSearch:
        round_ = self._round(moves)
        return OpenSearch(self._solver, round_.board, round_.picked)

    def tell_story(self) -> Iterator[float]:
        turned, finds = False, []
        with suppress(OutOfWork):
            for done, index in enumerate(list(self._turns)[:-_FIRST_TURN_TOLD]):
                yield done / len(self._turns)
                with self._solver.allowed(_WORK_FOR_STORY - self._solver.work):
                    self._solve(index)
                if self.notes[index].threw_win:
                    self._judge(index)
                    self._tell(index, decided=not turned and self._end.board.over)
                    turned = True
                elif not turned and self._winners[index] and self._end.board.over:
                    finds += self._find(index)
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

    def fill_in(self) -> Iterator[float]:
        for done, index in enumerate(list(self.notes)[::-1]):
            yield done / len(self.notes)
            if self._round(index + 1).picking:
                continue
            is_judged = self.notes[index].threw_win or index not in self._turns
            if index not in self._winners:
                self._solve(index)
            self._widen_margin(index)
            if not is_judged:
                self._judge(index)
        self._solver = Solver(self._end.board.options)  # The old one's memory is large.

    def _solve(self, index: int) -> None:
        leader = self._search(index + 1).winner() if self._leader is None else self._leader
        note = replace(self.notes[index], leader=leader, margin=-1 if leader else 1)
        if (turn := self._turns.get(index)) is not None:
            winner = turn if leader == note.seat else self._search(index).winning_turn()
            note = replace(note, threw_win=winner not in (None, turn))
            self._winners[index], self._leader = winner, note.seat if winner else 1 - note.seat
        self.notes[index] = note

    def _widen_margin(self, index: int) -> None:
        """Give the loser more and more cards, until they win."""
        note, after, cards = self.notes[index], self._search(index + 1), 1
        sign = -1 if note.leader == after.board.to_move else 1
        with suppress(OutOfWork), self._solver.allowed(_WORK_FOR_MARGIN):
            while after.winner(gift=sign * cards) == note.leader:
                cards += 1
        self.notes[index] = replace(note, margin=note.margin * cards)

    def _judge(self, index: int) -> None:
        turn, before, winner = self._turns[index], self._matches[index], self._winners[index]
        self.notes[index] = judge_turn(self.notes[index], turn, before, winner, self._solver)

    def _find(self, index: int) -> list[TurningPoint]:
        """The move as a turning point, if others would have lost and that is soon proved."""
        legal = len(self._matches[index].legal_moves())
        with suppress(OutOfWork), self._solver.allowed(_WORK_FOR_FIND):
            winning = len(self._search(index).winning_turns())
            if legal > 2 and 2 * winning <= legal:
                return [turning_points.find(index + 1, self.notes[index], winning, legal)]
        return []
