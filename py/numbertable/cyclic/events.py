"""What happened at the table: one event a move, and the part of it that a seat saw."""

from collections.abc import Iterable
from dataclasses import dataclass

from numbertable.cyclic.cards import ROWS, Card, Slot
from numbertable.game import Seat


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    slot: Slot
    card: Card | None


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: Seat
    slots: tuple[Slot, Slot]
    cards: tuple[Card, Card] | None  # As they lay in those slots just after the swap.


@dataclass(frozen=True, slots=True)
class Declared:
    seat: Seat
    cards: tuple[Card, ...]
    right: bool


@dataclass(frozen=True, slots=True)
class Ended:
    seat: Seat


Event = Played | Swapped | Declared | Ended


def seen_by(seat: Seat | None, event: Event) -> Event:
    """Everyone sees which slots were used. Only some see the cards."""
    match event:
        case Played(player, slot, card):
            return Played(player, slot, card if seat == player else None)
        case Swapped(swapper, (first, second), cards):
            looks = seat in (swapper, first.seat, second.seat)
            return Swapped(swapper, (first, second), cards if looks else None)
        case Declared() | Ended():
            return event


def follow(events: Iterable[Event]) -> dict[Slot, Card]:
    """Where the cards seen in some events lie now, for one who forgets nothing."""
    known: dict[Slot, Card] = {}
    for event in events:
        match event:
            case Played(_, slot, card) if card:
                known[slot] = card
            case Swapped(_, (first, second), cards):
                carried = known.pop(second, None), known.pop(first, None)
                now = zip((first, second), cards or carried, strict=True)
                known.update((slot, card) for slot, card in now if card)
            case Declared(seat, row):
                known.update(zip(ROWS[seat], row, strict=True))
    return known
