"""What lies on the felt in every game: the goal, the players, and the result."""

from typing import Literal

from numbertable.draw.controls import icon
from numbertable.draw.nodes import Child, Node, h, marks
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
        return h("span.player" + marks(thinking=thinking), face, name)
    called = level and h("small", scene.say(f"level.{level}"))
    return h("span.player" + marks(you=you), name, called)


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
