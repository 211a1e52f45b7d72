"""The beginner, who minds its own row and little else."""

from ..rules import Played, Slot, Stage, Swapped
from .casual import Easy, Memory
from .nearness import distance

MUDDLE = 0.3  # How often it lays the wrong card.
NOTICES = 0.4  # How often it spots a card that it knows will fit.
HASTE = 0.02  # How often it declares a row that is one card out.
CONCENTRATES = 80  # From this turn on it overlooks and forgets nothing, so that games end.


class Beginner(Easy):
    memory = Memory(own=24, other=0, follows=0)

    def remember(self, seed: int) -> dict[Slot, int]:
        trail = self.trail
        return {
            slot: card.rank
            for slot, card in trail.at.items()
            if card.rank and (slot.seat == trail.seat or trail.turn >= CONCENTRATES)
        }

    def declares(self) -> bool:
        hasty = self.view.layout.stage is Stage.MOVED and self.chance.random() < HASTE
        return distance(self.row) <= hasty

    def appeal(self, place: int, source: Slot) -> float:
        for event in reversed(self.view.events):
            if isinstance(event, Played | Swapped) and event.seat == self.trail.seat:
                break
            if isinstance(event, Swapped) and {self.slots[place], source} == {*event.slots}:
                return -99
        usefulness = self.usefulness(place, source)
        if usefulness > 0 and self.trail.turn < CONCENTRATES and self.chance.random() > NOTICES:
            return -6
        return usefulness
