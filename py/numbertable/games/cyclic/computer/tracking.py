"""Following every card on the table, seen or not, from the moment it was played."""

from dataclasses import dataclass, field
from enum import Enum, auto

from numbertable.engine.protocols import Seat

from ..rules import ROWS, SEATS, Card, Declared, Played, Rank, Slot, Swapped
from ..view import CyclicView
from .nearness import BLANK

MOST_TAKEN = 4  # Counted no further, or in a very long game no card would seem worth taking.


@dataclass(slots=True)
class Tracked:
    """One card, as the viewer knows it."""

    number: int  # Cards are numbered in the order in which they were played.
    origin: Slot  # Where it was played.
    played_after: int  # How many cards its player had played before it.
    rank: Rank = BLANK
    seen_by: set[Seat] = field(default_factory=set)
    seen_at: int = 0  # The turn at which the viewer last saw it,
    seen_in: Slot | None = None  # where it lay then,
    moved_unseen: int = 0  # and how often it has moved since.
    taken: int = 0  # How often the viewer has swapped it.


class Verdict(Enum):
    FETCHED = auto()  # Swapped in, by one who knew what it was.
    MOVED = auto()  # Swapped in from another place in the same row.
    KEPT = auto()  # Left where a swap had put it, while its owner swapped something else.
    DROPPED = auto()  # Swapped out.


@dataclass(frozen=True, slots=True)
class Choice:
    """What a player did with a card in one place of their own row."""

    verdict: Verdict
    place: int
    turn: int


class Trail:
    """What a view's events add up to, in one pass over them."""

    def __init__(self, view: CyclicView) -> None:
        self.seat = view.layout.seat
        self.turn = 0
        self.cards: list[Tracked] = []
        self.at: dict[Slot, Tracked] = {}
        # For each rival, by card number: their latest choice about that card.
        self.choices: list[dict[int, Choice]] = [{} for _ in SEATS]
        self.disturbed: set[Seat] = set()  # Whose rows others have changed since their last swap.
        for event in view.events:
            match event:
                case Swapped():
                    self._swap(event)
                case Played(seat, slot, card):
                    self.turn += 1
                    before = sum(own in self.at for own in ROWS[seat])
                    self.at[slot] = Tracked(len(self.cards), slot, before)
                    self.cards.append(self.at[slot])
                    self._show(slot, card, seat)
                case Declared(seat, cards):
                    for slot, card in zip(ROWS[seat], cards, strict=True):
                        self._show(slot, card, *SEATS)

    def row(self, seat: Seat) -> list[Rank]:
        return [self.at[slot].rank if slot in self.at else BLANK for slot in ROWS[seat]]

    def _swap(self, event: Swapped) -> None:
        self.turn += 1
        first, second = event.slots
        self.at[first], self.at[second] = self.at[second], self.at[first]
        self.disturbed = (self.disturbed | {first.seat, second.seat}) - {event.seat}
        if event.seat == self.seat:
            for tracked in self.at[first], self.at[second]:
                tracked.taken = min(tracked.taken + 1, MOST_TAKEN)
        else:
            self._note_choices(event.seat, first, second)
        for slot, card in zip(event.slots, event.cards or (None, None), strict=True):
            self._show(slot, card, event.seat, first.seat, second.seat)

    def _note_choices(self, rival: Seat, first: Slot, second: Slot) -> None:
        choices = self.choices[rival]
        for slot in ROWS[rival]:
            card = self.at.get(slot)
            if card and slot not in (first, second) and card.origin != slot:
                earlier = choices.get(card.number)
                if not earlier or earlier.place != slot.place:
                    choices[card.number] = Choice(Verdict.KEPT, slot.place, self.turn)
        for slot, source in (first, second), (second, first):
            card = self.at[slot]
            if source.seat == slot.seat == rival:
                choices[card.number] = Choice(Verdict.MOVED, slot.place, self.turn)
            elif source.seat == rival:
                choices[card.number] = Choice(Verdict.DROPPED, source.place, self.turn)
            elif slot.seat == rival and rival in card.seen_by:
                choices[card.number] = Choice(Verdict.FETCHED, slot.place, self.turn)

    def _show(self, slot: Slot, card: Card | None, *seats: Seat) -> None:
        tracked = self.at[slot]
        tracked.seen_by.update(seats)
        if card:
            tracked.rank, tracked.moved_unseen = card.rank, 0
            tracked.seen_at, tracked.seen_in = self.turn, slot
        else:
            tracked.moved_unseen += 1
