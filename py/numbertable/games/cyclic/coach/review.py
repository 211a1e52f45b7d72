"""A look back over a game of Cyclic: how near each row came, and the chances missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from numbertable.engine.coaching import Review, Tone, TurningPoint, foremost
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Steps
from numbertable.words import Phrase, seat_name

from ..computer.nearness import distance, nearest, row_of
from ..rules import (
    PLACES,
    ROWS,
    SEATS,
    Card,
    Declared,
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
    "cyclic.review.undeclared": (Tone.BAD, 9, "cyclic.chart.undeclared"),
    "cyclic.review.broke": (Tone.GOOD, 8, "cyclic.chart.block"),
    "cyclic.review.gift": (Tone.BAD, 8, "cyclic.chart.gift"),
    "cyclic.review.missed": (Tone.BAD, 7, "cyclic.chart.missed"),
    "cyclic.review.blocked": (Tone.GOOD, 4, "cyclic.chart.block"),
    "cyclic.review.wrong": (Tone.BAD, 3, "cyclic.chart.wrong"),
    "cyclic.review.against-seen": (Tone.BAD, 2, "cyclic.chart.against-seen"),
    "cyclic.review.gave-up": (Tone.BAD, 2, "cyclic.chart.against-seen"),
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


def review(positions: Sequence[Position], moves: Sequence[Move], whole: bool) -> Steps[Review]:
    notes, points = [], []
    for index, (note, point) in enumerate(_notes(positions, moves)):
        notes.append(note)
        points += [point] if point else []
        if index % 32 == 0:
            yield index / len(moves)
    yield 1.0
    lanes = [[1 - note.distances[seat] / len(PLACES) for note in notes] for seat in SEATS]
    if (winner := positions[-1].winner) is not None:
        last = _winning_move(notes, winner, positions[-1])
        points = [point for point in points if point.move != last.move] + [last]
    points = foremost(points)
    told = {point.move for point in points}
    notes = [replace(note, turning_point=move in told) for move, note in enumerate(notes, 1)]
    return Review(notes, lanes, points)


def _winning_move(notes: Sequence[Note], winner: Seat, end: Position) -> TurningPoint:
    """The move since which the winner's row has been right, whoever made it."""
    index = 1 + max(index for index, note in enumerate(notes) if note.distances[winner])
    seat, declared = notes[index].seat, list(end.events)[-1]
    assert isinstance(declared, Declared)
    facts = {"player": seat_name("cyclic", seat), "rival": seat_name("cyclic", winner)}
    if seat != winner:
        why = Phrase("cyclic.review.gift", **facts)
        return TurningPoint(index + 1, seat, Tone.BAD, _WINNING, Phrase("cyclic.chart.gift"), why)
    number = digits(tuple(card.rank for card in declared.cards))
    why = Phrase("cyclic.review.completed", number=number, **facts)
    return TurningPoint(index + 1, seat, Tone.GOOD, _WINNING, Phrase("cyclic.chart.winning"), why)


def _known_win(position: Position, cards: dict[Slot, Card], seen: set[Card]) -> Swap | None:
    """A swap of cards that the mover had seen, which would have made their row right."""
    seat = position.layout.seat
    row = row_of(seat, cards)
    if position.layout.stage is Stage.MOVED or not 0 < distance(row) <= 2:
        return None
    for swap in position.legal_moves():
        if isinstance(swap, Swap) and seat in (swap.first.seat, swap.second.seat):
            one, other = cards[swap.first], cards[swap.second]
            after = cards | {swap.first: other, swap.second: one}
            if {one, other} <= seen and distance(row_of(seat, after)) == 0:
                return swap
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
    distances = (len(PLACES),) * len(SEATS)
    steps = zip(positions, moves, positions[-1].events, strict=False)
    for count, (position, move, event) in enumerate(steps, 1):
        seat, before = event.seat, distances
        name, number = seat_name("cyclic", seat), digits(nearest(row_of(seat, cards)))
        chance = None if isinstance(event, Declared) else _known_win(position, cards, seen[seat])
        cards |= faces_in(event)
        distances = tuple(distance(row_of(each, cards)) for each in SEATS)
        won = isinstance(event, Declared) and event.right
        undeclared = position.layout.may_declare and before[seat] == 0 and not won
        against = phrase = None
        match event:
            case Swapped():
                against = _against_seen(event, cards, seen[seat], before[seat])
                phrase = against or _effect_on_others(seat, before, distances)
            case Declared(right=True):
                phrase = Phrase("cyclic.review.won", player=name, number=number)
            case Declared():
                phrase = Phrase("cyclic.review.wrong", player=name, count=before[seat])
        if undeclared:
            phrase = Phrase("cyclic.review.undeclared", player=name, number=number)
        for looker in SEATS:
            seen[looker].update(faces_in(seen_by(looker, event)).values())
        missed = None
        if chance and distances[seat]:
            missed = Phrase("cyclic.review.missed", player=name)
        point = _point(
            count, seat, (phrase, missed, _effect_on_others(seat, before, distances)), chance
        )
        yield Note(move, seat, distances, undeclared, against is not None, phrase), point


def _against_seen(
    swap: Swapped, cards: dict[Slot, Card], seen: set[Card], before: int
) -> Phrase | None:
    """Judge a swap by what its maker knew: a card that they had not seen counts as a miss."""
    seat = swap.seat
    known = {slot: cards[slot] for slot in ROWS[seat] if cards.get(slot) in seen}
    after = distance(row_of(seat, known))
    if after <= before:
        return None
    name = seat_name("cyclic", seat)
    for own, other in swap.slots, swap.slots[::-1]:
        if own.seat == seat and own not in known:
            rank = cards[other].rank
            return Phrase("cyclic.review.gave-up", player=name, rank=rank, slot=own.named)
    return Phrase("cyclic.review.against-seen", player=name, before=before, after=after)


def _effect_on_others(seat: Seat, before: Sequence[int], after: Sequence[int]) -> Phrase | None:
    name = seat_name("cyclic", seat)
    rivals = [rival for rival in SEATS if rival != seat]
    for rival in rivals:
        if after[rival] == 0 < before[rival]:
            return Phrase("cyclic.review.gift", player=name, rival=seat_name("cyclic", rival))
    for rival in rivals:
        if before[rival] <= 1 and after[rival] > before[rival]:
            key = "cyclic.review.blocked" if before[rival] else "cyclic.review.broke"
            return Phrase(key, player=name, rival=seat_name("cyclic", rival))
    return None
