"""What each tap comes to: a card and a slot, two slots, or a turn of the wheel."""

from dataclasses import dataclass, replace

from numbertable.draw.scene import Reply, Scene
from numbertable.words import Phrase

from ..rules import ROTATIONS, Card, Move, Play, Rotation, Slot, Swap, digits
from ..view import CyclicView

TURNS = {digits(rotation): turns for turns, rotation in enumerate(ROTATIONS)}  # By its number.


@dataclass(frozen=True)
class Grip:
    """The card or the slot that was tapped first, and how the wheel is turned."""

    # Kept apart, since a card and a slot are both pairs of numbers, and may be equal as tuples.
    card: Card | None = None
    slot: Slot | None = None
    turns: int = 0  # Of the viewer's wheel. It tells what they are aiming at, so it is private.

    @property
    def rotation(self) -> Rotation:
        return ROTATIONS[self.turns % len(ROTATIONS)]

    def holding(self, card: Card | None = None, slot: Slot | None = None) -> "Grip":
        return Grip(card, slot, self.turns)


CyclicScene = Scene[CyclicView, Move, Grip]
Tapped = Reply[Move, Grip]


def turn_wheel(scene: CyclicScene) -> Tapped:
    return Reply(replace(scene.grip, turns=scene.grip.turns + 1))


def take(scene: CyclicScene, card: Card) -> Tapped:
    """For a learner, a card that is tapped again stays up."""
    again = scene.grip.card == card and not scene.tips
    return Reply(scene.grip.holding(None if again else card))


def touch(scene: CyclicScene, slot: Slot) -> Tapped:
    grip, view = scene.grip, scene.view
    if grip.card and slot.seat == view.seat:
        return Reply(grip, Play(grip.card, slot.place))
    if grip.card:
        return Reply(grip.holding(), refusal=Phrase("cyclic.table.own-row"))
    if grip.slot == slot:
        return Reply(grip.holding())
    if grip.slot:
        return Reply(grip, Swap.of(grip.slot, slot))
    if slot in view.layout.filled:
        return Reply(grip.holding(slot=slot))
    return Reply(grip, refusal=Phrase("cyclic.table.card-first"))
