"""Which cards lie face up. A view holds all that its seat ever saw; the page shows far less."""

from enum import Enum

from numbertable.flow.screen import Kind

from ..rules import SLOTS, Card, Declared, Ended, Event, Played, Slot, Swapped, faces_in
from ..view import CyclicView
from .taps import CyclicScene


class Sight(Enum):
    """Why a card is face up. The value is its CSS class."""

    LOOK = ".peek"
    FLIPPED = ".flipped"
    REMEMBERED = ".remembered"
    OPEN = ""


def missed(scene: CyclicScene) -> tuple[Event, ...]:
    """The moves of a catch-up screen. None for a look at the swap that was just made."""
    if scene.kind is not Kind.LOOK or scene.since is None:
        return ()
    events = scene.view.events[scene.since :]
    *before, last = events
    alone = scene.levels.count(None) == 1
    just_made = isinstance(last, Swapped) and (alone or last.seat == scene.seat)
    if just_made and not any(map(scene.view.was_shown, before)):
        return ()
    return tuple(event for event in events if event.seat != scene.seat or event is last)


def shown_again(scene: CyclicScene) -> Event | None:
    """The old swap that is being played out."""
    move = scene.beat.again if scene.beat else None
    return None if move is None else scene.view.events[move]


def faces(scene: CyclicScene) -> dict[Slot, tuple[Card, Sight]]:
    view = scene.view
    everything = None not in view.hands
    shown: dict[Slot, tuple[Card, Sight]] = {}
    if everything or scene.aid:
        why = Sight.OPEN if everything else Sight.REMEMBERED
        shown = {slot: (card, why) for slot, card in view.known().items()}
    match view.last_event:
        case Declared() if scene.kind is Kind.REPLAY and scene.advised:
            pass  # The move that is spoken of is the next.
        case Declared() as event if scene.kind in (Kind.SUMMARY, Kind.OVER, Kind.REPLAY):
            shown |= {slot: (card, Sight.FLIPPED) for slot, card in faces_in(event).items()}
        case Swapped() as event if scene.since is not None:
            shown |= {slot: (card, Sight.LOOK) for slot, card in faces_in(event).items()}
    return shown


def latest_move(view: CyclicView) -> Played | Swapped | Declared | None:
    return next((event for event in reversed(view.events) if not isinstance(event, Ended)), None)


def _slots_of(event: Event | None) -> tuple[Slot, ...]:
    match event:
        case Played(_, slot):
            return (slot,)
        case Swapped(_, slots):
            return slots
    return ()


def latest_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    """Those of the latest move, or of the one that is being shown again."""
    return _slots_of(shown_again(scene) or latest_move(scene.view))


def marked_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    """While the coach speaks, only those that it speaks of."""
    if scene.said is None or shown_again(scene):
        return latest_slots(scene)
    spoken_of = scene.said.data.get("slots", ())
    assert isinstance(spoken_of, tuple)
    return tuple(slot for slot in SLOTS if str(slot) in spoken_of)


def named_slots(scene: CyclicScene) -> set[Slot]:
    """Those that the words on the screen speak of, and which therefore show their names."""
    view, held = scene.view, scene.grip.slot
    blamed = scene.refusal.data.values() if scene.refusal else ()
    slots = {slot for slot in SLOTS if str(slot) in blamed} if blamed else set()
    if scene.kind is Kind.OVER:
        return slots
    slots.update([held] if held else ())
    if not scene.live or scene.since is not None:
        slots.update(latest_slots(scene))
    if not (view.hand or scene.tips):  # The tray then tells the latest moves.
        for event in [each for each in view.events[-6:] if not isinstance(each, Ended)][-3:]:
            slots.update(_slots_of(event))
    return slots
