"""The easy and medium players, who forget."""

from dataclasses import dataclass
from random import Random

from ..rules import (
    DECLARE,
    END,
    PLACES,
    ROTATIONS,
    ROWS,
    WHEEL,
    Move,
    Play,
    Rank,
    Rotation,
    Slot,
    Stage,
    Swap,
)
from ..view import CyclicView
from .nearness import BLANK, distance, misses, nearest
from .styles import Options, Style
from .tracking import Trail


@dataclass(frozen=True, slots=True)
class Memory:
    """The longest that a card stays in mind, in turns. Each look lasts a random part of that."""

    own: int  # A card seen in the player's own row.
    other: int
    follows: int  # How many unseen swaps the player can follow a card through.


EASY = Memory(own=24, other=6, follows=0)
MEDIUM = Memory(own=60, other=16, follows=1)
LONG_GAME = 56  # From this turn on, everyone concentrates: each look lasts longer than the last.
SLIP = 0.25  # How often easy counts one slot too far round the wheel, or overlooks a card.


def recall(trail: Trail, memory: Memory, seed: int) -> dict[Slot, Rank]:
    """The cards still in mind. A look's span is fixed when it happens, so none comes back."""
    chance = Random(f"{seed} {trail.seat} memory")
    parts = [chance.random() for _ in range(101)]
    known = {}
    for slot, card in trail.at.items():
        if card.seen_in and card.moved_unseen <= memory.follows:
            longest = memory.own if card.seen_in.seat == trail.seat else memory.other
            part = parts[(24 * card.seen_at + card.number) % len(parts)]
            span = 3 + int(longest * part) + max(0, card.seen_at - LONG_GAME)
            if trail.turn - card.seen_at <= span:
                known[slot] = card.rank
    return known


class Casual:
    """What the lower levels do with the cards that they remember."""

    memory: Memory

    def __init__(self, view: CyclicView, seed: int, chance: Random, style: Style) -> None:
        self.view, self.chance, self.style = view, chance, style
        self.trail = Trail(view)
        self.known = self.remember(seed)
        self.slots = ROWS[view.layout.seat]
        self.row = [self.known.get(slot, BLANK) for slot in self.slots]
        self.empty = [p for p in style.order or PLACES if self.slots[p] not in view.layout.filled]
        self.goal = self.aim()
        self.wrong = [place for place in misses(self.row, self.goal) if self.row[place]]

    def remember(self, seed: int) -> dict[Slot, Rank]:
        return recall(self.trail, self.memory, seed)

    def aim(self) -> Rotation:
        raise NotImplementedError

    def declares(self) -> bool:
        raise NotImplementedError

    def play(self) -> Play:
        raise NotImplementedError

    def appeal(self, place: int, source: Slot) -> float:
        """How much the player likes to swap a place of their own with another slot."""
        raise NotImplementedError

    def move(self) -> Move:
        layout = self.view.layout
        if layout.may_declare and self.declares():
            return DECLARE
        if layout.stage is Stage.MOVED:
            return END
        if self.view.hand and self.style.muddle and self.chance.random() < self.style.muddle:
            return self.any_play()
        return self.play() if self.view.hand else self.swap()

    def any_play(self) -> Play:
        return Play(self.view.hand[self.pick(len(self.view.hand))], self.empty[0])

    def swap(self) -> Swap:
        places = self.wrong or misses(self.row, self.goal) or PLACES
        swaps = [
            (self.appeal(place, source) + self.chance.random(), Swap.of(self.slots[place], source))
            for place in places
            for source in self.trail.at
            if source != self.slots[place]
        ]
        swaps.sort(key=lambda each: -each[0])
        legal = [swap for _, swap in swaps if not self.view.layout.objection(swap)]
        spare = [self.slots[place] for place in places]
        return self.style.swap(Options(self.view, self.trail, legal, spare), self.chance)

    def lay(self, place: int, wanted: Rank) -> Play:
        """A card of that rank, or else one that no later place needs."""
        hand, later = self.view.hand, [self.goal[other] for other in self.empty]
        ranks = [card.rank for card in hand]
        spares = [card for card in hand if ranks.count(card.rank) > later.count(card.rank)]
        return Play(next((c for c in hand if c.rank == wanted), None) or (spares or hand)[0], place)

    def fitting(self) -> list[Play]:
        hand = self.view.hand
        return [Play(c, place) for place in self.empty for c in hand if c.rank == self.goal[place]]

    def pick(self, count: int) -> int:
        return int(self.chance.random() * count)

    def usefulness(self, place: int, source: Slot) -> float:
        """Best a card known to fit, then a card not in mind, and last a card known not to fit."""
        rank, mine = self.known.get(source), source.seat == self.trail.seat
        if rank == self.goal[place]:
            # A card that is always taken back is worth less each time.
            return 6 - 1.5 * self.trail.at[source].taken * (not mine)
        if mine:
            return -9
        return 0 if rank is None else -6


class Easy(Casual):
    """Sticks to the rotation that its first card began, works left to right, and is hopeful."""

    memory = EASY

    def aim(self) -> Rotation:
        for card in self.trail.cards:
            if card.origin.seat == self.trail.seat:
                return ROTATIONS[WHEEL.index(card.rank) - card.origin.place]
        return ROTATIONS[WHEEL.index(self.view.hand[self.pick(len(self.view.hand))].rank)]

    def declares(self) -> bool:
        return not self.wrong or distance(self.row) == 0

    def play(self) -> Play:
        place = self.empty[0]
        slips = place > 0 and self.chance.random() < SLIP
        return self.lay(place, self.goal[(place + slips) % len(PLACES)])

    def appeal(self, place: int, source: Slot) -> float:
        usefulness = self.usefulness(place, source)
        if usefulness > 0 and self.trail.turn < LONG_GAME and self.chance.random() < SLIP:
            return -6
        return usefulness - (place != min(self.wrong, default=place))


class Medium(Casual):
    """Builds the nearest rotation, tidies its own row first, and spoils a row known to be close."""

    memory = MEDIUM

    def aim(self) -> Rotation:
        held = [card.rank for card in self.view.hand]

        def promise(rotation: Rotation) -> float:
            placed = len(PLACES) - len(misses(self.row, rotation))
            coming = sum(rotation[place] in held for place in self.empty)
            return 3 * placed + 2 * coming + self.chance.random()

        return max(ROTATIONS, key=promise)

    def declares(self) -> bool:
        forgotten = self.row.count(BLANK)
        if self.view.layout.stage is Stage.MOVED:
            return not self.wrong and forgotten <= 2
        # Before the move, a wrong declaration is also a look at the row, in time to mend it.
        return not self.wrong or forgotten >= 3

    def play(self) -> Play:
        if self.style.order:
            return self.lay(self.empty[0], self.goal[self.empty[0]])
        plays = self.fitting() or [Play(self.view.hand[0], place) for place in self.empty]
        return plays[self.pick(len(plays))]

    def appeal(self, place: int, source: Slot) -> float:
        usefulness = self.usefulness(place, source)
        if source.seat == self.trail.seat:
            return usefulness + 1 + 2 * (self.row[place] == self.goal[source.place])
        theirs = [self.known.get(slot, BLANK) for slot in ROWS[source.seat]]
        near = distance(theirs) <= 2 and theirs[source.place] == nearest(theirs)[source.place]
        # Spoiling a row that it knows to be close beats a blind try, but not a card that it needs.
        return max(usefulness, 2) if near and self.trail.turn < LONG_GAME else usefulness
