"""The buttons and the slider that step through a replay."""

from collections.abc import Callable

from numbertable.draw.actions import Field, does
from numbertable.draw.controls import icon
from numbertable.draw.nodes import Node, h
from numbertable.words import Catalogue


def stepper(say: Catalogue, at: int, last: int, go_to: Callable[[int], None]) -> Node:
    def step(symbol: str, words: str, to: int, shortcut: str) -> Node:
        return h(
            "button.round",
            icon(symbol),
            control=does("step", go_to, to),
            label=words,
            aria_disabled=(to == at or not 0 <= to <= last) and "true",
            data_shortcut=shortcut,
        )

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
