"""What each tap comes to: a card and a slot, two slots, or a turn of the wheel."""

from dataclasses import dataclass, replace

from numbertable.draw.scene import Reply, Scene
from numbertable.engine.dice import Dice
from numbertable.words import Phrase

from ..rules import DECK, ROTATIONS, Card, Move, Play, Rotation, Slot, Swap, digits
from ..view import CyclicView

TURNS = {digits(rotation): turns for turns, rotation in enumerate(ROTATIONS)}  # By its number.


@dataclass(frozen=True)
class Grip:
    """The card or the slot that was tapped first, and how the wheel is turned."""

    # Kept apart, since a card and a slot are both pairs of numbers, and may be equal as tuples.
    card: Card | None = None
    slot: Slot | None = None
    turns: int = 0  # Of the viewer's wheel. It tells what they are aiming at, so it is private.
    plan: tuple[Play, ...] | None = None  # While the hand is being laid ahead.
    laid: tuple[Play, ...] = ()  # The plan that was last given to the page.
    step: int | None = None  # The move at which a catch-up has stopped.

    @property
    def rotation(self) -> Rotation:
        return ROTATIONS[self.turns % len(ROTATIONS)]

    def holding(self, card: Card | None = None, slot: Slot | None = None) -> "Grip":
        return Grip(card, slot, self.turns, self.plan, self.laid)


CyclicScene = Scene[CyclicView, Move, Grip]
Tapped = Reply[Move, Grip]


def turn_wheel(scene: CyclicScene) -> Tapped:
    return Reply(replace(scene.grip, turns=scene.grip.turns + 1))


def take(scene: CyclicScene, card: Card) -> Tapped:
    """For a learner, a card that is tapped again stays up."""
    again = scene.grip.card == card and not scene.tips
    return Reply(scene.grip.holding(None if again else card))


def fanned(scene: CyclicScene) -> list[Card]:
    """The viewer's cards at a flat table."""
    assert scene.flat
    order = Dice(scene.flat.luck, "fan", scene.view.seat).shuffled(DECK)
    return [card for card in order if card in scene.view.hand]


def unlaid(scene: CyclicScene) -> tuple[Play, ...]:
    """What is left of the viewer's plan. To have a turn with any is to have had it dropped."""
    view = scene.view
    return tuple(play for play in scene.grip.laid if not view.layout.objection(play, view.hand))


def is_laying(scene: CyclicScene) -> bool:
    return scene.live and (scene.grip.plan is not None or bool(unlaid(scene)))


def begin_laying(scene: CyclicScene) -> Tapped:
    plan = unlaid(scene)
    return Reply(Grip(None if plan else scene.grip.card, turns=scene.grip.turns, plan=plan))


def lay_ahead(scene: CyclicScene) -> Tapped:
    """From left to right, since the order in which they were chosen would tell of the cards."""
    first, *rest = sorted(scene.grip.plan or (), key=lambda play: play.place)
    return Reply(Grip(turns=scene.grip.turns, laid=tuple(rest)), first, ahead=rest)


def _arrange(scene: CyclicScene, plan: tuple[Play, ...], place: int) -> Tapped:
    """A card that is there already goes back to the hand. The last card needs no picking up."""
    others = tuple(play for play in plan if play.place != place)
    left = [card for card in scene.view.hand if all(card != play.card for play in plan)]
    card = scene.grip.card or (left[0] if len(left) == 1 and others == plan else None)
    if not card and others == plan:
        return Reply(scene.grip, refusal=Phrase("cyclic.table.card-first"))
    placed = (Play(card, place),) if card else ()
    return Reply(Grip(turns=scene.grip.turns, plan=others + placed))


def touch(scene: CyclicScene, slot: Slot) -> Tapped:
    grip, view, lifted = scene.grip, scene.view, scene.lifted
    if grip.card or grip.plan is not None or lifted is not None:
        if slot.seat != view.to_move:
            return Reply(grip.holding(), refusal=Phrase("cyclic.table.own-row"))
        if slot in view.layout.filled:
            return Reply(grip, refusal=Phrase("cyclic.illegal.slot-taken", slot=slot.named))
    if lifted is not None:
        return Reply(grip, unseen=lambda own: Play(fanned(own)[lifted], slot.place))
    if grip.plan is not None:
        return _arrange(scene, grip.plan, slot.place)
    if grip.card:
        return Reply(grip, Play(grip.card, slot.place))
    if grip.slot == slot:
        return Reply(grip.holding())
    if grip.slot:
        return Reply(grip, Swap.of(grip.slot, slot))
    if slot in view.layout.filled:
        return Reply(grip.holding(slot=slot))
    return Reply(grip, refusal=Phrase("cyclic.table.card-first"))
