"""A review's chart and its turning points."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numbertable.cyclic import review as cyclic
from numbertable.cyclic.cards import PLACES, SEATS
from numbertable.factor_friends import review as factor_friends
from numbertable.game import Seat
from numbertable.ui.draw.controls import icon
from numbertable.ui.draw.nodes import Node, h, marks
from numbertable.words import Catalogue, seat_name


class Point(NamedTuple):
    """A turning point."""

    move: int  # From 1.
    seat: Seat
    kind: str


class Chart(NamedTuple):
    lanes: list[list[float]]  # For each seat, how well it stood after each move, from 0 to 1.
    points: list[Point]


SIGNS = {"mistake": "!", "bad-luck": "?", "undeclared": "!", "against-seen": "?"}


def _factor_friends(notes: Sequence[factor_friends.Note]) -> Chart:
    lanes = [
        [min(1, (1 + abs(note.margin)) / 4) * (note.leader == seat) for note in notes]
        for seat in (0, 1)
    ]
    points = [
        Point(move, note.seat, note.verdict.value)
        for move, note in enumerate(notes, 1)
        if note.verdict is not factor_friends.Verdict.FINE
    ]
    return Chart(lanes, points)


def _cyclic(notes: Sequence[cyclic.Note]) -> Chart:
    lanes = [[1 - note.distances[seat] / len(PLACES) for note in notes] for seat in SEATS]
    points = [
        Point(move, note.seat, "undeclared" if note.undeclared else "against-seen")
        for move, note in enumerate(notes, 1)
        if note.undeclared or note.against_seen
    ]
    return Chart(lanes, points)


CHARTS: dict[str, Callable[[Sequence[Any]], Chart]] = {
    "factor-friends": _factor_friends,
    "cyclic": _cyclic,
}
MOST_POINTS = 200  # More would hide the chart. The button that steps through them has them all.


def _sign(kind: str, **attributes: object) -> Node:
    return h(f"span.sign.{kind}", SIGNS[kind], aria_hidden="true", **attributes)


def lanes(game: str, chart: Chart) -> list[Node]:
    def lane(seat: Seat, heights: list[float]) -> Node:
        steps = "".join(f"V{1 - height:.2f}h1" for height in heights)
        area = h("path", d=f"M0 1{steps}V1z")
        plot = h("svg", area, viewBox=f"0 0 {len(heights)} 1", preserveAspectRatio="none")
        signs = (
            _sign(point.kind, style=f"--at:{(point.move - 0.5) / len(heights):.4f}")
            for point in chart.points[:MOST_POINTS]
            if point.seat == seat
        )
        return h(f"div.lane.{game}-{seat}", icon(f"{game}-{seat}"), h("div.plot", plot, signs))

    return [lane(seat, heights) for seat, heights in enumerate(chart.lanes)]


def figure(say: Catalogue, game: str, drawn_lanes: list[Node], at: float) -> Node:
    caption = say(f"review.chart.{game}")
    cursor = h("span.cursor", style=f"--at:{at:.4f}")
    plot = h("div.lanes", drawn_lanes, cursor, aria_hidden="true")
    return h("figure.chart", h("figcaption", caption), plot, key="chart")


def turning_points(say: Catalogue, game: str, chart: Chart, at: int) -> Node:
    if not chart.points:
        return h("p.quiet", say("review.none"))

    def line(point: Point) -> Node:
        kind, player = say(f"review.{point.kind}"), seat_name(game, point.seat)
        words = h("span", say("review.point", move=point.move, player=player, kind=kind))
        current = marks(current=point.move == at)
        return h(
            "li", h(f"button{current}", _sign(point.kind), words, action="step", arg=point.move)
        )

    return h("ul.points", map(line, chart.points[:MOST_POINTS]))
