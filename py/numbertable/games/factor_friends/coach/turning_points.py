"""A round's turning points, each with a plain reason that is true with both hands open."""

from collections.abc import Iterator, Sequence

from numbertable.engine.coaching import Tone, TurningPoint
from numbertable.words import Phrase, seat_name

from ..notation import named
from ..rules import PASS, Hand, Pick, Place, Turn
from ..state import Round
from ..view import MatchView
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
        why = next(_why_better(before, note.move, note.better, end.board.placed(1 - note.seat)))
        return _point(move, note, Tone.BAD, 4 + 4 * decided, why)
    why = Phrase("factor-friends.why.unlucky", better=named(note.better), **_facts(note))
    return _point(move, note, Tone.LUCK, 5, why) if decided else None


def find(move: int, note: Note, winning: int, legal: int) -> TurningPoint:
    """A winner's move where few would have done."""
    why = Phrase("factor-friends.why.found", count=winning, total=legal, **_facts(note))
    return _point(move, note, Tone.GOOD, 7 - 4 * winning / legal, why)


def closing(move: int, note: Note, before: Round) -> TurningPoint | None:
    """A card that took the other's last room, for a round with nothing else to tell."""
    rounds = before, before.play(note.move)
    had, has = (each.board.placements(each.hand(1 - note.seat)) for each in rounds)
    why = Phrase("factor-friends.why.closed", **_facts(note))
    return _point(move, note, Tone.GOOD, 1, why) if had and not has else None


def _facts(note: Note) -> dict[str, object]:
    player, other = (seat_name(MatchView.game, seat) for seat in (note.seat, 1 - note.seat))
    return {"player": player, "other": other, "move": named(note.move)}


def _point(move: int, note: Note, tone: Tone, weight: float, why: Phrase) -> TurningPoint:
    better = None if tone is Tone.GOOD else note.better
    title = Phrase(_TITLES[tone])
    return TurningPoint(move, note.seat, tone, weight, title, why, better, shown_before=True)


def _why_better(round_: Round, played: Turn, better: Turn, placed: Hand) -> Iterator[Phrase]:
    """Every reason that holds, the plainest first. `placed` is all that the other laid."""
    board, seat = round_.board, round_.board.to_move
    mine, theirs = round_.hand(seat), round_.hand(1 - seat)
    player, other = (seat_name(MatchView.game, each) for each in (seat, 1 - seat))
    facts = {"player": player, "other": other, "move": named(played), "better": named(better)}

    def room(turn: Turn, hand: Sequence[int]) -> int:
        after = board.play(turn)
        return len(after.placements(after.left_of(hand)))

    if not isinstance(better, Place):
        ends = board.play(PASS).over
        yield Phrase(
            "factor-friends.why.pass-wins" if ends else "factor-friends.why.forced", **facts
        )
        return
    if played == PASS:
        yield Phrase("factor-friends.why.passed", **facts)
    tight, loose = room(better, theirs), room(played, theirs)
    if tight == 0 < loose:
        yield Phrase("factor-friends.why.shut-out", **facts)
    if better.number in theirs and better.number in placed:
        yield Phrase("factor-friends.why.first", card=better.number, **facts)
    if tight < loose:
        yield Phrase("factor-friends.why.squeezes", count=tight, instead=loose, **facts)
    if (kept := room(better, mine)) > (left := room(played, mine)):
        yield Phrase("factor-friends.why.keeps", count=kept, instead=left, **facts)
    yield Phrase("factor-friends.why.forced", **facts)
