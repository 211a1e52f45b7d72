"""What each tap comes to: a card and a slot, two slots, or a turn of a wheel."""

from dataclasses import dataclass, replace

from numbertable.draw.scene import Reply, Scene
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

from ..rules import SEATS, Card, Move, Play, Slot, Swap
from ..view import CyclicView


@dataclass(frozen=True)
class Grip:
    """The card or the slot that was tapped first, and how the wheels are turned."""

    # Kept apart, since a card and a slot are both pairs of numbers, and may be equal as tuples.
    card: Card | None = None
    slot: Slot | None = None
    # How a wheel is turned tells what its player is aiming at, so each viewer has their own.
    wheels: tuple[int, ...] = (0,) * len(SEATS)

    def holding(self, card: Card | None = None, slot: Slot | None = None) -> "Grip":
        return Grip(card, slot, self.wheels)


CyclicScene = Scene[CyclicView, Move, Grip]
Tapped = Reply[Move, Grip]


def turn_wheel(scene: CyclicScene, seat: Seat) -> Tapped:
    wheels = tuple(turns + (each == seat) for each, turns in enumerate(scene.grip.wheels))
    return Reply(replace(scene.grip, wheels=wheels))


def take(scene: CyclicScene, card: Card) -> Tapped:
    return Reply(scene.grip.holding(None if scene.grip.card == card else card))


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
    return Reply(grip, refusal=Phrase("cyclic.table.card-first", slot=str(slot)))


def make(scene: CyclicScene, move: Move) -> Tapped:
    return Reply(scene.grip, move)
