"""A look back over a game of Cyclic: how near each row came, and the chances missed.

Each remark has the `number` to write over the row that it speaks of, and the `slots` to mark.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from numbertable.engine.coaching import Review, Tone, TurningPoint, foremost
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Progress
from numbertable.words import Phrase, seat_name

from ..computer.nearness import Row, distance, misses, nearest, row_of
from ..rules import (
    PLACES,
    ROTATIONS,
    ROWS,
    SEATS,
    Card,
    Declared,
    Ended,
    Event,
    Move,
    Slot,
    Stage,
    Swap,
    Swapped,
    digits,
    faces_in,
    seen_by,
)
from ..state import Position

# For each remark that makes a turning point: how it reads, how much it matters, and its name.
_POINTS = {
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
_WINNING = 10


@dataclass(frozen=True, slots=True)
class Note:
    move: Move
    seat: Seat
    # After the move, how many slots of each row differ from its nearest rotation, or are empty.
    distances: tuple[int, ...]
    undeclared: bool = False  # The mover could have declared a win instead.
    against_seen: bool = False  # A swap that left fewer of the mover's slots known to be right.
    phrase: Phrase | None = None
    threw_win: bool = False  # Only a game that can be solved could say so.
    turning_point: bool = False


def review(
    positions: Sequence[Position], moves: Sequence[Move], whole: bool, progress: Progress
) -> Review:
    notes, points = [], []
    for index, (note, point) in enumerate(_notes(positions, moves)):
        notes.append(note)
        points += [point] if point else []
        if index % 32 == 0:
            progress(index / len(moves))
    lanes = [[1 - note.distances[seat] / len(PLACES) for note in notes] for seat in SEATS]
    if (winner := positions[-1].winner) is not None:
        last = _winning_move(notes, winner, positions[-1])
        points = [point for point in points if point.move != last.move] + [last]
    points = foremost(points)
    told = {point.move for point in points}
    notes = [replace(note, turning_point=move in told) for move, note in enumerate(notes, 1)]
    return Review(notes, lanes, points)


def _remark(key: str, seat: Seat, row: Row, slots: Iterable[Slot] = (), **facts: object) -> Phrase:
    name, marked = seat_name("cyclic", seat), tuple(slot.named for slot in slots)
    return Phrase(key, player=name, number=digits(nearest(row)), slots=marked, **facts)


def _winning_move(notes: Sequence[Note], winner: Seat, end: Position) -> TurningPoint:
    """The move since which the winner's row has been right, whoever made it."""
    index = 1 + max(index for index, note in enumerate(notes) if note.distances[winner])
    event, row = list(end.events)[index], [end.card_in(slot).rank for slot in ROWS[winner]]
    key, tone, kind = "cyclic.review.completed", Tone.GOOD, "cyclic.chart.winning"
    if event.seat != winner:
        key, tone, kind = "cyclic.review.gift", Tone.BAD, "cyclic.chart.gift"
    why = _remark(key, event.seat, row, faces_in(event), rival=seat_name("cyclic", winner))
    return TurningPoint(index + 1, event.seat, tone, _WINNING, Phrase(kind), why)


def _known_win(
    position: Position, cards: dict[Slot, Card], seen: set[Card]
) -> tuple[Swap, Phrase] | None:
    """A swap of cards that the mover had seen, after which they could have declared a win."""
    seat = position.layout.seat
    if position.layout.stage is not Stage.START or not 0 < distance(row_of(seat, cards)) <= 2:
        return None
    for swap in position.legal_moves():
        if isinstance(swap, Swap) and seat in (swap.first.seat, swap.second.seat):
            one, other = cards[swap.first], cards[swap.second]
            row = row_of(seat, cards | {swap.first: other, swap.second: one})
            if tuple(row) in ROTATIONS and {one, other} <= seen:
                return swap, _remark("cyclic.review.missed", seat, row, (swap.first, swap.second))
    return None


def _point(
    move: int, seat: Seat, remarks: Sequence[Phrase | None], better: Swap | None
) -> TurningPoint | None:
    telling = [remark for remark in remarks if remark and remark.full_key in _POINTS]
    if not telling:
        return None
    why = max(telling, key=lambda remark: _POINTS[remark.full_key][1])
    tone, weight, kind = _POINTS[why.full_key]
    shown = better if why.full_key == "cyclic.review.missed" else None
    return TurningPoint(move, seat, tone, weight, Phrase(kind), why, shown, shown is not None)


def _notes(
    positions: Sequence[Position], moves: Sequence[Move]
) -> Iterator[tuple[Note, TurningPoint | None]]:
    cards: dict[Slot, Card] = {}
    seen = [set(hand) for hand in positions[0].hands]
    rows = [row_of(seat, cards) for seat in SEATS]
    steps = zip(positions, moves, positions[-1].events, strict=False)
    for count, (position, move, event) in enumerate(steps, 1):
        seat, before = event.seat, rows
        chance = None if isinstance(event, Declared) else _known_win(position, cards, seen[seat])
        cards |= faces_in(event)
        rows = [row_of(each, cards) for each in SEATS]
        distances = tuple(map(distance, rows))
        could_win = position.layout.may_declare and distance(before[seat]) == 0
        against = effect = None
        if isinstance(event, Swapped):
            against = _against_seen(event, cards, seen[seat], before[seat])
            effect = _effect_on_others(event, before, rows)
        loss = against if rows[seat] != before[seat] else None  # Else the same rank came back.
        phrase = _on_declaring(event, before[seat], rows[seat], could_win) or loss or effect
        for looker in SEATS:
            seen[looker].update(faces_in(seen_by(looker, event)).values())
        better, missed = chance if chance and distances[seat] else (None, None)
        undeclared = could_win and not isinstance(event, Declared)
        note = Note(move, seat, distances, undeclared, against is not None, phrase)
        yield note, _point(count, seat, (phrase, missed, effect), better)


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


def _against_seen(
    swap: Swapped, cards: dict[Slot, Card], seen: set[Card], before: Row
) -> Phrase | None:
    """Judge a swap by what its maker knew: a card that they had not seen counts as a miss."""
    seat, goal = swap.seat, nearest(before)
    after = row_of(seat, {slot: card for slot, card in cards.items() if card in seen})
    if distance(after) <= distance(before):
        return None
    slot = next(s for s in swap.slots if s.seat == seat and before[s.place] == goal[s.place])
    key = "cyclic.review.against-seen" if cards[slot] in seen else "cyclic.review.gave-up"
    return _remark(key, seat, before, swap.slots, rank=goal[slot.place], slot=slot.named)


def _effect_on_others(swap: Swapped, before: Sequence[Row], after: Sequence[Row]) -> Phrase | None:
    def remark(key: str, rival: Seat, row: Row) -> Phrase:
        return _remark(key, swap.seat, row, swap.slots, rival=seat_name("cyclic", rival))

    rivals = [slot.seat for slot in swap.slots if slot.seat != swap.seat]
    for rival in rivals:
        if distance(after[rival]) == 0 < distance(before[rival]):
            return remark("cyclic.review.gift", rival, after[rival])
    for rival in rivals:
        if distance(after[rival]) > (was := distance(before[rival])) <= 1:
            key = "cyclic.review.blocked" if was else "cyclic.review.broke"
            return remark(key, rival, before[rival])
    return None
