"""What lies on the felt in every game: the goal, the players, a hand, and the result."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import starmap
from typing import Literal, NamedTuple

from numbertable.draw.controls import icon, spoken
from numbertable.draw.nodes import Action, Child, Node, h, marks
from numbertable.draw.scene import G, Scene
from numbertable.engine.protocols import M, Seat, V
from numbertable.flow.screen import Kind
from numbertable.words import seat_name

CONFETTI = 24
Mood = Literal["calm", "glad", "sorry"]


def goal_line(goal: str, *facts: str | bool) -> Node:
    """`facts` are what is unusual about this table, or how far it has come."""
    return h("p.goal", h("span", goal), ((" ", h("b", fact)) for fact in facts if fact))


def name_of(scene: Scene[V, M, G], seat: Seat) -> str:
    say, player = scene.say, seat_name(scene.view.game, seat)
    return say("table.you") if player == say.you else say.say(player)


def portrait(style: str, mood: Mood = "calm") -> Node:
    face = h("use", href=f"icons/portraits.svg#{style}-{mood}")
    return h(f"svg.portrait.{mood}", face, key=("portrait", mood), aria_hidden="true")


def player_tag(scene: Scene[V, M, G], seat: Seat) -> Node:
    you, level = seat_name(scene.view.game, seat) == scene.say.you, scene.levels[seat]
    name = h("bdi.name", name_of(scene, seat))
    if face := scene.faces.get(seat):
        thinking = scene.kind is Kind.WAITING and scene.seat == seat
        return h("span.player.faced" + marks(thinking=thinking, you=you), face, name)
    called = level and h("small", scene.say(f"level.{level}"))
    return h("span.player" + marks(you=you), name, called)


def bubble(scene: Scene[V, M, G], seat: Seat) -> Node | None:
    """It goes after the speaker's tag."""
    said = scene.remarks.get(seat)
    return h("p.remark", scene.say.say(said), key=said) if said else None


def is_celebrated(scene: Scene[V, M, G], winner: Seat | None) -> bool:
    """A win is, if it is that of a person at this device."""
    if winner is None or scene.levels[winner]:
        return False
    return scene.say.you in (None, seat_name(scene.view.game, winner))


def result(scene: Scene[V, M, G], *body: Child) -> Node:
    """The card that a game ends on."""
    party = is_celebrated(scene, scene.view.winner)
    bits = (h("i", style=f"--bit:{bit};--lag:{bit * 7 % 11}") for bit in range(CONFETTI))
    confetti = party and h("div.confetti", bits, aria_hidden="true")
    return h("div.result", body, confetti, key="result")


def cup() -> Node:
    return h("span.cup", icon("cup"))


@cache
def back(style: str = "") -> Node:
    return h("span.card.back" + style, key="back")


def fan(scene: Scene[V, M, G], seat: Seat, count: int, seen: Sequence[tuple[str, Node]]) -> Node:
    """A hand at a flat table. What its pad shows lies over the backs, which alone can be moved."""
    live, flat = scene.live and scene.seat == seat, scene.flat
    assert flat

    def held(place: int) -> Node:
        name, face = seen[place] if seen else ("", None)
        return h(
            "button.held",
            back(),
            face or spoken(scene.say("flat.card", place=place + 1)),
            key=place,
            control=Action("tap", name or f"back {seat} {place}", partial(flat.lift, place)),
            pressed=live and place == flat.lifted,
            off=not live,
            data_drag=True,
            tabindex=-1 if place else 0,
        )

    label = scene.say("table.hand", player=seat_name(scene.view.game, seat))
    style, cards = "div.hand.fan" + marks(live=live), map(held, range(count))
    return h(style, cards, key="fan", data_holder=seat, role="group", label=label)


class HandCard(NamedTuple):
    name: str
    face: Child
    take: Action
    held: bool = False
    advised: bool = False
    label: str | None = None  # For a face that does not name itself.
    style: str = ""


def hand(scene: Scene[V, M, G], seat: Seat, cards: Iterable[HandCard]) -> Node:
    live, cards = scene.can_lift and seat == scene.view.seat, list(cards)
    middle = (len(cards) - 1) / 2

    def held(index: int, card: HandCard) -> Node:
        spread = f"--at:{index - middle}"
        if scene.kind is Kind.REPLAY:  # Nobody is ever to tap it.
            face = card.face, card.label and spoken(card.label)
            return h(
                "span.held" + card.style, face, key=card.name, data_card=card.name, style=spread
            )
        return h(
            "button.held" + card.style + marks(advised=live and scene.live and card.advised),
            card.face,
            key=card.name,
            control=card.take if seat == scene.view.seat else None,
            label=card.label,
            pressed=live and card.held,
            off=not live,
            data_card=card.name,
            data_drag=True,
            tabindex=-1 if index else 0,
            style=spread,
        )

    label = scene.say("table.hand", player=seat_name(scene.view.game, seat))
    style, each = "div.hand" + marks(live=live and scene.live), starmap(held, enumerate(cards))
    return h(style, each, key=seat, data_holder=seat, role="group", label=label)
