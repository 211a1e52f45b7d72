"""A player's hand, which is handled alike in every game."""

from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from numbertable.draw.controls import spoken
from numbertable.draw.nodes import Action, Child, Node, aria, h, marks
from numbertable.draw.scene import G, Scene
from numbertable.engine.protocols import M, Seat, V
from numbertable.flow.screen import Kind
from numbertable.words import seat_name


class HandCard(NamedTuple):
    name: str
    face: Child
    take: Action
    held: bool = False
    advised: bool = False
    label: str | None = None  # For a face that does not name itself.
    style: str = ""


def hand(scene: Scene[V, M, G], seat: Seat, cards: Iterable[HandCard]) -> Node:
    live = scene.can_lift and seat == scene.view.seat

    def held(index: int, card: HandCard) -> Node:
        if scene.kind is Kind.REPLAY:  # Nobody is ever to tap it.
            face = card.face, card.label and spoken(card.label)
            return h("span.held" + card.style, face, key=card.name, data_card=card.name)
        return h(
            "button.held" + card.style + marks(advised=live and scene.live and card.advised),
            card.face,
            key=card.name,
            control=card.take if seat == scene.view.seat else None,
            type="button",
            label=card.label,
            aria_pressed=aria(live and card.held),
            aria_disabled=not live and "true",
            data_card=card.name,
            data_drag=True,
            tabindex=-1 if index else 0,
        )

    label = scene.say("table.hand", player=seat_name(scene.view.game, seat))
    style, each = "div.hand" + marks(live=live and scene.live), starmap(held, enumerate(cards))
    return h(style, each, key=seat, data_holder=seat, role="group", label=label)
