"""The four rows, the near one with its wheel, and which of their cards lie face up.

A view holds all that its seat ever saw; the page shows far less.
"""

from enum import Enum

from numbertable.draw.controls import icon, spoken
from numbertable.draw.felt import player_tag
from numbertable.draw.nodes import Child, Node, aria, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind

from ..rules import (
    ROWS,
    SEATS,
    SLOTS,
    SYMBOLS,
    Card,
    Declared,
    Ended,
    Event,
    Play,
    Played,
    Slot,
    Swap,
    Swapped,
    faces_in,
)
from ..view import CyclicView
from . import pieces, taps, tips
from .story import reading
from .taps import TURNS, CyclicScene, Grip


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


def _faces(scene: CyclicScene) -> dict[Slot, tuple[Card, Sight]]:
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


def _latest_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    """Those of the latest move, or of the one that is being shown again."""
    return _slots_of(shown_again(scene) or latest_move(scene.view))


def _marked_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    """While the coach speaks, only those that it speaks of."""
    if scene.said is None or shown_again(scene):
        return _latest_slots(scene)
    spoken_of = scene.said.data.get("slots", ())
    assert isinstance(spoken_of, tuple)
    return tuple(slot for slot in SLOTS if str(slot) in spoken_of)


def _named_slots(scene: CyclicScene) -> set[Slot]:
    """Those that the words on the screen speak of, and which therefore show their names."""
    view, held = scene.view, scene.grip.slot
    blamed = scene.refusal.data.values() if scene.refusal else ()
    slots = {slot for slot in SLOTS if str(slot) in blamed} if blamed else set()
    if scene.kind is Kind.OVER:
        return slots
    slots.update([held] if held else ())
    if not scene.live or scene.since is not None:
        slots.update(_latest_slots(scene))
    if not (view.hand or scene.tips):  # The tray then tells the latest moves.
        for event in [each for each in view.events[-6:] if not isinstance(each, Ended)][-3:]:
            slots.update(_slots_of(event))
    return slots


def _advised_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    match scene.advised if scene.live or scene.kind is Kind.REPLAY else None:
        case None:
            return tips.tip_for(scene).slots
        case Play(_, place):
            return (Slot(scene.view.layout.seat, place),)
        case Swap(first, second):
            return first, second
    return ()


def rows(scene: CyclicScene, *, covered: bool) -> Node:
    """`covered` rows lie face down and out of reach, which is quicker than laying them anew."""
    say, view, layout = scene.say, scene.view, scene.view.layout
    live = scene.live and not layout.may_end
    # While old swaps are shown again, today's faces would mislead.
    up = {} if covered or shown_again(scene) else _faces(scene)
    last, latest, advised = view.last_event, _latest_slots(scene), _advised_slots(scene)
    marked = () if advised and not shown_again(scene) else _marked_slots(scene)  # One kind of mark.
    grip = scene.grip if scene.live else scene.grip.holding()

    looking_back = scene.since is not None or scene.kind in (Kind.SUMMARY, Kind.REPLAY)
    acting = last.seat if last and looking_back else view.to_move

    named = _named_slots(scene)
    near = large = scene.near if view.winner is None else view.winner
    if scene.kind is Kind.REPLAY and scene.said:  # The row that a review speaks of stands out.
        owner = scene.said.data.get("rival") or scene.said.data["player"]
        acting = large = next(seat for seat in SEATS if pieces.player(seat) == owner)

    def space(slot: Slot) -> Node:
        filled = slot in layout.filled
        if slot in up:
            card, sight = up[slot]
            # A new element for each move, so that a second look turns over like the first.
            lying = pieces.face(card, sight.value, key=len(view.events) * (slot in latest))
            state = say.say(pieces.card_name(card))
        elif filled:
            turned_back = isinstance(last, Declared) and last.seat == slot.seat
            lying, state = pieces.back(marks(unflipped=turned_back)), say("cyclic.slot.down")
        else:
            lying, state = None, say("cyclic.slot.empty")
        fits = grip.card and slot.seat == view.seat and not filled
        name = "cyclic.slot.last" if slot in marked else "cyclic.slot.name"
        return h(
            "button.slot"
            + marks(fits=fits, last=slot in marked, advised=slot in advised, up=slot in up)
            + marks(named=slot in named, second=slot in latest[1:]),
            h("span.well", lying),
            pieces.label(slot),
            spoken(say(name, place=slot.place + 1, player=pieces.player(slot.seat), state=state)),
            type="button",
            aria_pressed=aria(grip.slot == slot),
            aria_disabled=not live and "true",
            control=scene.tap(f"slot {slot}", taps.touch, slot),
            data_drag=filled,
            data_drop=True,
            tabindex=-1 if slot.place else 0,
            style=f"--place:{slot.place}",
        )

    def row(seat: Seat) -> Node:
        states = marks(active=seat == acting, won=view.winner == seat, near=seat == large)
        states += marks(unbegun=scene.tips and seat != near and not layout.filled & {*ROWS[seat]})
        shown = _open_hand(scene, seat)
        return h(
            f"div.row.suit-{seat}{states}",
            h("div.who" + marks(open=shown), player_tag(scene, seat), shown),
            _aim(scene, seat) if seat == large else None,
            h("div.slots", map(space, ROWS[seat]), key="slots"),
            role="group",
            label=say("cyclic.table.row", player=pieces.player(seat)),
            # In turn order down to the near row. CSS moves them, which is quicker than the DOM.
            style=f"order:{seat if near is None else (seat - near - 1) % len(SEATS)}",
        )

    return h(
        "div.rows"
        + marks(own=last and last.seat == view.seat, alone=scene.tips and not layout.filled),
        map(row, SEATS),
        key="rows",
        inert=covered,
    )


def _aim(scene: CyclicScene, seat: Seat) -> Child:
    """The wheel, and its rotation written along the row. Only its owner sees it, until it wins."""
    last = scene.view.last_event
    fixed = scene.kind is Kind.REPLAY and scene.said and scene.said.data["number"]
    if isinstance(last, Declared) and last.right:
        fixed = reading(last.cards)
    if fixed:
        grip = Grip(turns=TURNS[str(fixed)])
    elif scene.view.seat == seat and scene.kind is not Kind.REPLAY:
        grip = scene.grip
    else:
        return None
    wheel = h(
        "button.wheel" + marks(advised=tips.tip_for(scene).control == "wheel"),
        pieces.dial(grip.turns),
        not fixed and icon("turn"),
        spoken(scene.say("cyclic.table.wheel", digits=" ".join(map(str, grip.rotation)))),
        key="wheel",
        type="button",
        control=scene.tap("wheel", taps.turn_wheel),
        aria_disabled=bool(fixed) and "true",
    )
    figures = (h("b", str(digit), key=(place, digit)) for place, digit in enumerate(grip.rotation))
    tape = h(
        "div.tape",
        figures,
        key="tape",
        aria_hidden="true",
        control=None if fixed else scene.tap("tape", taps.turn_wheel),
    )
    return not _open_hand(scene, seat) and wheel, tape  # They share one corner.


def _open_hand(scene: CyclicScene, seat: Seat) -> Node | None:
    """Another's hand, which is known only when every card is open."""
    if not (hand := scene.view.hands[seat]) or seat == scene.view.seat:
        return None
    cards = (h("span", str(card.rank), SYMBOLS[card.suit]) for card in hand)
    names = scene.say.say(tuple(map(pieces.card_name, hand)))
    return h("span.open-cards", cards, role="img", label=names)
