"""The tips of a first game. Swapping, the wheel and declaring each come in when they first matter.

They are worked out afresh from the view, so they point only at cards that the viewer has seen.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

from ..rules import (
    ROTATIONS,
    ROWS,
    Card,
    Event,
    Played,
    Rotation,
    Slot,
    Stage,
    Swapped,
    digits,
    follow,
)
from ..view import CyclicView
from .taps import CyclicScene

Known = Mapping[Slot, Card]


class Tip(NamedTuple):
    words: Phrase | None
    slots: tuple[Slot, ...] = ()  # Those that it points at.


class Past(NamedTuple):
    """What has come up on the viewer's turns so far."""

    turns: int
    swapped: bool  # Whether they have made a swap that they knew would help.
    wheel_at: int | None  # The turn on which another start first suited their row better.


def _wrong(seat: Seat, known: Known, goal: Rotation) -> list[Slot]:
    return [slot for slot in ROWS[seat] if slot in known and known[slot].rank != goal[slot.place]]


def _nearest(seat: Seat, known: Known) -> Rotation:
    return min(ROTATIONS, key=lambda goal: len(_wrong(seat, known, goal)))


def _helping(seat: Seat, known: Known, goal: Rotation) -> Iterator[tuple[Slot, Slot]]:
    """Each wrong slot of the row, with a place where the card that it needs was seen."""
    wrong = _wrong(seat, known, goal)
    for slot in wrong:
        for source, card in known.items():
            if card.rank == goal[slot.place] and (source.seat != seat or source in wrong):
                yield slot, source


@lru_cache(maxsize=2)
def _past(seat: Seat, events: tuple[Event, ...]) -> Past:
    turns, swapped, wheel_at = 0, False, None
    for count, event in enumerate((*events, None)):
        if event is not None and event.seat != seat:
            continue
        known = follow(events[:count])
        goal = _nearest(seat, known)
        if event is None and count and events[-1].seat == seat:
            break  # Their turn is under way, or has just ended.
        if count == 0 or events[count - 1].seat != seat:
            turns += 1
            # One card fits some start wherever it lies, so that is no reason yet.
            gain = len(_wrong(seat, known, ROTATIONS[0])) - len(_wrong(seat, known, goal))
            wheel_at = wheel_at or (turns if gain > 1 else None)
        if isinstance(event, Swapped):
            swapped |= set(event.slots) in map(set, _helping(seat, known, goal))
    return Past(turns, swapped, wheel_at)


def has_wheel(scene: CyclicScene, seat: Seat) -> bool:
    return bool(scene.grip.turns or _past(seat, scene.view.events).wheel_at)


def is_right(view: CyclicView) -> bool:
    """Whether the viewer's row is full, and would win."""
    known = view.known()
    row = tuple(known[slot].rank for slot in ROWS[view.seat or 0] if slot in known)
    return row in ROTATIONS


def has_just_misplaced(scene: CyclicScene) -> bool:
    """Whether the viewer's last card went elsewhere than to its own slot, which is free."""
    view, goal = scene.view, ROTATIONS[scene.grip.turns % len(ROTATIONS)]
    match next((each for each in reversed(view.events) if each.seat == view.seat), None):
        case Played(seat, _, card) if card:
            return Slot(seat, goal.index(card.rank)) not in view.layout.filled
    return False


def tip_for(scene: CyclicScene) -> Tip:
    """For the viewer, who is to move."""
    view, seat, card = scene.view, scene.view.layout.seat, scene.grip.card
    known, past = view.known(), _past(seat, view.events)
    goal = ROTATIONS[scene.grip.turns % len(ROTATIONS)]
    if view.layout.may_declare and is_right(view):
        return Tip(Phrase("cyclic.tip.declare"))
    if view.layout.stage is Stage.MOVED:
        return Tip(Phrase("cyclic.tip.end"))
    if card:
        home = Slot(seat, goal.index(card.rank))
        if home in known:
            return Tip(Phrase("cyclic.tip.spare"))
        return Tip(Phrase("cyclic.tip.under", rank=card.rank), (home,))
    if past.wheel_at == past.turns and goal != (nearest := _nearest(seat, known)):
        return Tip(Phrase("cyclic.tip.wheel", number=digits(nearest)))
    if not past.swapped and (pair := next(_helping(seat, known, goal), None)):
        return Tip(Phrase("cyclic.tip.swap", rank=goal[pair[0].place]), pair)
    if not view.hand:
        if past.swapped or not (wrong := _wrong(seat, known, goal)):
            return Tip(Phrase("cyclic.tip.go-on"))
        return Tip(Phrase("cyclic.tip.search", rank=goal[wrong[0].place]), (wrong[0],))
    if has_just_misplaced(scene):
        return Tip(Phrase("cyclic.tip.misplaced"))
    if past.turns < 3:
        return Tip(Phrase("cyclic.tip.card" if past.turns == 1 else "cyclic.tip.remember"))
    fitting = any(Slot(seat, goal.index(each.rank)) not in known for each in view.hand)
    return Tip(None if fitting else Phrase("cyclic.tip.gap"))
