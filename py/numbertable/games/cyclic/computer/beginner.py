"""The beginner, who loses count round the wheel and tries not to spoil anyone's row."""

from functools import cached_property

from numbertable.engine.protocols import Seat

from ..rules import PLACES, WHEEL, Play, Rank, Slot, Stage, Swap, Swapped
from .belief import Belief
from .casual import Easy
from .nearness import distance
from .threats import Threat

MUDDLE = 0.6  # How often it lays whichever card comes to hand.
# How often it swaps away a right card, by how many are wrong: it gets excited near a win.
MISCOUNT = {1: 0.8, 2: 0.65, 3: 0.35}
OVERLOOK = 0.8  # How often it misses a card in its own row that would fit another slot.
HASTE = 0.03  # How often it declares a row that is one card out.
CONCENTRATES = 100  # From this turn on it forgets, miscounts and overlooks nothing, so games end.


class Beginner(Easy):
    """Aims as easy does. It knows its own row, but not where to find a card that it needs."""

    def remember(self, seed: int) -> dict[Slot, Rank]:
        trail = self.trail
        return {
            slot: card.rank
            for slot, card in trail.at.items()
            if card.rank and (slot.seat == trail.seat or trail.turn >= CONCENTRATES)
        }

    def declares(self) -> bool:
        hasty = self.view.layout.stage is Stage.MOVED and self.chance.random() < HASTE
        return distance(self.row) <= hasty

    def play(self) -> Play:
        return self.any_play() if self.chance.random() < MUDDLE else super().play()

    def swap(self) -> Swap:
        miscounts = self.chance.random() < MISCOUNT.get(len(self.wrong), 0)
        if miscounts and self.trail.turn < CONCENTRATES:
            self.wrong = [place for place in PLACES if place not in self.wrong]
        return super().swap()

    def appeal(self, place: int, source: Slot) -> float:
        own = self.slots[place]
        for pair in self.recent:
            # Nor does it go after a card that has just left its row, from another slot.
            left = source.seat != own.seat and any(slot.seat == own.seat for slot in pair)
            if source in pair and (own in pair or left):
                return -99
        usefulness = 2 * self.usefulness(place, source)  # So that it outweighs kindness.
        if source.seat == own.seat:
            overlooks = self.trail.turn < CONCENTRATES and self.chance.random() < OVERLOOK
            return -17 if overlooks else usefulness + 1
        # Of equal tries, it likes one that the other player will probably be glad of.
        threat = self.threats[source.seat]
        gives = threat.plans[WHEEL.index(self.row[place]) - source.place]
        return usefulness + 4 * (gives - threat.fitting[source.place])

    @cached_property
    def recent(self) -> list[tuple[Slot, Slot]]:
        """The swaps that it will not take back: enough for all since its last, and that one."""
        return [event.slots for event in self.view.events if isinstance(event, Swapped)][-4:]

    @cached_property
    def threats(self) -> dict[Seat, Threat]:
        belief = Belief(self.trail, self.view.hand)
        return {rival: Threat(belief, rival) for rival in belief.rivals}
