"""A player's hand, which is handled alike in every game."""

from collections.abc import Iterable
from typing import NamedTuple

from numbertable.draw.actions import Action
from numbertable.draw.controls import spoken
from numbertable.draw.nodes import Child, Node, aria, h, marks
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
    live = scene.live and seat == scene.view.seat
    label = scene.say("table.hand", player=seat_name(scene.view.game, seat))
    if scene.kind is Kind.REPLAY:  # Nobody is ever to tap these.
        faces = (
            h(
                "span.held" + c.style,
                c.face,
                c.label and spoken(c.label),
                key=c.name,
                data_card=c.name,
            )
            for c in cards
        )
        return h("div.hand", faces, key=seat, data_holder=seat, role="group", label=label)
    buttons = (
        h(
            "button.held" + card.style + marks(advised=live and card.advised),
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
        for index, card in enumerate(cards)
    )
    return h(
        "div.hand" + marks(live=live),
        buttons,
        key=seat,
        data_holder=seat,
        role="group",
        label=label,
    )
