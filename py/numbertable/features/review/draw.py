"""Drawing a replay's controls, and a review's chart and turning points."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from numbertable.draw.controls import icon, round_button, select
from numbertable.draw.nodes import Field, Node, does, h, marks
from numbertable.draw.scene import AnyScene
from numbertable.engine.coaching import Review, Tone, TurningPoint
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, seat_name

_SIGNS = {Tone.GOOD: "✓", Tone.BAD: "?", Tone.LUCK: "~"}


def _sign(point: TurningPoint) -> Node:
    return h(f"span.sign.{point.tone.value}", _SIGNS[point.tone], aria_hidden="true")


def lanes(game: str, review: Review) -> list[Node]:
    def lane(seat: Seat, heights: Sequence[float]) -> Node:
        steps = "".join(f"V{1 - height:.2f}h1" for height in heights)
        area = h("path", d=f"M0 1{steps}V1z")
        plot = h("svg", area, viewBox=f"0 0 {len(heights)} 1", preserveAspectRatio="none")
        own = [point for point in review.points if point.seat == seat]
        places = pairwise([0, *((point.move - 0.5) / len(heights) for point in own)])
        gaps = (h("i", style=f"--gap:{at - before:.4f}") for before, at in places)
        signs = zip(gaps, map(_sign, own), strict=True)
        return h(f"div.lane.{game}-{seat}", icon(f"{game}-{seat}"), h("div.plot", plot, signs))

    return [lane(seat, heights) for seat, heights in enumerate(review.lanes)]


def figure(say: Catalogue, game: str, drawn_lanes: list[Node], at: float, *, whole: bool) -> Node:
    cursor = h("span.cursor", style=f"--at:{at:.4f}")
    plot = h("div.lanes", drawn_lanes, cursor, aria_hidden="true")
    caption = say(f"{game}.chart.caption") if whole else say("review.filling")
    return h("figure.chart", h("figcaption", caption), plot, key="chart", aria_busy=not whole)


def point_title(say: Catalogue, game: str, point: TurningPoint) -> str:
    return say("review.point", player=seat_name(game, point.seat), kind=point.kind)


def turning_points(
    say: Catalogue, game: str, points: Sequence[TurningPoint], at: int, go_to: Callable[[int], None]
) -> Node:
    if not points:
        return h("p.quiet", say("review.none"))

    def line(point: TurningPoint) -> Node:
        when = h("small", say("review.move", move=point.move))
        words = point_title(say, game, point), " ", when
        step, current = does("step", go_to, point.move), marks(current=point.move == at)
        return h("li", h(f"button{current}", _sign(point), words, control=step))

    return h("ul.points", map(line, points))


def stepper(say: Catalogue, at: int, last: int, go_to: Callable[[int], None]) -> Node:
    def step(symbol: str, words: str, to: int, shortcut: str) -> Node:
        goes = does("step", go_to, to) if to != at and 0 <= to <= last else None
        return round_button(symbol, words, goes, shortcut=shortcut)

    slide = Field("slide/to", lambda to: go_to(int(to)))
    return h(
        "div.stepper",
        step("start", say("replay.start"), 0, "Home"),
        step("back", say("replay.back"), at - 1, "ArrowLeft"),
        h("input", control=slide, type="range", max=last, value=at, label=say("tool.moves")),
        step("next", say("replay.next"), at + 1, "ArrowRight"),
        step("finish", say("replay.finish"), last, "End"),
        key="stepper",
    )


def seen_by(scene: AnyScene, see_as: Callable[[str], None]) -> Node:
    say, view = scene.say, scene.view
    names = (seat_name(view.game, seat) for seat in range(len(scene.levels)))
    seats = [(str(seat), say("replay.as", player=name)) for seat, name in enumerate(names)]
    choices, chosen = [("", say("replay.all")), *seats], "" if view.seat is None else str(view.seat)
    return select(say("replay.seen"), Field("seen/by", see_as), choices, chosen)
