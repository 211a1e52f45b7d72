"""A review's chart and its turning points."""

from collections.abc import Callable, Sequence

from numbertable.draw.actions import does
from numbertable.draw.controls import icon
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.coaching import Review, TurningPoint
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, seat_name

MOST_POINTS = 200  # More would hide the chart. The button that steps through them has them all.


def _sign(point: TurningPoint, style: str | None = None) -> Node:
    sign = "!" if point.grave else "?"
    return h("span.sign" + marks(grave=point.grave), sign, aria_hidden="true", style=style)


def lanes(game: str, review: Review) -> list[Node]:
    def lane(seat: Seat, heights: Sequence[float]) -> Node:
        steps = "".join(f"V{1 - height:.2f}h1" for height in heights)
        area = h("path", d=f"M0 1{steps}V1z")
        plot = h("svg", area, viewBox=f"0 0 {len(heights)} 1", preserveAspectRatio="none")
        signs = (
            _sign(point, f"--at:{(point.move - 0.5) / len(heights):.4f}")
            for point in review.points[:MOST_POINTS]
            if point.seat == seat
        )
        return h(f"div.lane.{game}-{seat}", icon(f"{game}-{seat}"), h("div.plot", plot, signs))

    return [lane(seat, heights) for seat, heights in enumerate(review.lanes)]


def figure(say: Catalogue, game: str, drawn_lanes: list[Node], at: float) -> Node:
    cursor = h("span.cursor", style=f"--at:{at:.4f}")
    plot = h("div.lanes", drawn_lanes, cursor, aria_hidden="true")
    return h("figure.chart", h("figcaption", say(f"{game}.chart.caption")), plot, key="chart")


def point_title(say: Catalogue, game: str, point: TurningPoint) -> str:
    return say("review.point", move=point.move, player=seat_name(game, point.seat), kind=point.kind)


def turning_points(
    say: Catalogue, game: str, points: Sequence[TurningPoint], at: int, go_to: Callable[[int], None]
) -> Node:
    if not points:
        return h("p.quiet", say("review.none"))

    def line(point: TurningPoint) -> Node:
        words, step = h("span", point_title(say, game, point)), does("step", go_to, point.move)
        current = marks(current=point.move == at)
        return h("li", h(f"button{current}", _sign(point), words, control=step))

    return h("ul.points", map(line, points[:MOST_POINTS]))
