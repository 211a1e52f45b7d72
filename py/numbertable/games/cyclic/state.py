"""A whole game, with every card. No computer player and no drawing may import this."""

from dataclasses import dataclass, field

from numbertable.engine.errors import IllegalMove
from numbertable.engine.history import History
from numbertable.engine.protocols import Seat

from . import rules
from .rules import ROWS, SEATS, SLOTS, Card, Declared, Event, Hand, Layout, Move, Play, Slot
from .view import CyclicView

_INDEX = {slot: index for index, slot in enumerate(SLOTS)}


@dataclass(frozen=True, slots=True)
class Position:
    """The hands, the card in each slot, and all that has happened."""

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
        card = self.cards[_INDEX[slot]]
        assert card, f"{slot} is empty"
        return card

    def row(self, seat: Seat) -> list[Card | None]:
        return [self.cards[_INDEX[slot]] for slot in ROWS[seat]]

    def can_win(self, seat: Seat) -> bool:
        """Whether a seat would win by declaring now."""
        may_declare = seat == self.to_move and self.layout.may_declare
        return may_declare and rules.wins(map(self.card_in, ROWS[seat]))

    def legal_moves(self) -> tuple[Move, ...]:
        return self.layout.legal_moves(self.hands[self.layout.seat])

    def play(self, move: Move) -> "Position":
        seat, hands, cards = self.layout.seat, list(self.hands), list(self.cards)
        if objection := self.layout.objection(move, hands[seat]):
            raise IllegalMove(objection)
        event = rules.event_of(seat, move, self.card_in)
        for slot, card in rules.faces_in(event).items():
            cards[_INDEX[slot]] = card
        if isinstance(move, Play):
            hands[seat] = tuple(held for held in hands[seat] if held != move.card)
        layout = self.layout.after(move, won=isinstance(event, Declared) and event.right)
        return Position(layout, tuple(hands), tuple(cards), self.events.then(event))

    def view(self, seat: Seat | None) -> CyclicView:
        if self.to_move is None:
            return self.open_view(seat)
        hands = tuple(self.hands[s] if s == seat else None for s in SEATS)
        events = tuple(rules.seen_by(seat, event) for event in self.events)
        return CyclicView(seat, self.layout, hands, events)

    def open_view(self, seat: Seat | None = None, resigned: Seat | None = None) -> CyclicView:
        return CyclicView(seat, self.layout, self.hands, tuple(self.events), resigned)
