"""A look back over a game of Cyclic: how near each row came, and the chances missed.

Each remark has the `number` to write over the row that it speaks of, and the `slots` to mark.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from numbertable.engine import coaching
from numbertable.engine.coaching import Review, Tone, TurningPoint
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Progress
from numbertable.words import Phrase, seat_name

from ..computer.nearness import BLANK, Row, distance, misses, nearest
from ..rules import (
    DECK,
    DECLARE,
    PLACES,
    SEATS,
    Card,
    Declared,
    Ended,
    Event,
    Move,
    Slot,
    Swap,
    Swapped,
    digits,
    faces_in,
    witnesses,
)
from ..state import Position

_MOST = 10
# For each remark that makes a turning point: how it reads, how much it matters, and its name.
_POINTS = {
    "cyclic.review.completed": (Tone.GOOD, _MOST, "cyclic.chart.winning"),
    "cyclic.review.undeclared": (Tone.BAD, 9, "cyclic.chart.missed"),
    "cyclic.review.spoiled": (Tone.BAD, 9, "cyclic.chart.missed"),
    "cyclic.review.broke": (Tone.GOOD, 8, "cyclic.chart.block"),
    "cyclic.review.gift": (Tone.BAD, 8, "cyclic.chart.gift"),
    "cyclic.review.missed": (Tone.BAD, 7, "cyclic.chart.missed"),
    "cyclic.review.blocked": (Tone.GOOD, 4, "cyclic.chart.block"),
    "cyclic.review.wrong": (Tone.BAD, 3, "cyclic.chart.wrong"),
    "cyclic.review.against-seen": (Tone.BAD, 2, "cyclic.chart.against-seen"),
    "cyclic.review.gave-up": (Tone.BAD, 2, "cyclic.chart.gave-up"),
}
_EVERY_CARD = frozenset(DECK)


@dataclass(frozen=True, slots=True)
class Note(coaching.Note):
    # After the move, how many slots of each row differ from its nearest rotation, or are empty.
    distances: tuple[int, ...]
    undeclared: bool = False  # The mover could have declared a win instead.
    against_seen: bool = False  # A swap that left fewer of the mover's slots known to be right.


def review(
    positions: Sequence[Position], moves: Sequence[Move], whole: bool, progress: Progress
) -> Review:
    notes: list[Note] = []
    told: dict[int, TurningPoint] = {}  # By its move.
    seen = [set(hand) for hand in positions[0].hands]
    steps = zip(pairwise(positions), moves, positions[-1].events, strict=True)
    for count, ((before, after), move, event) in enumerate(steps, 1):
        seat, could_win = event.seat, before.can_win(event.seat)
        was, now = _row(before, seat), _row(after, seat)
        against = effect = None
        if isinstance(event, Swapped):
            against = _against_seen(event, was, _row(after, seat, seen[seat]))
            effect = _effect_on_others(event, before, after)
        loss = against if now != was else None  # Else the same rank came back.
        phrase = _on_declaring(event, was, now, could_win) or loss or effect
        points = [_point(count, seat, p) for p in (phrase, effect) if p and p.full_key in _POINTS]
        if distance(now) and move != DECLARE and (better := _known_win(before, seen[seat])):
            row, slots = _row(before.play(better), seat), (better.first, better.second)
            why = _remark("cyclic.review.missed", seat, row, slots)
            points.append(_point(count, seat, why)._replace(better=better, shown_before=True))
        for witness in witnesses(event):
            seen[witness].update(faces_in(event).values())
        distances = tuple(distance(_row(after, each)) for each in SEATS)
        undeclared = could_win and move != DECLARE
        notes.append(Note(move, seat, distances, undeclared, bool(against), phrase=phrase))
        if points:
            told[count] = max(points, key=lambda point: point.weight)
        if count % 32 == 1:
            progress((count - 1) / len(moves))
    if positions[-1].winner is not None:
        winning = _winning_move(notes, positions[-1])
        told[winning.move] = winning
    lanes = [[1 - note.distances[seat] / len(PLACES) for note in notes] for seat in SEATS]
    return Review(notes, lanes, list(told.values()))


def last_note(position: Position, move: object, seat: Seat) -> Note:
    return Note(move, seat, tuple(distance(_row(position, each)) for each in SEATS))


def _row(position: Position, seat: Seat, seen: Container[Card] = _EVERY_CARD) -> Row:
    return [card.rank if card and card in seen else BLANK for card in position.row(seat)]


def _remark(key: str, seat: Seat, row: Row, slots: Iterable[Slot] = (), **facts: object) -> Phrase:
    name, marked = seat_name("cyclic", seat), tuple(slot.named for slot in slots)
    return Phrase(key, player=name, number=digits(nearest(row)), slots=marked, **facts)


def _point(count: int, seat: Seat, why: Phrase) -> TurningPoint:
    tone, weight, kind = _POINTS[why.full_key]
    return TurningPoint(count, seat, tone, weight, Phrase(kind), why)


def _winning_move(notes: Sequence[Note], end: Position) -> TurningPoint:
    """The move since which the winner's row has been right. Whoever made it, it matters most."""
    winner = end.layout.seat
    index = 1 + max(index for index, note in enumerate(notes) if note.distances[winner])
    event, rival = list(end.events)[index], seat_name("cyclic", winner)
    key = "cyclic.review.completed" if event.seat == winner else "cyclic.review.gift"
    why = _remark(key, event.seat, _row(end, winner), faces_in(event), rival=rival)
    return _point(index + 1, event.seat, why)._replace(weight=_MOST)


