"""The rules of Cyclic, in the order in which you would teach them.

Four players each build a row of six face-down cards that reads 142857, from any start. They swap
cards, and have to remember them. Which card lies where is secret, and `state.py` keeps that.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from random import Random
from typing import NamedTuple

from numbertable.engine.protocols import Seat
from numbertable.words import Phrase, Term

# 1. The goal is a row that reads once round the wheel: 1, 4, 2, 8, 5, 7, from any start.

Rank = int
Rotation = tuple[Rank, ...]

WHEEL: Rotation = (1, 4, 2, 8, 5, 7)
PLACES = range(len(WHEEL))
ROTATIONS = tuple(WHEEL[start:] + WHEEL[:start] for start in PLACES)


def digits(ranks: Iterable[Rank]) -> str:
    """
    >>> [digits(rotation) for rotation in ROTATIONS]
    ['142857', '428571', '285714', '857142', '571428', '714285']
    """
    return "".join(map(str, ranks))


def sevenths(rotation: Rotation) -> int:
    """Each rotation is the digits of a seventh: 3/7 is 0.428571…

    >>> sevenths((4, 2, 8, 5, 7, 1))
    3
    """
    return int(digits(rotation)) // 142857


# 2. The deck has those six ranks in four suits, with the ace as 1. Everyone is dealt six cards.

SEATS = range(4)
SUITS = "SHCD"  # The players, in turn order: Spades, Hearts, Clubs and Diamonds.
SYMBOLS = tuple(symbol + "\ufe0e" for symbol in "♠♥♣♦")  # As text, never as emoji.


class Card(NamedTuple):
    rank: Rank
    suit: Seat

    def __str__(self) -> str:
        return ("A" if self.rank == 1 else str(self.rank)) + SUITS[self.suit]


Hand = tuple[Card, ...]  # Sorted.
DECK = tuple(Card(rank, suit) for rank in sorted(WHEEL) for suit in SEATS)


def shuffled_deal(chance: Random) -> tuple[Hand, ...]:
    # Only `random()` is promised to give the same numbers in every Python.
    deck = sorted(DECK, key=lambda _: chance.random())
    return tuple(tuple(sorted(deck[seat :: len(SEATS)])) for seat in SEATS)


def wins(row: Iterable[Card]) -> bool:
    """Suits do not matter.

    >>> wins(Card(rank, suit=rank % 4) for rank in (8, 5, 7, 1, 4, 2))
    True
    >>> wins(Card(rank, suit=0) for rank in (1, 2, 4, 5, 7, 8))
    False
    """
    return tuple(card.rank for card in row) in ROTATIONS


# 3. Each player has a row of six slots, where cards lie face down.


class Slot(NamedTuple):
    """
    >>> print(*ROWS[1])
    H1 H2 H3 H4 H5 H6
    """

    seat: Seat
    place: int  # From 0; the label on the table counts from 1.

    def __str__(self) -> str:
        return f"{SUITS[self.seat]}{self.place + 1}"

    @property
    def named(self) -> Term:
        """For a sentence. The page says it by its suit's symbol, which needs no translating."""
        return Term.of(
            self, Phrase("cyclic.slot.short", suit=SYMBOLS[self.seat], place=self.place + 1)
        )


ROWS = tuple(tuple(Slot(seat, place) for place in PLACES) for seat in SEATS)
SLOTS = tuple(slot for row in ROWS for slot in row)


# 4. On your turn, play a card to an empty slot of your row, or swap any two cards on the table.


@dataclass(frozen=True, slots=True)
class Play:
    """Face down, to a place in your own row."""

    card: Card
    place: int

    def __str__(self) -> str:
        return f"play {self.card} {self.place + 1}"


@dataclass(frozen=True, slots=True)
class Swap:
    """Two slots, in seat order and then slot order. Neither need be your own."""

    first: Slot
    second: Slot

    @classmethod
    def of(cls, one: Slot, other: Slot) -> "Swap":
        return cls(one, other) if one < other else cls(other, one)

    def __str__(self) -> str:
        return f"swap {self.first} {self.second}"


SWAPS = tuple(Swap(*pair) for pair in combinations(SLOTS, 2))


