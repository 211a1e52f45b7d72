"""A flat table: the board in the middle, and at each seat's edge its cards, pad and words."""

from collections.abc import Sequence
from typing import NamedTuple

from numbertable.draw.controls import heading, icon
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind
from numbertable.words import seat_name

from .draw import move_field, worded


class Edge(NamedTuple):
    cards: Child
    looks: int | None  # How many wait. None where there is no pad.
    peeking: bool


def _pad(scene: AnyScene, seat: Seat, looks: int) -> Node:
    whose = h("span.unseen", scene.say.say(seat_name(scene.view.game, seat)), ": ")
    words = h("span", scene.say("flat.looks", count=looks) if looks else scene.say("flat.pad"))
    style = "button.pad" + marks(owed=looks)
    return h(style, icon("eye"), whose, words, key="pad", data_peek=seat)


def frame(
    scene: AnyScene, parts: Parts, prompt: Prompt, edges: Sequence[Edge], alert: str, tools: Child
) -> Node:
    """The prompt faces whoever is to act. The others are told the news."""
    say, (title, detail, actions) = scene.say, worded(scene, parts, prompt)
    people = [seat for seat, level in enumerate(scene.levels) if not level]
    actor = scene.view.to_move if scene.view.to_move in people else people[0]
    latest = "".join(say.say(phrase) for _, phrase in scene.story[-1:])
    news = (h("b", title), detail) if scene.kind is Kind.SUMMARY else (None, latest)
    words = heading(title), h("p.detail", not alert and detail), h("p.alert", alert, role="alert")

    # Clockwise from the bottom. Two people sit opposite, where neither can see the other's peek.
    seats = list(range(len(edges)))
    if len(people) == 2:
        others = [seat for seat in seats if seat not in people]
        seats = [people[0], *others[:1], people[1], *others[1:]]
    turns = {seat: place * 4 // len(seats) for place, seat in enumerate(seats)}

    def edge(seat: Seat, own: Edge) -> Node:
        told = h("div.prompt", seat in people and (news[0], h("p", news[1])), aria_hidden="true")
        return h(
            "div.edge" + marks(acting=seat == scene.seat, peeking=own.peeking),
            parts.places[seat],
            h("div.prompt", words, key="prompt", id="prompt") if seat == actor else told,
            own.looks is not None and _pad(scene, seat, own.looks),
            h("div.holding", own.cards, key="holding"),
            h("div.actions", seat == actor and actions, key="actions"),
            data_turn=turns[seat],
        )

    middle = h("div.top", parts.board), h("div.tools", tools, scene.live and move_field(scene))
    felt = h("div.felt", map(edge, range(len(edges)), edges), h("div.middle", middle))
    style = marks(refused=scene.live and scene.refusal, shaded=any(e.peeking for e in edges))
    style += ".hidden-hands" * scene.blind
    root = f"div.table.flat.{scene.view.game}{parts.style}{style}"
    return h(root, felt, key="flat", style=f"--facing:{turns[actor] * 90}deg")
