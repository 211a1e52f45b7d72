"""What every level does in its turn, and how a creature's style bends that."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from random import Random
from typing import NamedTuple, TypeVar

from ..rules import DECLARE, END, PLACES, ROWS, Move, Play, Rank, Slot, Swap
from ..view import CyclicView
from .belief import Belief
from .nearness import distance, row_of
from .tracking import Trail

T = TypeVar("T")
LONG_GAME = 56  # From this turn on everyone concentrates and no habit sways a swap, so games end.


class Style(NamedTuple):
    order: tuple[int, ...] = ()  # The places in which it lays its cards, if it minds.
    muddle: float = 0  # How often, below hard, it lays whichever card comes to hand.
    haste: float = 0  # How often it declares, when its level would have ended the turn.
    # Its kind of swap, the best first, given its level's swaps; and how often it wants one.
    fancy: Callable[["Turn", Iterable[Swap]], Iterable[Swap]] | None = None
    keen: float = 0


class Turn:
    """One decision. A level says what it remembers, and how it plays and swaps."""

    spare: Sequence[int]  # Set by `swap`: the places of its row whose cards it would part with.

    def __init__(self, view: CyclicView, seed: int, chance: Random, style: Style) -> None:
        self.view, self.chance, self.style = view, chance, style
        self.layout, self.seat, self.trail = view.layout, view.layout.seat, Trail(view)
        self.known = self.remember(seed)
        self.slots, self.row = ROWS[self.seat], row_of(self.seat, self.known)
        self.empty = [p for p in style.order or PLACES if self.slots[p] not in view.layout.filled]

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.trail, self.view.hand)

    def move(self) -> Move:
        if self.layout.may_declare and self.declares():
            return DECLARE
        if self.layout.may_end:
            return DECLARE if self.happens(self.style.haste) else END
        return self.play() if self.view.hand else self.swap()

    def remember(self, seed: int) -> dict[Slot, Rank]:
        return {slot: card.rank for slot, card in self.trail.at.items() if card.rank}

    def declares(self) -> bool:
        return distance(self.row) == 0

    def play(self) -> Play:
        raise NotImplementedError

    def swap(self) -> Swap:
        raise NotImplementedError

    def first_legal(self, swaps: Sequence[Swap]) -> Swap:
        """Of a level's swaps, which come best first, unless the style fancies another."""
        fancied: Iterable[Swap] = ()
        if self.style.fancy and self.trail.turn < LONG_GAME and self.happens(self.style.keen):
            fancied = self.style.fancy(self, swaps)
        return next(swap for swap in chain(fancied, swaps) if not self.layout.objection(swap))

    def happens(self, how_often: float) -> bool:
        return self.chance.random() < how_often

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.chance.random() * len(items))]
