"""Following every card on the table, seen or not, from the moment it was played."""

from dataclasses import dataclass
from typing import NamedTuple

from numbertable.engine.protocols import Seat

from ..rules import ROWS, SEATS, Declared, Event, Played, Rank, Slot, Swapped, faces_in, witnesses
from ..view import CyclicView
from .nearness import BLANK

MOST_TAKEN = 4  # Counted no further, or in a very long game no card would seem worth taking.
# How much a rival's choice multiplies the odds that a card fits a place of their row.
FETCHED = 100.0  # Swapped in, by one who knew what it was.
MOVED = 8.0  # Swapped in from another place in the same row.
KEPT = 3.0  # Left where a swap had put it, while its owner swapped something else.
DROPPED = 0.015  # Swapped out.


@dataclass(slots=True)
class Tracked:
    """One card, as the viewer knows it."""

    number: int  # Cards are numbered in the order in which they were played.
    origin: Slot  # Where it was played.
    played_after: int  # How many cards its player had played before it.
    seen_by: set[Seat]
    rank: Rank = BLANK
    seen_at: int = 0  # The turn at which the viewer last saw it,
    seen_in: Slot | None = None  # where it lay then,
    moved_unseen: int = 0  # and how often it has moved since.
    taken: int = 0  # How often the viewer has swapped it.


class Choice(NamedTuple):
    """What a player did with a card in one place of their own row."""

    factor: float
    place: int
    turn: int


class Trail:
    """What a view's events add up to, in one pass over them."""

    def __init__(self, view: CyclicView) -> None:
        self.seat = view.layout.seat
        self.turn = 0
        self.cards: list[Tracked] = []
        self.at: dict[Slot, Tracked] = {}
        self.swapped: list[tuple[Slot, Slot]] = []
        # For each rival, by card number: their latest choice about that card.
        self.choices: list[dict[int, Choice]] = [{} for _ in SEATS]
        self.disturbed: set[Seat] = set()  # Whose rows others have changed since their last swap.
        for event in view.events:
            if isinstance(event, Played):
                self._play(event)
            elif isinstance(event, Swapped):
                self._swap(event)
            elif isinstance(event, Declared):
                self._show(event, *ROWS[event.seat])

    def _play(self, event: Played) -> None:
        self.turn += 1
        before = len(self.at.keys() & ROWS[event.seat])
        self.at[event.slot] = Tracked(len(self.cards), event.slot, before, seen_by=set())
        self.cards.append(self.at[event.slot])
        self._show(event, event.slot)

    def _swap(self, event: Swapped) -> None:
        self.turn += 1
        self.swapped.append(event.slots)
        first, second = event.slots
        self.at[first], self.at[second] = self.at[second], self.at[first]
        self.disturbed = (self.disturbed | {first.seat, second.seat}) - {event.seat}
        if event.seat == self.seat:
            for card in self.at[first], self.at[second]:
                card.taken = min(card.taken + 1, MOST_TAKEN)
        else:
            self._note_choices(event.seat, first, second)
        self._show(event, first, second)

    def _show(self, event: Event, *slots: Slot) -> None:
        faces, seats = faces_in(event), witnesses(event)
        for slot in slots:
            card = self.at[slot]
            card.seen_by.update(seats)
            card.moved_unseen += 1
            if slot in faces:
                card.rank, card.moved_unseen = faces[slot].rank, 0
                card.seen_at, card.seen_in = self.turn, slot

    def _note_choices(self, rival: Seat, first: Slot, second: Slot) -> None:
        choices = self.choices[rival]
        for slot in ROWS[rival]:
            card = self.at.get(slot)
            if card and slot not in (first, second) and card.origin != slot:
                earlier = choices.get(card.number)
                if not earlier or earlier.place != slot.place:
                    choices[card.number] = Choice(KEPT, slot.place, self.turn)
        for slot, source in (first, second), (second, first):
            card = self.at[slot]
            if source.seat == slot.seat == rival:
                choices[card.number] = Choice(MOVED, slot.place, self.turn)
            elif source.seat == rival:
                choices[card.number] = Choice(DROPPED, source.place, self.turn)
            elif slot.seat == rival and rival in card.seen_by:
                choices[card.number] = Choice(FETCHED, slot.place, self.turn)
