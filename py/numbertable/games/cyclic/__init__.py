"""Cyclic: four players build 142857 from face-down cards. Read `rules.py` to learn it."""

from collections.abc import Mapping
from functools import partial

from numbertable.engine.coaching import Coach
from numbertable.engine.game import Computer, Game
from numbertable.engine.options import OneOf, Shuffled, Starter
from numbertable.engine.players import rung

from .notation import parse_deal, parse_move, write_deal
from .rules import END, SEATS, Declare, Declared, Layout, Move, Swap, shuffled_deal
from .state import Position
from .view import CyclicView


def start(settings: Mapping[str, str]) -> Position:
    layout = Layout(int(settings["first"]) - 1, swap_back=settings["swap-back"] == "allowed")
    return Position(layout, parse_deal(settings["deal"]))


def _computer() -> Computer[CyclicView, Move]:
    from .computer import choose

    return choose


def _styled(style: str) -> Computer[CyclicView, Move]:
    from .computer import choose

    return partial(choose, style=style)


def _coach() -> Coach[Position, CyclicView, Move]:
    from .coach import COACH

    return COACH


GAME: Game[Position, CyclicView, Move] = Game(
    name=CyclicView.game,
    seats=len(SEATS),
    options=(
        Shuffled(
            "deal",
            read=lambda text: write_deal(parse_deal(text)),
            draw=lambda chance: write_deal(shuffled_deal(chance)),
        ),
        Starter("first", len(SEATS), always_written=True),
        OneOf("swap-back", ("allowed", "banned"), always_written=True),
    ),
    start=start,
    play=Position.play,
    view=Position.view,
    open_view=Position.open_view,
    parse_move=parse_move,
    computer=_computer,
    coach=_coach,
    reveals=lambda move: isinstance(move, Swap | Declare),
    pauses=lambda view: isinstance(view.last_event, Declared),
    closing_move=END,
    looks=lambda view, since: any(map(view.was_shown, view.events[since:])),
    ladder=(
        rung(frog="beginner", hedgehog="beginner", parrot="beginner"),
        rung(hedgehog="easy", frog="beginner", raccoon="beginner"),
        rung(cat="easy", frog="beginner", rabbit="beginner"),
        rung(parrot="easy", hedgehog="easy", frog="beginner"),
        rung(rabbit="easy", cat="easy", hedgehog="easy"),
        rung(raccoon="medium", rabbit="easy", parrot="medium"),
        rung(fox="hard", parrot="medium", cat="medium"),
        rung(owl="hard", fox="hard", raccoon="hard"),
    ),
    styled=_styled,
)
