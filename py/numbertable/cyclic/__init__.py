"""Cyclic: four players build 142857 from face-down cards."""

from collections.abc import Mapping

from numbertable.cyclic.cards import parse_deal, shuffled_deal, write_deal
from numbertable.cyclic.events import Declared, Swapped
from numbertable.cyclic.layout import Layout
from numbertable.cyclic.moves import Declare, Swap, parse_move
from numbertable.cyclic.rules import Position
from numbertable.cyclic.view import CyclicView
from numbertable.game import Game, Option, counting


def start(settings: Mapping[str, str]) -> Position:
    layout = Layout(int(settings["first"]) - 1, swap_back=settings["swap-back"] == "allowed")
    return Position(layout, parse_deal(settings["deal"]))


def _row_just_flipped(view: CyclicView) -> bool:
    return bool(view.events) and isinstance(view.events[-1], Declared)


def _saw_a_swap(view: CyclicView, since: int) -> bool:
    return any(isinstance(event, Swapped) and event.cards for event in view.events[since:])


GAME = Game(
    name="cyclic",
    seats=4,
    options=(
        Option(
            "deal",
            parse=lambda text: write_deal(parse_deal(text)),
            draw=lambda chance: write_deal(shuffled_deal(chance)),
        ),
        counting("first", 4),
        Option("swap-back", ("allowed", "banned")),
    ),
    start=start,
    parse_move=parse_move,
    reveals=lambda move: isinstance(move, Swap | Declare),
    pauses=_row_just_flipped,
    looks=_saw_a_swap,
)
