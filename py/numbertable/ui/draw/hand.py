"""A player's hand, which is handled alike in both games."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from numbertable.flow.screen import Kind
from numbertable.ui.draw.nodes import Child, Node, aria, h
from numbertable.ui.draw.surface import Scene


class HandCard(NamedTuple):
    name: str  # In the game's notation.
    face: Child
    label: str | None = None  # For a face that does not name itself.
    style: str = ""


def hand(scene: Scene[Any], cards: Iterable[HandCard], held: object) -> Node:
    live, seat = scene.kind is Kind.TURN, scene.view.seat
    buttons = (
        h(
            "button.held" + card.style,
            card.face,
            key=card.name,
            type="button",
            label=card.label,
            aria_pressed=aria(live and card.name == str(held)),
            aria_disabled=not live and "true",
            action="tap",
            arg=f"card {card.name}",
            data_drag=True,
            tabindex=-1 if index else 0,
        )
        for index, card in enumerate(cards)
    )
    label = scene.say("table.hand")
    return h("div.hand", buttons, key=seat, data_holder=seat, role="group", label=label)