def _known_win(position: Position, seen: set[Card]) -> Swap | None:
    """A swap of cards that the mover had seen, after which they could have declared a win."""
    seat = position.layout.seat
    if not 0 < distance(row := _row(position, seat)) <= 2:
        return None
    wrong = {Slot(seat, place) for place in misses(row, nearest(row))}
    for swap in (move for move in position.legal_moves() if isinstance(move, Swap)):
        slots = {swap.first, swap.second}
        known = wrong <= slots and seen.issuperset(map(position.card_in, slots))
        if known and position.play(swap).can_win(seat):
            return swap
    return None


def _on_declaring(event: Event, before: Row, after: Row, could_win: bool) -> Phrase | None:
    """A swap that leaves a winning row whole misses nothing: it can still be declared."""
    match event:
        case Declared(seat, _, True):
            return _remark("cyclic.review.won", seat, before)
        case Declared(seat):
            wrong = [Slot(seat, place) for place in misses(before, nearest(before))]
            return _remark("cyclic.review.wrong", seat, before, wrong, count=len(wrong))
        case Ended(seat) if could_win:
            return _remark("cyclic.review.undeclared", seat, before)
        case Swapped(seat, slots) if could_win and after != before:
            return _remark("cyclic.review.spoiled", seat, before, slots)
    return None


def _against_seen(swap: Swapped, before: Row, after: Row) -> Phrase | None:
    """Judge a swap by what its maker knew: in `after`, a card that they had not seen is blank."""
    if distance(after) <= distance(before):
        return None
    seat, goal = swap.seat, nearest(before)
    slot = next(s for s in swap.slots if s.seat == seat and before[s.place] == goal[s.place])
    key = "cyclic.review.against-seen" if after[slot.place] else "cyclic.review.gave-up"
    return _remark(key, seat, before, swap.slots, rank=goal[slot.place], slot=slot.named)


def _effect_on_others(swap: Swapped, before: Position, after: Position) -> Phrase | None:
    def remark(key: str, rival: Seat, position: Position) -> Phrase:
        row, name = _row(position, rival), seat_name("cyclic", rival)
        return _remark(key, swap.seat, row, swap.slots, rival=name)

    rivals = [slot.seat for slot in swap.slots if slot.seat != swap.seat]
    changes = [(r, distance(_row(before, r)), distance(_row(after, r))) for r in rivals]
    for rival, was, now in changes:
        if now == 0 < was:
            return remark("cyclic.review.gift", rival, after)
    for rival, was, now in changes:
        if now > was <= 1:
            return remark("cyclic.review.blocked" if was else "cyclic.review.broke", rival, before)
    return None
