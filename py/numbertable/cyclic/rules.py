"""A game of Cyclic, with every card. `layout.py` has what a turn allows."""

from dataclasses import dataclass, field

from numbertable.cyclic.cards import PLACES, ROWS, SEATS, SLOTS, Card, Hand, Slot, wins
from numbertable.cyclic.events import Declared, Ended, Event, Played, Swapped, seen_by
from numbertable.cyclic.layout import Layout
from numbertable.cyclic.moves import Declare, End, Move, Play, Swap
from numbertable.cyclic.view import CyclicView
from numbertable.errors import IllegalMove
from numbertable.game import Seat
from numbertable.history import History
from numbertable.words import Phrase


def _index(slot: Slot) -> int:
    return slot.seat * len(PLACES) + slot.place


@dataclass(frozen=True, slots=True)
class Position:
    layout: Layout
    hands: tuple[Hand, ...]
    cards: tuple[Card | None, ...] = (None,) * len(SLOTS)
    events: History[Event] = field(default_factory=History)

    @property
    def to_move(self) -> Seat | None:
        return self.layout.to_move

    @property
    def winner(self) -> Seat | None:
        return self.layout.winner

    def card_in(self, slot: Slot) -> Card:
        card = self.cards[_index(slot)]
        assert card, f"{slot} is empty"
        return card

    def legal_moves(self) -> tuple[Move, ...]:
        return self.layout.legal_moves(self.hands[self.layout.seat])

    def play(self, move: Move) -> "Position":
        if objection := self.layout.objection(move):
            raise IllegalMove(objection)
        seat, hands, cards, won = self.layout.seat, list(self.hands), list(self.cards), False
        event: Event
        match move:
            case Play(card, place):
                if card not in hands[seat]:
                    raise IllegalMove(Phrase("illegal.not-in-hand", card=str(card)))
                hands[seat] = tuple(held for held in hands[seat] if held != card)
                cards[_index(Slot(seat, place))] = card
                event = Played(seat, Slot(seat, place), card)
            case Swap(first, second):
                crossed = self.card_in(second), self.card_in(first)
                cards[_index(first)], cards[_index(second)] = crossed
                event = Swapped(seat, (first, second), crossed)
            case Declare():
                row = tuple(map(self.card_in, ROWS[seat]))
                won = wins(row)
                event = Declared(seat, row, won)
            case End():
                event = Ended(seat)
        layout = self.layout.after(move, won=won)
        return Position(layout, tuple(hands), tuple(cards), self.events.then(event))

    def view(self, seat: Seat | None) -> CyclicView:
        if self.to_move is None:
            return CyclicView(seat, self.layout, self.hands, tuple(self.events))
        hands = tuple(self.hands[s] if s == seat else None for s in SEATS)
        events = tuple(seen_by(seat, event) for event in self.events)
        return CyclicView(seat, self.layout, hands, events)

    def open_view(self) -> CyclicView:
        return CyclicView(None, self.layout, self.hands, tuple(self.events))
