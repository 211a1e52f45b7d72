"""The four rows, each with its labels and its wheel."""

from numbertable.draw.controls import icon, spoken
from numbertable.draw.nodes import Node, aria, h, marks
from numbertable.draw.surface import player_tag
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind

from ..rules import PLACES, ROTATIONS, ROWS, SEATS, SUITS, Declared, Play, Slot, Stage, Swap
from . import pieces, taps
from .sight import faces, marked_slots
from .taps import CyclicScene


def _advised_slots(scene: CyclicScene) -> tuple[Slot, ...]:
    match scene.advised if scene.live else None:
        case Play(_, place):
            return (Slot(scene.view.layout.seat, place),)
        case Swap(first, second):
            return first, second
    return ()


def rows(scene: CyclicScene, *, covered: bool) -> Node:
    """`covered` rows lie face down and out of reach, which is quicker than laying them anew."""
    say, view, layout = scene.say, scene.view, scene.view.layout
    live = scene.kind is Kind.TURN and layout.stage is not Stage.MOVED
    # While old swaps are shown again, today's faces would mislead.
    up = {} if covered or scene.again is not None else faces(scene)
    last, latest, advised = view.last_event, marked_slots(scene), _advised_slots(scene)
    grip = scene.grip if scene.live else scene.grip.holding()

    looking_back = scene.since is not None or scene.kind in (Kind.SUMMARY, Kind.REPLAY)
    acting = last.seat if last and looking_back else view.to_move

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
        marked = slot in latest
        name = "cyclic.slot.last" if marked else "cyclic.slot.name"
        return h(
            "button.slot" + marks(fits=fits, last=marked, advised=slot in advised),
            pieces.label(slot),
            h("span.well", lying),
            spoken(say(name, slot=str(slot), player=pieces.player(slot.seat), state=state)),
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
        turns = grip.wheels[seat]
        won = view.winner == seat and isinstance(last, Declared)
        if won and isinstance(last, Declared):
            turns = ROTATIONS.index(tuple(card.rank for card in last.cards))
        digits = " ".join(map(str, ROTATIONS[turns % len(PLACES)]))
        wheel = h(
            "button.wheel",
            pieces.dial(turns, view.seat),
            spoken(say("cyclic.table.wheel", player=pieces.player(seat), digits=digits)),
            type="button",
            control=scene.tap(f"wheel {seat}", taps.turn_wheel, seat),
            aria_disabled=won and "true",
            tabindex=-1,
        )
        return h(
            f"div.row.suit-{seat}" + marks(active=seat == acting, won=won),
            h(
                "div.who",
                player_tag(scene, seat),
                _held(scene, seat),
                h("span.reading", digits, aria_hidden="true"),
            ),
            wheel,
            h("div.slots", map(space, ROWS[seat])),
            role="group",
            label=say("cyclic.table.row", player=pieces.player(seat)),
        )

    return h("div.rows", map(row, SEATS), key="rows", inert=covered)


def _held(scene: CyclicScene, seat: Seat) -> Node:
    hand, count = scene.view.hands[seat], scene.view.layout.cards_held(seat)
    if hand and seat != scene.view.seat:  # Every card is open.
        cards = (h("span", str(card)[0], icon(SUITS[card.suit])) for card in hand)
        names = scene.say.say(tuple(map(pieces.card_name, hand)))
        return h("span.holds.open", cards, role="img", label=names)
    return h("span.holds", scene.say("cyclic.table.held", count=count) if count else "")
