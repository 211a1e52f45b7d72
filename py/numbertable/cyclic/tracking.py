"""Following every card on the table, seen or not, from the moment it was played."""

from dataclasses import dataclass, field

from numbertable.cyclic.cards import ROWS, SEATS, Card, Rank, Slot
from numbertable.cyclic.events import Declared, Played, Swapped
from numbertable.cyclic.rows import BLANK
from numbertable.cyclic.view import CyclicView
from numbertable.game import Seat


@dataclass(slots=True)
class Tracked:
    """One card, as the viewer knows it."""

    number: int  # Cards are numbered in the order in which they were played.
    player: Seat
    played_in: int  # The place, in its player's row.
    played_after: int  # How many cards its player had played before it.
    rank: Rank = BLANK
    seen_by: set[Seat] = field(default_factory=set)
    seen_at: int = 0  # The turn at which the viewer last saw it,
    seen_in: Slot | None = None  # where it lay then,
    moved_unseen: int = 0  # and how often it has moved since.
    taken: int = 0  # How often the viewer has swapped it.


@dataclass(frozen=True, slots=True)
class Choice:
    """A player moved a card into a place of their own row, or out of it."""

    place: int
    wanted: bool
    turn: int


class Trail:
    """What a view's events add up to, in one pass over them."""

    def __init__(self, view: CyclicView) -> None:
        self.seat = view.layout.seat
        self.turn = 0
        self.cards: list[Tracked] = []
        self.at: dict[Slot, Tracked] = {}
        # For each seat, by card number: its latest choice about a card that it had seen.
        self.choices: list[dict[int, Choice]] = [{} for _ in SEATS]
        for event in view.events:
            match event:
                case Swapped():
                    self._swap(event)
                case Played(seat, slot, card):
                    self.turn += 1
                    before = sum(own in self.at for own in ROWS[seat])
                    self.at[slot] = Tracked(len(self.cards), seat, slot.place, before)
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
        choices = self.choices[event.seat]
        for slot, source in (first, second), (second, first):
            tracked = self.at[slot]
            tracked.taken += event.seat == self.seat
            if source.seat == event.seat:
                choices[tracked.number] = Choice(source.place, False, self.turn)
            elif slot.seat == event.seat and event.seat in tracked.seen_by:
                choices[tracked.number] = Choice(slot.place, True, self.turn)
        for slot, card in zip(event.slots, event.cards or (None, None), strict=True):
            self._show(slot, card, event.seat, first.seat, second.seat)

    def _show(self, slot: Slot, card: Card | None, *seats: Seat) -> None:
        tracked = self.at[slot]
        tracked.seen_by.update(seats)
        if card:
            tracked.rank, tracked.moved_unseen = card.rank, 0
            tracked.seen_at, tracked.seen_in = self.turn, slot
        else:
            tracked.moved_unseen += 1
