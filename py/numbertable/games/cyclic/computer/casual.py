"""The levels that forget: easy, and medium and the beginner by how they differ from it."""

from random import Random
from typing import NamedTuple

from ..rules import PLACES, ROTATIONS, WHEEL, Play, Rank, Rotation, Slot, Swap
from ..view import CyclicView
from .nearness import BLANK, distance, misses, nearest, row_of
from .turn import LONG_GAME, Style, Turn

# The rates and memories are set so that each stand-in of bench/cyclic.py finds the levels in order.
SLIP = 0.25  # How often easy counts one slot too far round the wheel, or overlooks a card.

# The beginner's. They let a child who remembers no other row win half of its games.
MUDDLE = 0.6  # How often it lays whichever card comes to hand.
# How often it swaps away a right card, by how many are wrong: it gets excited near a win.
MISCOUNT = {1: 0.8, 2: 0.65, 3: 0.35}
OVERLOOK = 0.8  # How often it misses a card in its own row that would fit another slot.
HASTE = 0.03  # How often it declares a row that is one card out.
CONCENTRATES = 100  # From this turn on it forgets, miscounts and overlooks nothing, so games end.


class Memory(NamedTuple):
    """The longest that a card stays in mind, in turns. Each look lasts a random part of that."""

    own: int  # A card seen in the player's own row.
    other: int
    follows: int  # How many unseen swaps the player can follow a card through.


class Easy(Turn):
    """Sticks to the rotation that its first card began, works left to right, and is hopeful."""

    memory = Memory(own=24, other=6, follows=0)

    def __init__(self, view: CyclicView, seed: int, chance: Random, style: Style) -> None:
        super().__init__(view, seed, chance, style)
        self.goal = self.aim()
        self.wrong = [place for place in misses(self.row, self.goal) if self.row[place]]

    def remember(self, seed: int) -> dict[Slot, Rank]:
        """A look's span is fixed when it happens, so a forgotten card never comes back."""
        chance, known = Random(f"{seed} {self.seat} memory"), {}
        parts = [chance.random() for _ in range(101)]
        for slot, card in self.trail.at.items():
            if card.seen_in and card.moved_unseen <= self.memory.follows:
                longest = self.memory.own if card.seen_in.seat == self.seat else self.memory.other
                part = parts[(24 * card.seen_at + card.number) % len(parts)]
                span = 3 + int(longest * part) + max(0, card.seen_at - LONG_GAME)
                if self.trail.turn - card.seen_at <= span:
                    known[slot] = card.rank
        return known

    def aim(self) -> Rotation:
        for card in self.trail.cards:
            if card.origin.seat == self.seat:
                return ROTATIONS[WHEEL.index(card.rank) - card.origin.place]
        return ROTATIONS[WHEEL.index(self.pick(self.view.hand).rank)]

    def declares(self) -> bool:
        return not self.wrong or super().declares()

    def play(self) -> Play:
        muddles = self.style.muddle and self.happens(self.style.muddle)
        return self.any_play() if muddles else self.planned_play()

    def any_play(self) -> Play:
        return Play(self.pick(self.view.hand), self.empty[0])

    def planned_play(self) -> Play:
        return self.next_play(slips=self.empty[0] > 0 and self.happens(SLIP))

    def next_play(self, *, slips: bool = False) -> Play:
        """To the next empty place, a card that fits, or else one that no later place needs."""
        hand, place = self.view.hand, self.empty[0]
        ranks, later = [card.rank for card in hand], [self.goal[other] for other in self.empty]
        fitting = [card for card in hand if card.rank == self.goal[(place + slips) % len(PLACES)]]
        spares = [card for card in hand if ranks.count(card.rank) > later.count(card.rank)]
        return Play((fitting or spares or hand)[0], place)

    def swap(self) -> Swap:
        self.spare = self.wrong or misses(self.row, self.goal) or PLACES
        pairs = [(p, slot) for p in self.spare for slot in self.trail.at if slot != self.slots[p]]
        pairs.sort(key=lambda pair: -self.appeal(*pair) - self.chance.random())
        return self.first_legal([Swap.of(self.slots[place], source) for place, source in pairs])

    def appeal(self, place: int, source: Slot) -> float:
        """How much the player likes to swap a place of their own with another slot."""
        usefulness = self.usefulness(place, source)
        if usefulness > 0 and self.trail.turn < LONG_GAME and self.happens(SLIP):
            return -6
        return usefulness - (place != min(self.wrong, default=place))

    def usefulness(self, place: int, source: Slot) -> float:
        """Best a card known to fit, then a card not in mind, and last a card known not to fit."""
        rank, mine = self.known.get(source), source.seat == self.seat
        if rank == self.goal[place]:
            # A card that is always taken back is worth less each time.
            return 6 - 1.5 * self.trail.at[source].taken * (not mine)
        if mine:
            return -9
        return 0 if rank is None else -6


