"""A look back over a game of Cyclic: how near each row came, and the chances missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from numbertable.engine.coaching import Review, TurningPoint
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
    Swapped,
    digits,
    faces_in,
    seen_by,
)
from ..state import Position

_UNDECLARED = Phrase("cyclic.chart.undeclared")
_AGAINST_SEEN = Phrase("cyclic.chart.against-seen")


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


def review(positions: Sequence[Position], moves: Sequence[Move]) -> Steps[Review]:
    notes = []
    for index, note in enumerate(_notes(positions, moves)):
        notes.append(note)
        if index % 32 == 0:
            yield index / len(moves)
    yield 1.0
    lanes = [[1 - note.distances[seat] / len(PLACES) for note in notes] for seat in SEATS]
    points = [
        TurningPoint(
            move, note.seat, _UNDECLARED if note.undeclared else _AGAINST_SEEN, note.undeclared
        )
        for move, note in enumerate(notes, 1)
        if note.undeclared or note.against_seen
    ]
    return Review(notes, lanes, points)


def _notes(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[Note]:
    cards: dict[Slot, Card] = {}
    seen = [set(hand) for hand in positions[0].hands]
    distances = (len(PLACES),) * len(SEATS)
    for position, move, event in zip(positions, moves, positions[-1].events, strict=False):
        seat, before = event.seat, distances
        name, number = seat_name("cyclic", seat), digits(nearest(row_of(seat, cards)))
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
        yield Note(move, seat, distances, undeclared, against is not None, phrase)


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