# 5. A row wins only when you declare it. With a full row you may, once a turn, before or after
#    your move. So after a move with a full row there is one more decision: declare, or end.


@dataclass(frozen=True, slots=True)
class Declare:
    """Flip your row for all to see. If it is wrong, it is flipped back."""

    def __str__(self) -> str:
        return "declare"


@dataclass(frozen=True, slots=True)
class End:
    """End your turn without declaring."""

    def __str__(self) -> str:
        return "end"


DECLARE = Declare()
END = End()
Move = Play | Swap | Declare | End


class Options(NamedTuple):
    """The house rules. The computer and the coach obey them by asking `Layout` what is legal."""

    swap_back: bool = True  # If not, the latest pair to be swapped may not be the next.


class Stage(Enum):
    """How far a turn has come."""

    START = auto()
    DECLARED = auto()  # Wrongly, before the move: the move is still to be made.
    MOVED = auto()  # With a full row: declare, or end the turn.
    WON = auto()


@dataclass(frozen=True, slots=True)
class Layout:
    """What everyone can see: whose turn it is, and which slots have a card."""

    seat: Seat  # Whose turn it is, or who won.
    options: Options
    stage: Stage = Stage.START
    filled: frozenset[Slot] = frozenset()
    banned: Swap | None = None  # Under the house rule, the latest swap.

    @property
    def to_move(self) -> Seat | None:
        return None if self.stage is Stage.WON else self.seat

    @property
    def winner(self) -> Seat | None:
        return self.seat if self.stage is Stage.WON else None

    @property
    def may_declare(self) -> bool:
        return self.stage in (Stage.START, Stage.MOVED) and self.filled.issuperset(ROWS[self.seat])

    @property
    def may_end(self) -> bool:
        return self.stage is Stage.MOVED

    def legal_moves(self, hand: Hand) -> tuple[Move, ...]:
        """
        >>> layout = Layout(0, Options(), filled=frozenset([*ROWS[0][:5], ROWS[1][0]]))
        >>> print(*layout.legal_moves(hand=(Card(7, 1),))[:3], sep="; ")
        play 7H 6; swap S1 S2; swap S1 S3
        """
        if self.stage is Stage.WON:
            return ()
        if self.may_end:
            return DECLARE, END
        empty = [slot.place for slot in ROWS[self.seat] if slot not in self.filled]
        plays = [Play(card, place) for card in hand for place in empty]
        swaps = [swap for swap in SWAPS if swap.first in self.filled and swap.second in self.filled]
        if self.banned:
            swaps.remove(self.banned)
        return (*plays, *swaps, DECLARE) if self.may_declare else (*plays, *swaps)

    def objection(self, move: Move, hand: Hand = ()) -> Phrase | None:
        """Why a move is illegal, if it is.

        >>> print(Layout(seat=0, options=Options()).objection(DECLARE))
        You can declare only when your row is full.
        """
        match move:
            case Declare() if self.stage is Stage.DECLARED:
                return Phrase("cyclic.illegal.declared-already")
            case Declare() if not self.may_declare:
                return Phrase("cyclic.illegal.row-not-full")
            case End() if not self.may_end:
                return Phrase("cyclic.illegal.move-first")
            case Play() | Swap() if self.may_end:
                return Phrase("cyclic.illegal.moved-already")
            case Play(_, place) if Slot(self.seat, place) in self.filled:
                return Phrase("cyclic.illegal.slot-taken", slot=Slot(self.seat, place).named)
            case Play(card) if card not in hand:
                return Phrase("illegal.not-in-hand", card=str(card))
            case Swap(first, second) if first == second:
                return Phrase("cyclic.illegal.same-slot")
            case Swap(first, second) if not self.filled.issuperset((first, second)):
                empty = second if first in self.filled else first
                return Phrase("cyclic.illegal.slot-empty", slot=empty.named)
            case Swap(first, second) if move == self.banned:
                return Phrase("cyclic.illegal.swap-back", first=first.named, second=second.named)
        return None

    def after(self, move: Move, *, won: bool = False) -> "Layout":
        """The layout once a legal move is made. A wrong declaration costs no move.

        >>> full = Layout(seat=0, options=Options(), filled=frozenset(SLOTS))
        >>> swap = Swap(SLOTS[0], SLOTS[6])
        >>> full.after(swap).to_move, full.after(swap).after(END).to_move
        (0, 1)
        >>> full.after(DECLARE).to_move, full.after(DECLARE).after(swap).to_move
        (0, 1)
        """
        filled = self.filled
        if isinstance(move, Play):
            filled |= {Slot(self.seat, move.place)}
        banned = move if isinstance(move, Swap) and not self.options.swap_back else self.banned

        if won:
            seat, stage = self.seat, Stage.WON
        elif self.stage is Stage.START and isinstance(move, Declare):
            seat, stage = self.seat, Stage.DECLARED
        elif self.stage is Stage.START and filled.issuperset(ROWS[self.seat]):
            seat, stage = self.seat, Stage.MOVED
        else:
            seat, stage = (self.seat + 1) % len(SEATS), Stage.START
        return Layout(seat, self.options, stage, filled, banned)


