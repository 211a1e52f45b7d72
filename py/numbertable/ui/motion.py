"""Cards that travel. Each is already drawn where it belongs, and is flown in from its origin."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pyodide.ffi import to_js

from numbertable.draw.scene import Flight
from numbertable.ui.browser import js_object, media
from numbertable.ui.dom import find

# Milliseconds. A swap is slow, because following it is the game.
DURATION = {"direct": 320, "crossing": 900}


class Box(NamedTuple):
    x: float  # Of its centre.
    y: float
    width: float
    height: float


def box_of(element: Any) -> Box:
    rect = element.getBoundingClientRect()
    width, height = rect.width, rect.height
    return Box(rect.x + width / 2, rect.y + height / 2, width, height)


def as_turned(card: Any, x: float, y: float) -> tuple[float, float]:
    """A step across the screen, as seen from the edge of a flat table at which a card lies."""
    edge = card.closest("[data-turn]")
    step = complex(x, y) * (-1j) ** (int(edge.dataset.turn) if edge else 0)
    return step.real, step.imag


def skip_ending() -> None:
    if table := find(".with-result, .counting"):
        for animation in table.getAnimations(js_object(subtree=True)):
            animation.finish()


def take_off(flights: Iterable[Flight]) -> list[tuple[Flight, Box]]:
    """Measure the origins, before the page is drawn again."""
    if media("(prefers-reduced-motion: reduce)"):
        return []
    origins = ((flight, next(filter(None, map(find, flight.origins)), None)) for flight in flights)
    return [(flight, box_of(origin)) for flight, origin in origins if origin]


def land(measured: list[tuple[Flight, Box]]) -> None:
    cards = [(flight, origin, find(flight.card)) for flight, origin in measured]
    for card in filter(None, (card for *_, card in cards)):
        for running in card.getAnimations():
            if running.id == "flight":
                running.cancel()
    for flight, origin, card, goal in [(*each, box_of(each[2])) for each in cards if each[2]]:
        x, y = as_turned(card, origin.x - goal.x, origin.y - goal.y)
        scale = min(origin.width, origin.height) / (min(goal.width, goal.height) or 1)
        start = {"translate": f"{x}px {y}px", "scale": 1 if flight.style == "crossing" else scale}
        frames: list[Mapping[str, object]] = [start, {"translate": "0 0", "scale": 1}]
        if flight.style == "crossing":
            # Each card keeps to its own side, so that the two never hide each other.
            side = 0.6 * goal.width / ((x * x + y * y) ** 0.5 or 1)
            middle = f"{x / 2 - y * side}px {y / 2 + x * side}px"
            frames.insert(1, {"translate": middle, "scale": 1.15})
        # A tap is for what lies under a card in the air.
        card.animate(
            to_js([js_object(**frame, pointerEvents="none") for frame in frames]),
            js_object(id="flight", duration=DURATION[flight.style], easing="ease-in-out"),
        )
