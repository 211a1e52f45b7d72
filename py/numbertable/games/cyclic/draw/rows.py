"""The four rows, the wheel, and which of their cards lie face up.

A view holds all that its seat ever saw; the page shows far less.
"""

from numbertable.draw.controls import icon, spoken
from numbertable.draw.felt import back, bubble, player_tag
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind
from numbertable.words import Phrase

from ..rules import (
    ROWS,
    SEATS,
    SLOTS,
    SUITS,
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
    follow,
)
from ..view import CyclicView
from . import pieces, taps, tips
from .catching_up import on_show
from .story import reading
from .taps import TURNS, CyclicScene, Grip


def _faces(scene: CyclicScene, old: int | None) -> dict[Slot, tuple[Card, str]]:
    """Each with the class that says why. While an old move is played out, today's would mislead."""
    view, everything = scene.view, None not in scene.view.hands
    events = view.events if old is None else view.events[: old + 1]
    shown: dict[Slot, tuple[Card, str]] = {}
    if old is not None and scene.kind is not Kind.LOOK:
        return shown
    if everything or (scene.aid and not scene.blind):
        why = "" if everything else ".remembered"
        shown = {slot: (card, why) for slot, card in follow(events).items()}
    match events[-1] if events else None:
        case Declared() if scene.kind is Kind.REPLAY and scene.advised:
            pass  # The move that is spoken of is the next.
        case Declared() as event if old or scene.kind in (Kind.SUMMARY, Kind.OVER, Kind.REPLAY):
            shown |= {slot: (card, ".flipped") for slot, card in faces_in(event).items()}
        case Swapped() as event if scene.since is not None:
            shown |= {slot: (card, ".peek") for slot, card in faces_in(event).items()}
    planned = scene.grip.plan if scene.live else None
    return shown | {Slot(view.layout.seat, p.place): (p.card, ".planned") for p in planned or ()}


def latest_move(view: CyclicView) -> Played | Swapped | Declared | None:
    return next((event for event in reversed(view.events) if not isinstance(event, Ended)), None)


def _slots_of(event: Event | None) -> tuple[Slot, ...]:
    match event:
        case Played(_, slot):
            return (slot,)
        case Swapped(_, slots):
            return slots
    return ()


def _spoken_of(said: Phrase) -> tuple[Slot, ...]:
    names = said.data.get("slots", ())
    assert isinstance(names, tuple)
    return tuple(slot for slot in SLOTS if str(slot) in names)


def _advised_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    match scene.advised if scene.live or scene.kind is Kind.REPLAY else None:
        case None:
            return tips.tip_for(scene).slots
        case Play(_, place):
            return (Slot(scene.view.layout.seat, place),)
        case Swap(first, second):
            return first, second
    return ()


