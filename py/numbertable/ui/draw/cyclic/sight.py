"""Which cards lie face up. A view holds all that its seat ever saw; the page shows far less."""

from enum import Enum

from numbertable.cyclic.cards import ROWS, Card, Slot
from numbertable.cyclic.events import Declared, Event, Swapped
from numbertable.cyclic.view import CyclicView
from numbertable.flow.screen import Kind
from numbertable.ui.draw.surface import Scene

CyclicScene = Scene[CyclicView]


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
    alone = sum(level is None for level in scene.levels) == 1
    owed_before = any(isinstance(event, Swapped) and event.cards for event in before)
    just_made = isinstance(last, Swapped) and (alone or last.seat == scene.seat)
    if just_made and not owed_before:
        return ()
    return tuple(event for event in events if event.seat != scene.seat or event is last)


def faces(scene: CyclicScene) -> dict[Slot, tuple[Card, Sight]]:
    view = scene.view
    everything = None not in view.hands
    shown: dict[Slot, tuple[Card, Sight]] = {}
    if everything or scene.aid:
        why = Sight.OPEN if everything else Sight.REMEMBERED
        shown = {slot: (card, why) for slot, card in view.known().items()}
    match view.events[-1] if view.events else None:
        case Declared(seat, cards) if scene.kind in (Kind.SUMMARY, Kind.OVER, Kind.REPLAY):
            shown |= {s: (card, Sight.FLIPPED) for s, card in zip(ROWS[seat], cards, strict=True)}
        case Swapped(_, slots, cards) if cards and scene.since is not None:
            shown |= {slot: (card, Sight.LOOK) for slot, card in zip(slots, cards, strict=True)}
    return shown
