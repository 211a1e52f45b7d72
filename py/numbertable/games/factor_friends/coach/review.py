"""A game gone over with both hands open.

Its story, which is its turning points with a plain reason for each, is found first, with a bounded
amount of work. The rest, above all who was winning after the first two turns of each round, can
cost ten times as much.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby

from numbertable.engine.coaching import Review, Tone, TurningPoint
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Progress
from numbertable.words import Phrase

from ..computer.search import OpenSearch
from ..computer.solver import OutOfWork, Solver
from ..notation import named
from ..rules import PASS, SEATS, Hand, Move, Pick, Place, Turn
from ..state import Match, Round
from .judging import Note, Verdict, judge_pick, judge_turn

_WORK_FOR_MARGIN = 4_000
_WORK_FOR_STORY = 30_000  # For a round. Judging the move that uses it up comes on top.
_WORK_FOR_FIND = 3_000
_FIRST_TURN_TOLD = 2
_TITLES = {
    Tone.BAD: "factor-friends.chart.mistake",
    Tone.LUCK: "factor-friends.chart.bad-luck",
    Tone.GOOD: "factor-friends.chart.good",
}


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
                    self._tell_slip(index, decided=not turned and self._end.board.over)
                    turned = True
                elif not turned and self._winners[index] and self._end.board.over:
                    finds += self._find(index)
        self.points += sorted(finds, key=lambda point: point.weight)[-1:]
        self._tell_weak_hands()
        if self._end.board.over and not self.points:
            self._tell_closing()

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

    def _point(self, index: int, tone: Tone, weight: float, why: Phrase) -> TurningPoint:
        note, title = self.notes[index], Phrase(_TITLES[tone])
        better = None if tone is Tone.GOOD else note.better
        return TurningPoint(
            index + 1, note.seat, tone, weight, title, why, better, shown_before=True
        )

    def _tell_slip(self, index: int, *, decided: bool) -> None:
        """`decided` is whether the round never turned again. Only then is bad luck told."""
        note = self.notes[index]
        assert isinstance(note.better, Turn)
        if note.verdict is Verdict.MISTAKE:
            reasons = _why_better(
                note, self._round(index), self._turns[index], note.better, self._end
            )
            self.points.append(self._point(index, Tone.BAD, 4 + 4 * decided, next(reasons)))
        elif decided:
            why = note.remark("factor-friends.why.unlucky", better=named(note.better))
            self.points.append(self._point(index, Tone.LUCK, 5, why))

    def _find(self, index: int) -> list[TurningPoint]:
        """The move as a turning point, if others would have lost and that is soon proved."""
        legal = len(self._matches[index].legal_moves())
        with suppress(OutOfWork), self._solver.allowed(_WORK_FOR_FIND):
            winning = len(self._search(index).winning_turns())
            if legal > 2 and 2 * winning <= legal:
                why = self.notes[index].remark(
                    "factor-friends.why.found", count=winning, total=legal
                )
                return [self._point(index, Tone.GOOD, 7 - 4 * winning / legal, why)]
        return []

    def _tell_weak_hands(self) -> None:
        end, title = self._end.board, Phrase("factor-friends.chart.weak-hand")
        for index, note in self.notes.items():
            if index not in self._turns and note.phrase:
                weight = 2 + (end.over and end.leader != note.seat)
                point = self._point(index, Tone.BAD, weight, note.phrase)
                self.points.append(point._replace(kind=title, shown_before=False))

    def _tell_closing(self) -> None:
        """The winner's first card to take the other's last room."""
        for index in sorted(self._turns):
            note, rounds = self.notes[index], (self._round(index), self._round(index + 1))
            had, has = (each.board.placements(each.hand(1 - note.seat)) for each in rounds)
            if note.seat == self._end.board.leader and had and not has:
                why = note.remark("factor-friends.why.closed")
                self.points.append(self._point(index, Tone.GOOD, 1, why))
                return


def _why_better(
    note: Note, before: Round, played: Turn, better: Turn, end: Round
) -> Iterator[Phrase]:
    """Every reason that holds, the plainest first."""
    board, why = before.board, partial(note.remark, better=named(better))
    mine, theirs = before.hand(note.seat), before.hand(1 - note.seat)

    def room(turn: Turn, hand: Hand) -> int:
        after = board.play(turn)
        return len(after.placements(after.left_of(hand)))

    if not isinstance(better, Place):
        yield why(
            "factor-friends.why.pass-wins" if board.pass_ends else "factor-friends.why.forced"
        )
        return
    if played == PASS:
        yield why("factor-friends.why.passed")
    tight, loose = room(better, theirs), room(played, theirs)
    if tight == 0 < loose:
        yield why("factor-friends.why.shut-out")
    if better.number in theirs and better.number in end.board.placed(1 - note.seat):
        yield why("factor-friends.why.first", card=better.number)
    if tight < loose:
        yield why("factor-friends.why.squeezes", count=tight, instead=loose)
    if (kept := room(better, mine)) > (left := room(played, mine)):
        yield why("factor-friends.why.keeps", count=kept, instead=left)
    yield why("factor-friends.why.forced")
