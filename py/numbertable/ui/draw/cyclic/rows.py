"""The four rows, each with its labels and its wheel."""

from collections.abc import Collection
from typing import NamedTuple

from numbertable.cyclic.cards import PLACES, ROTATIONS, ROWS, SEATS, SUITS, Card, Slot
from numbertable.cyclic.events import Declared
from numbertable.cyclic.layout import Stage
from numbertable.flow.screen import Kind
from numbertable.game import Seat
from numbertable.ui.draw.controls import icon, spoken
from numbertable.ui.draw.cyclic import pieces
from numbertable.ui.draw.cyclic.sight import CyclicScene, faces
from numbertable.ui.draw.nodes import Node, aria, h, marks
from numbertable.ui.draw.surface import player_tag


class Pointing(NamedTuple):
    """What the player is doing, and the move that is marked."""

    held: Card | Slot | None
    advised: Collection[Slot]
    marked: Collection[Slot]
    wheels: list[int]
    turning: bool  # Whether the wheels may be seen to turn.
    face_down: bool  # While old swaps are shown again, today's faces would mislead.


def rows(scene: CyclicScene, pointing: Pointing, *, covered: bool) -> Node:
    """`covered` rows lie face down and out of reach, which is quicker than laying them anew."""
    say, view, layout = scene.say, scene.view, scene.view.layout
    live = scene.kind is Kind.TURN and layout.stage is not Stage.MOVED
    up = {} if covered or pointing.face_down else faces(scene)
    last = view.events[-1] if view.events else None

    looking_back = scene.since is not None or scene.kind in (Kind.SUMMARY, Kind.REPLAY)
    acting = last.seat if last and looking_back else view.to_move

    def space(slot: Slot) -> Node:
        filled = slot in layout.filled
        if slot in up:
            card, sight = up[slot]
            # A new element for each move, so that a second look turns over like the first.
            lying = pieces.face(card, sight.value, key=len(view.events) * (slot in pointing.marked))
            state = say.say(pieces.card_name(card))
        elif filled:
            turned_back = isinstance(last, Declared) and last.seat == slot.seat
            lying, state = pieces.back(marks(unflipped=turned_back)), say("cy.slot.down")
        else:
            lying, state = None, say("cy.slot.empty")
        fits = isinstance(pointing.held, Card) and slot.seat == view.seat and not filled
        marked = slot in pointing.marked
        name = "cy.slot.last" if marked else "cy.slot"
        return h(
            "button.slot" + marks(fits=fits, last=marked, advised=slot in pointing.advised),
            pieces.label(slot),
            h("span.well", lying),
            spoken(say(name, slot=str(slot), player=pieces.player(slot.seat), state=state)),
            type="button",
            aria_pressed=aria(pointing.held is not None and str(pointing.held) == str(slot)),
            aria_disabled=not live and "true",
            action="tap",
            arg=f"slot {slot}",
            data_drag=filled,
            data_drop=True,
            tabindex=-1 if slot.place else 0,
            style=f"--place:{slot.place}",
        )

    def row(seat: Seat) -> Node:
        turns = pointing.wheels[seat]
        won = view.winner == seat and isinstance(last, Declared)
        if won and isinstance(last, Declared):
            turns = ROTATIONS.index(tuple(card.rank for card in last.cards))
        digits = " ".join(map(str, ROTATIONS[turns % len(PLACES)]))
        wheel = h(
            "button.wheel",
            pieces.dial(turns),
            spoken(say("cy.wheel", player=pieces.player(seat), digits=digits)),
            type="button",
            action="tap",
            arg=f"wheel {seat}",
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
            label=say("cy.row", player=pieces.player(seat)),
        )

    style = marks(turning=pointing.turning)
    return h(f"div.rows{style}", map(row, SEATS), key="rows", inert=covered)


def _held(scene: CyclicScene, seat: Seat) -> Node:
    hand, count = scene.view.hands[seat], scene.view.layout.cards_held(seat)
    if hand and seat != scene.view.seat:  # Every card is open.
        cards = (h("span", str(card)[0], icon(SUITS[card.suit])) for card in hand)
        names = scene.say.say(tuple(map(pieces.card_name, hand)))
        return h("span.holds.open", cards, role="img", label=names)
    return h("span.holds", scene.say("cy.held", count=count) if count else "")
