"""Drawing what goes round a puzzle: the wait for it, its result, and the choice of another."""

from numbertable.draw.controls import dialog, heading, link
from numbertable.draw.nodes import Child, Node, h
from numbertable.engine.addresses import Route
from numbertable.engine.players import GRADES
from numbertable.words import Catalogue

from .results import Result


def solved(say: Catalogue, result: Result) -> str:
    return say("puzzle.helped") if result.helped else say("puzzle.solved", count=result.tries)


def making(say: Catalogue) -> Child:
    return heading(say("puzzle.making")), h("progress", label=say("puzzle.making"))


def grades(say: Catalogue) -> Node:
    choices = (link(say(f"puzzle.{grade}"), Route.PUZZLE.at(grade)) for grade in GRADES)
    return dialog(say, say("puzzle.another"), h("div.buttons", choices))