# 6. What a move does to the cards is an event. In a view, cards that were not seen are None.


@dataclass(frozen=True, slots=True)
class Played:
    """A card was played."""

    seat: Seat
    slot: Slot
    card: Card | None


@dataclass(frozen=True, slots=True)
class Swapped:
    """Two cards changed places."""

    seat: Seat
    slots: tuple[Slot, Slot]
    cards: tuple[Card, Card] | None  # As they lay in those slots just after the swap.


@dataclass(frozen=True, slots=True)
class Declared:
    """A row was flipped."""

    seat: Seat
    cards: tuple[Card, ...]
    right: bool


@dataclass(frozen=True, slots=True)
class Ended:
    """A turn was ended, and no card moved."""

    seat: Seat


Event = Played | Swapped | Declared | Ended


def event_of(seat: Seat, move: Move, card_in: Callable[[Slot], Card]) -> Event:
    match move:
        case Play(card, place):
            return Played(seat, Slot(seat, place), card)
        case Swap(first, second):
            return Swapped(seat, (first, second), (card_in(second), card_in(first)))
        case Declare():
            row = tuple(map(card_in, ROWS[seat]))
            return Declared(seat, row, wins(row))
        case End():
            return Ended(seat)


def faces_in(event: Event) -> dict[Slot, Card]:
    """The cards that an event shows, where they lie after it."""
    match event:
        case Played() if event.card:
            return {event.slot: event.card}
        case Swapped() if event.cards:
            return dict(zip(event.slots, event.cards, strict=True))
        case Declared():
            return dict(zip(ROWS[event.seat], event.cards, strict=True))
    return {}


# 7. Nobody may look at a card on the table, not even their own. But just after a swap, the
#    swapper and both owners see the two cards, and everyone sees a declared row.


def witnesses(event: Event) -> Collection[Seat]:
    """Those who see an event's cards.

    >>> witnesses(Swapped(0, (ROWS[1][0], ROWS[2][0]), cards=None))
    (0, 1, 2)
    """
    if isinstance(event, Swapped):
        return event.seat, event.slots[0].seat, event.slots[1].seat
    return (event.seat,) if isinstance(event, Played) else SEATS


def seen_by(seat: Seat | None, event: Event) -> Event:
    """The others see only which slots were used."""
    if isinstance(event, Played) and seat not in witnesses(event):
        return Played(event.seat, event.slot, None)
    if isinstance(event, Swapped) and seat not in witnesses(event):
        return Swapped(event.seat, event.slots, None)
    return event


# 8. The rest is memory: a card that you have seen can be followed through later swaps.


def follow(events: Iterable[Event]) -> dict[Slot, Card]:
    """Where the cards seen in some events lie now, for one who forgets nothing.

    >>> s1, h1 = ROWS[0][0], ROWS[1][0]
    >>> follow([Played(0, s1, Card(7, 0)), Swapped(2, (s1, h1), None)]) == {h1: Card(7, 0)}
    True
    """
    known: dict[Slot, Card] = {}
    for event in events:
        if isinstance(event, Swapped):
            first, second = event.slots
            carried = (first, known.pop(second, None)), (second, known.pop(first, None))
            known.update((slot, card) for slot, card in carried if card)
        known.update(faces_in(event))
    return known
