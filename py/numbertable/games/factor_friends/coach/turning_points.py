"""A round's turning points, each with a plain reason that is true with both hands open."""

from collections.abc import Iterator
from functools import partial

from numbertable.engine.coaching import Tone, TurningPoint
from numbertable.words import Phrase

from ..notation import named
from ..rules import PASS, Hand, Pick, Place, Turn
from ..state import Round
from .judging import Note, Verdict

_TITLES = {
    Tone.BAD: "factor-friends.chart.mistake",
    Tone.LUCK: "factor-friends.chart.bad-luck",
    Tone.GOOD: "factor-friends.chart.good",
}


def slip(move: int, note: Note, before: Round, end: Round, *, decided: bool) -> TurningPoint | None:
    """`decided` is whether the round never turned again. Only then is bad luck worth telling."""
    lost = end.board.over and end.board.leader != note.seat
    if isinstance(note.move, Pick) and note.phrase:
        title = Phrase("factor-friends.chart.weak-hand")
        return TurningPoint(move, note.seat, Tone.BAD, 2 + lost, title, note.phrase, note.better)
    if not note.threw_win or isinstance(note.move, Pick) or isinstance(note.better, Pick | None):
        return None
    if note.verdict is Verdict.MISTAKE:
        why = next(_why_better(note, before, note.move, note.better, end))
        return _point(move, note, Tone.BAD, 4 + 4 * decided, why)
    why = note.remark("factor-friends.why.unlucky", better=named(note.better))
    return _point(move, note, Tone.LUCK, 5, why) if decided else None


def find(move: int, note: Note, winning: int, legal: int) -> TurningPoint:
    """A winner's move where few would have done."""
    why = note.remark("factor-friends.why.found", count=winning, total=legal)
    return _point(move, note, Tone.GOOD, 7 - 4 * winning / legal, why)


def closing(move: int, note: Note, before: Round) -> TurningPoint | None:
    """A card that took the other's last room, for a round with nothing else to tell."""
    rounds = before, before.play(note.move)
    had, has = (each.board.placements(each.hand(1 - note.seat)) for each in rounds)
    why = note.remark("factor-friends.why.closed")
    return _point(move, note, Tone.GOOD, 1, why) if had and not has else None


def _point(move: int, note: Note, tone: Tone, weight: float, why: Phrase) -> TurningPoint:
    better = None if tone is Tone.GOOD else note.better
    title = Phrase(_TITLES[tone])
    return TurningPoint(move, note.seat, tone, weight, title, why, better, shown_before=True)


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