def rows(scene: CyclicScene) -> list[Node]:
    say, view, layout = scene.say, scene.view, scene.view.layout
    live, old = scene.live and not layout.may_end, on_show(scene)
    last = view.last_event if old is None else view.events[old]
    up, advised = _faces(scene, old), _advised_slots(scene)
    marked = latest = _slots_of(latest_move(view) if old is None else last)
    if old is None and (advised or scene.said):  # There is one kind of mark at a time.
        marked = _spoken_of(scene.said) if scene.said and not advised else ()
    grip = scene.grip if scene.live else scene.grip.holding()
    later = view.events[old + 1 :] if old is not None and scene.kind is Kind.LOOK else ()
    laid = layout.filled - {event.slot for event in later if isinstance(event, Played)}
    fits_row = layout.seat if grip.card or scene.lifted is not None else None

    looking_back = scene.since is not None or scene.kind in (Kind.SUMMARY, Kind.REPLAY)
    acting = last.seat if last and looking_back else view.to_move
    aimed = view.seat if scene.kind is not Kind.REPLAY else None
    if scene.kind is Kind.REPLAY and scene.said:  # The row that a review speaks of stands out.
        owner = scene.said.data.get("rival") or scene.said.data["player"]
        acting = aimed = next(seat for seat in SEATS if pieces.player(seat) == owner)
    aimed = aimed if view.winner is None else view.winner
    # One person's row is the nearest. Between people, no row ever moves.
    nearest = (scene.near or 0) if scene.levels.count(None) == 1 else SEATS[-1]

    def space(slot: Slot) -> Node:
        filled = slot in laid
        if slot in up:
            card, sight = up[slot]
            # A new element for each move, so that a second look turns over like the first.
            lying = pieces.face(card, sight, key=slot in latest and (len(view.events), old))
            state = say.say(pieces.card_name(card))
        elif filled:
            turned_back = isinstance(last, Declared) and last.seat == slot.seat
            lying, state = back(marks(unflipped=turned_back)), say("cyclic.slot.down")
        else:
            lying, state = None, say("cyclic.slot.empty")
        fits = slot.seat == fits_row and not (filled or slot in up)
        name = "cyclic.slot.last" if slot in marked else "cyclic.slot.name"
        return h(
            "button.slot"
            + marks(fits=fits, last=slot in marked, advised=slot in advised, up=slot in up)
            + marks(second=slot in latest[1:]),
            h("span.well", lying),
            pieces.label(slot),
            spoken(say(name, place=slot.place + 1, player=pieces.player(slot.seat), state=state)),
            pressed=grip.slot == slot,
            off=not live,
            control=scene.tap(f"slot {slot}", taps.touch, slot),
            data_drag=filled,
            data_drop=True,
            tabindex=-1 if slot.place else 0,
            style=f"--place:{slot.place}",
        )

    def row(seat: Seat) -> Node:
        states = marks(active=seat == acting, won=view.winner == seat, aimed=seat == aimed)
        first_game = scene.tips and scene.levels[seat] and not scene.flat
        return h(
            f"div.row.suit-{seat}{states}" + marks(unbegun=first_game and not laid & {*ROWS[seat]}),
            h("div.who", player_tag(scene, seat), h("span.suit", icon(SUITS[seat]))),
            bubble(scene, seat),
            tape(scene) if seat == aimed else _open_hand(scene, seat),
            h("div.slots", map(space, ROWS[seat]), key="slots"),
            role="group",
            label=say("cyclic.table.row", player=pieces.player(seat)),
            style=f"--row:{(seat - nearest - 1) % len(SEATS)}",
        )

    return list(map(row, SEATS))


def _aim(scene: CyclicScene) -> tuple[Grip, bool]:
    """How the wheel is turned, and whether the viewer may turn it. Only its owner sees that."""
    last = scene.view.last_event
    fixed = scene.kind is Kind.REPLAY and scene.said and scene.said.data["number"]
    if isinstance(last, Declared) and last.right:
        fixed = reading(last.cards)
    if fixed:
        return Grip(turns=TURNS[str(fixed)]), False
    return scene.grip, scene.view.seat is not None and scene.kind is not Kind.REPLAY


def wheel(scene: CyclicScene) -> Node:
    grip, own = _aim(scene)
    return h(
        "button.wheel" + marks(advised=tips.tip_for(scene).control == "wheel"),
        pieces.dial(grip.turns),
        own and icon("turn"),
        spoken(scene.say("cyclic.table.wheel", digits=" ".join(map(str, grip.rotation)))),
        key=("wheel", scene.view.seat),  # Or it would be seen to turn back from its owner's aim.
        control=scene.tap("wheel", taps.turn_wheel),
        off=not own,
    )


def tape(scene: CyclicScene) -> Node:
    """The wheel's rotation, written along a row."""
    grip, own = _aim(scene)
    figures = (h("b", str(digit), key=(place, digit)) for place, digit in enumerate(grip.rotation))
    turn = scene.tap("tape", taps.turn_wheel) if own else None
    return h("div.tape", figures, key="tape", aria_hidden="true", control=turn)


def _open_hand(scene: CyclicScene, seat: Seat) -> Node | None:
    """Another's hand, which is known only when every card is open."""
    if not (hand := scene.view.hands[seat]) or seat == scene.view.seat:
        return None
    cards = (h(f"span.suit-{card.suit}", str(card.rank), SYMBOLS[card.suit]) for card in hand)
    names = scene.say.say(tuple(map(pieces.card_name, hand)))
    return h("span.open-cards", cards, role="img", label=names)