class Medium(Easy):
    """Builds the nearest rotation, tidies its own row first, and spoils a row known to be close."""

    memory = Memory(own=60, other=16, follows=1)

    def aim(self) -> Rotation:
        held = [card.rank for card in self.view.hand]

        def promise(rotation: Rotation) -> float:
            placed = len(PLACES) - len(misses(self.row, rotation))
            coming = sum(rotation[place] in held for place in self.empty)
            return 3 * placed + 2 * coming + self.chance.random()

        return max(ROTATIONS, key=promise)

    def declares(self) -> bool:
        forgotten = self.row.count(BLANK)
        if self.layout.may_end:
            return not self.wrong and forgotten <= 2
        # Before the move, a wrong declaration is also a look at the row, in time to mend it.
        return not self.wrong or forgotten >= 3

    def planned_play(self) -> Play:
        if self.style.order:
            return self.next_play()
        hand = self.view.hand
        fitting = [Play(card, p) for p in self.empty for card in hand if card.rank == self.goal[p]]
        return self.pick(fitting or [Play(hand[0], place) for place in self.empty])

    def appeal(self, place: int, source: Slot) -> float:
        usefulness = self.usefulness(place, source)
        if source.seat == self.seat:
            return usefulness + 1 + 2 * (self.row[place] == self.goal[source.place])
        theirs = row_of(source.seat, self.known)
        near = distance(theirs) <= 2 and theirs[source.place] == nearest(theirs)[source.place]
        # Spoiling a row that it knows to be close beats a blind try, but not a card that it needs.
        return max(usefulness, 2) if near and self.trail.turn < LONG_GAME else usefulness


class Beginner(Easy):
    """Knows only its own row, loses count round the wheel, and tries not to spoil anyone's row."""

    def remember(self, seed: int) -> dict[Slot, Rank]:
        seen, concentrates = Turn.remember(self, seed), self.trail.turn >= CONCENTRATES
        return {slot: seen[slot] for slot in seen if slot.seat == self.seat or concentrates}

    def declares(self) -> bool:
        return distance(self.row) <= (self.layout.may_end and self.happens(HASTE))

    def planned_play(self) -> Play:
        return self.any_play() if self.happens(MUDDLE) else super().planned_play()

    def swap(self) -> Swap:
        if self.happens(MISCOUNT.get(len(self.wrong), 0)) and self.trail.turn < CONCENTRATES:
            self.wrong = [place for place in PLACES if place not in self.wrong]
        return super().swap()

    def appeal(self, place: int, source: Slot) -> float:
        # It takes back neither its own last swap nor any since.
        for pair in self.trail.swapped[-4:]:
            # Nor does it go after a card that has just left its row, from another slot.
            left = source.seat != self.seat and self.seat in (pair[0].seat, pair[1].seat)
            if source in pair and (self.slots[place] in pair or left):
                return -99
        usefulness = 2 * self.usefulness(place, source)  # So that it outweighs kindness.
        if source.seat == self.seat:
            overlooks = self.trail.turn < CONCENTRATES and self.happens(OVERLOOK)
            return -17 if overlooks else usefulness + 1
        # Of equal tries, it likes one that the other player will probably be glad of.
        gives = self.belief.plans[source.seat][WHEEL.index(self.row[place]) - source.place]
        return usefulness + 4 * (gives - self.belief.fitting(source))
