"""What a seat has at its edge of a flat table, and what its pad shows."""

from numbertable.draw.controls import spoken
from numbertable.draw.felt import fan
from numbertable.draw.nodes import Child, Node, h
from numbertable.engine.protocols import Seat

from ..rules import PLACES, ROWS, SEATS, SYMBOLS, Card, Slot, faces_in
from . import story, taps
from .pieces import card_name, face, label
from .rows import tape
from .taps import CyclicScene


def _look(scene: CyclicScene, move: int) -> Node:
    cards = faces_in(scene.view.events[move]).items()
    seen = (h("span", face(card), label(slot)) for slot, card in cards)
    return h("div.look", seen, key=move, role="img", label=story.tell_seen(scene, move))


def _remembered(scene: CyclicScene) -> Node:
    """The memory aid: the rows in small, with the cards that the viewer has seen."""
    known, filled = scene.view.known(), scene.view.layout.filled

    def lying(slot: Slot) -> Node:
        return h("b", str(known[slot].rank) if slot in known else "?" * (slot in filled))

    lines = (h(f"p.suit-{seat}", h("i", SYMBOLS[seat]), map(lying, ROWS[seat])) for seat in SEATS)
    places = h("p", h("i"), (h("small", str(place + 1)) for place in PLACES))
    return h("div.in-small", places, lines, key="aid")


def holding(scene: CyclicScene, seat: Seat) -> Child:
    def seen(card: Card) -> tuple[str, Node]:
        return f"card {card}", h("span.seen", face(card), spoken(scene.say.say(card_name(card))))

    count = len({*ROWS[seat]} - scene.view.layout.filled)
    if scene.view.seat is None or not scene.flat:
        return count > 0 and fan(scene, seat, count, ())
    looks = [_look(scene, move) for move in scene.flat.looks]
    shown = looks, scene.aid and _remembered(scene), tape(scene)
    hand = count > 0 and fan(scene, seat, count, list(map(seen, taps.fanned(scene))))
    return hand, h("div.peeked", shown, key="peeked")
