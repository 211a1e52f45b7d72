"""A player's hand, which is handled alike in every game."""

from collections.abc import Iterable
from typing import NamedTuple

from numbertable.draw.actions import Action
from numbertable.draw.nodes import Child, Node, aria, h
from numbertable.draw.scene import G, Scene
from numbertable.engine.protocols import M, V


class HandCard(NamedTuple):
    face: Child
    take: Action
    held: bool
    label: str | None = None  # For a face that does not name itself.
    style: str = ""


def hand(scene: Scene[V, M, G], cards: Iterable[HandCard]) -> Node:
    live, seat = scene.live, scene.view.seat
    buttons = (
        h(
            "button.held" + card.style,
            card.face,
            key=card.take.arg,
            control=card.take,
            type="button",
            label=card.label,
            aria_pressed=aria(live and card.held),
            aria_disabled=not live and "true",
            data_drag=True,
            tabindex=-1 if index else 0,
        )
        for index, card in enumerate(cards)
    )
    label = scene.say("table.hand")
    return h("div.hand", buttons, key=seat, data_holder=seat, role="group", label=label)
